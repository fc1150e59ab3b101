import { RolecastError } from "../../document/error.js";
import { type LabelOptions, LIMITS } from "../api.js";

/** Names a value's type for a message, or the value itself when it is short. */
export function described(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "string") return value.length > 20 ? "a string" : `the string ${JSON.stringify(value)}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function wrongArgument(name: string, expected: string, value: unknown, remedy?: string): RolecastError {
  const message = `${name} must be ${expected}, but is ${described(value)}${remedy ? `; ${remedy}` : ""}`;
  return new RolecastError("invalid-argument", message);
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What each option must be, in words and as a test. */
export type OptionRules<Options> = {
  readonly [Name in keyof Options]-?: readonly [expected: string, holds: (value: unknown) => boolean];
};

/** Refuses an option that is misspelt or of the wrong type. */
export function checkOptions<Options>(options: Options, rules: OptionRules<Options>): void {
  if (!isRecord(options)) throw wrongArgument("options", "an object", options);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) {
      throw new RolecastError("invalid-argument", `unknown option "${name}"; use ${Object.keys(rules).join(", ")}`);
    }
    const [expected, holds] = rules[name as keyof Options];
    if (!holds(value)) throw wrongArgument(name, expected, value);
  }
}

export const SIGNAL_RULE = [
  "an AbortSignal",
  (value: unknown): boolean => isRecord(value) && "aborted" in value,
] as const;

export const BOOLEAN_RULE = ["true or false", (value: unknown): boolean => typeof value === "boolean"] as const;

export const isLanguageTag = (value: unknown): boolean =>
  typeof value === "string" && /^[a-z]{2,3}([-_][a-z\d]{1,8})*$/i.test(value);

const LABEL_RULES: OptionRules<LabelOptions> = {
  steps: ["a whole number from 0", (value) => Number.isInteger(value) && Number(value) >= 0],
  uniqueCoreRoles: BOOLEAN_RULE,
  auxiliaries: BOOLEAN_RULE,
  describe: BOOLEAN_RULE,
  lineBreaks: BOOLEAN_RULE,
  language: ['a tag such as "es" or "pt-BR"', isLanguageTag],
  predicates: ['"given" or "detect"', (value) => value === "given" || value === "detect"],
  signal: SIGNAL_RULE,
};

export function checkLabelOptions(options: LabelOptions): void {
  checkOptions(options, LABEL_RULES);
  if ((options.steps ?? 0) > LIMITS.steps) {
    throw new RolecastError("limit-exceeded", `steps is ${options.steps}, over the limit of ${LIMITS.steps}`);
  }
}

export function checkInputs(inputs: unknown): void {
  const iterable =
    typeof inputs === "object" && inputs && (Symbol.iterator in inputs || Symbol.asyncIterator in inputs);
  if (!iterable) throw wrongArgument("inputs", "a list or another iterable", inputs, "one text goes to label()");
}
