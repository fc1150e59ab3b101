// The one list of the options of a call. Their type and checks, the command's flags and the server's fields come from it.
import * as v from "valibot";
import { RolecastError } from "../document/error.js";
import type { Shape } from "../document/shape.js";
import { checkOptions, FUNCTION_RULE, type Rule, SIGNAL_RULE } from "./arguments.js";

export const MOST_STEPS = 32;

type Option<Value> = v.OptionalSchema<v.GenericSchema<Value>, undefined>;

/** `expected` names the right values in an error. `help` says what the flag does. */
function option<Value>(values: v.GenericSchema<Value>, expected: string, flag: string, help: string): Option<Value> {
  const description = v.description<Value, string>(flag.startsWith("--no-") ? `false: ${help}` : help);
  return v.optional(v.pipe(values, description, v.metadata({ expected, flag, help })));
}

const toggle = (flag: string, help: string): Option<boolean> => option(v.boolean(), "true or false", flag, help);

export const labelOptionsSchema = v.object({
  /** When absent: `given` for input that marks its predicates, else `detect`. */
  predicates: option(
    v.picklist(["given", "detect"]),
    '"given" or "detect"',
    "--predicates <source>",
    "where predicates come from, given if the input marks them",
  ),
  /** Refinement steps; 0 is the factorized model alone. The model's own number when absent. */
  steps: option(
    v.pipe(v.number(), v.integer(), v.minValue(0)),
    "a whole number from 0",
    "--steps <n>",
    "refinement steps; 0 is the factorized model alone",
  ),
  /** Gives each core role to one word of a frame at most. For the neural models. */
  uniqueCoreRoles: toggle("--unique-core-roles", "give each core role to one word of a frame at most"),
  /** `false` leaves out the frames of kind `auxiliary`. */
  auxiliaries: toggle("--no-auxiliaries", "leave out the frames of auxiliaries"),
  /** `false` leaves out the document's `entities`, for speed. */
  entities: toggle("--no-entities", "leave out the entities, for speed"),
  /** Fills each frame's and argument's `description` with its meaning in words, such as "seller" or "when". */
  describe: toggle("--describe", "give each roleset and role its meaning in words"),
  /** Ends a sentence at every line break. */
  lineBreaks: toggle("--line-breaks", "end a sentence at every line break"),
  /** The text's language, as a BCP 47 tag. A model of many languages detects it when absent. */
  language: option(
    v.pipe(v.string(), v.regex(/^[A-Za-z]{2,3}([-_][A-Za-z\d]{1,8})*$/)),
    'a tag such as "es" or "pt-BR"',
    "--language <tag>",
    "the text's language, such as es; a model of many languages detects it otherwise",
  ),
});

/** The options that are plain data, and so can come from flags or JSON and go to a child. */
export interface LabelSettings extends Shape<typeof labelOptionsSchema> {}

export interface LabelProgress {
  /** Words, of those that the model has been given at once. */
  readonly done: number;
  readonly total: number;
}

export interface LabelOptions extends LabelSettings {
  /** Cancels the call, which then fails with the code `aborted`. */
  readonly signal?: AbortSignal;
  /** Called while a long input is labelled. */
  onProgress?(progress: LabelProgress): void;
}

export interface LabelSetting {
  readonly name: keyof LabelSettings;
  readonly values: v.GenericSchema;
  readonly expected: string;
  readonly flag: string;
  readonly help: string;
}

export const LABEL_SETTINGS: readonly LabelSetting[] = Object.entries(labelOptionsSchema.entries).map(
  ([name, { wrapped }]) => ({ name, values: wrapped, ...v.getMetadata(wrapped) }) as LabelSetting,
);

/** The settings among other fields, not yet checked. */
export function labelSettingsIn(fields: LabelSettings): LabelSettings {
  return Object.fromEntries(LABEL_SETTINGS.map(({ name }) => [name, fields[name]]));
}

const RULES: Readonly<Record<string, Rule>> = {
  ...Object.fromEntries(
    LABEL_SETTINGS.map(({ name, values, expected }) => [name, [expected, (value: unknown) => v.is(values, value)]]),
  ),
  signal: SIGNAL_RULE,
  onProgress: FUNCTION_RULE,
};

export function checkLabelOptions(options: LabelOptions): void {
  checkOptions(options, RULES);
  if ((options.steps ?? 0) > MOST_STEPS) {
    throw new RolecastError("limit-exceeded", `steps is ${options.steps}, over the limit of ${MOST_STEPS}`);
  }
}
