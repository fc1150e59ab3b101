import * as v from "valibot";
import { INPUT_FORMATS } from "../../src/formats/index.js";

const text = v.fallback(v.string(), "");
const flag = v.fallback(
  v.pipe(
    v.literal("true"),
    v.transform((): boolean => true),
  ),
  false,
);
const count = (absent: number) => v.fallback(v.pipe(v.string(), v.digits(), v.transform(Number)), absent);
/** One of some names, the first when absent. */
const oneOf = <const Names extends readonly [string, ...string[]]>(...names: Names) =>
  v.fallback(v.picklist(names), names[0]);

/** How the input is read and labelled, as by the command's flags. Each schema reads the strings of a link. */
const optionsSchema = v.object({
  format: oneOf("", ...INPUT_FORMATS),
  column: text,
  idColumn: text,
  dateColumn: text,
  speakerColumn: text,
  date: text,
  speaker: text,
  goldSyntax: flag,
  lineBreaks: flag,
  detectPredicates: flag,
  uniqueCoreRoles: flag,
});

export const LAST_STEP = 99;

/** What is shown of the results, and how. */
const displaySchema = v.object({
  view: oneOf("phrases", "arcs", "events", "people", "timeline", "graph"),
  tree: flag,
  auxiliaries: flag,
  step: count(LAST_STEP),
  /** Whose labels are corrected and downloaded, where a corpus has its own. */
  labels: oneOf("model", "corpus"),
  page: count(1),
  /** What is searched for. */
  word: text,
  /** A status, or `other` for all but facts. */
  status: text,
  /** The key of the chosen person or thing. */
  who: text,
  roleset: text,
  role: text,
  bound: oneOf("under", "from"),
  /** A percentage, or empty. */
  confidence: text,
  only: oneOf("", "corrected", "uncorrected", "differing"),
});

export type Options = v.InferOutput<typeof optionsSchema>;
export type Display = v.InferOutput<typeof displaySchema>;

export const DEFAULT_OPTIONS: Options = v.parse(optionsSchema, {});
export const DEFAULT_DISPLAY: Display = v.parse(displaySchema, {});
export const NO_FILTER = {
  word: "",
  status: "",
  who: "",
  roleset: "",
  role: "",
  confidence: "",
  only: "",
  page: 1,
} as const;
export const NO_COLUMNS = { column: "", idColumn: "", dateColumn: "", speakerColumn: "" } as const;

/** Whether a view shows each sentence's frames, where the others show events. */
export const showsFrames = ({ view }: Display): boolean => view === "phrases" || view === "arcs";

/** What a link carries in its fragment, which a browser sends to no server. */
export interface Link {
  readonly text: string;
  readonly options: Options;
  readonly display: Display;
}

export const LONGEST_LINKED_TEXT = 2000;

/** A longer text is left out, and so is each setting at its default. */
export function toFragment({ text, options, display }: Link): string {
  const defaults: Record<string, unknown> = { text: "", ...DEFAULT_OPTIONS, ...DEFAULT_DISPLAY };
  const fields = Object.entries({ text: text.length > LONGEST_LINKED_TEXT ? "" : text, ...options, ...display });
  const set = fields.filter(([name, value]) => value !== defaults[name]).map(([name, value]) => [name, String(value)]);
  return `#${new URLSearchParams(set)}`;
}

export function fromFragment(fragment: string): Link {
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  return { text: fields.text ?? "", options: v.parse(optionsSchema, fields), display: v.parse(displaySchema, fields) };
}
