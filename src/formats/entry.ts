import type { Document } from "../document/document.js";
import type { ErrorCode } from "../document/error.js";
import { MARKUP_FORMATS } from "./text/markup/index.js";

/** The formats that are both read and written. */
export const FORMATS = ["text", "lines", "tokens", "jsonl", "conllu", "conll09", "conll08", "conll12"] as const;
export type Format = (typeof FORMATS)[number];

/** The formats from which prose is taken. */
export const PROSE_FORMATS = [...MARKUP_FORMATS, "docx", "pdf"] as const;
export type ProseFormat = (typeof PROSE_FORMATS)[number];

/** The formats that are read. An entry of prose has the format `text`, and one of a table or an array `jsonl`. */
export const INPUT_FORMATS = [...FORMATS, ...PROSE_FORMATS, "table", "json"] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The formats that have a row for each word. */
export type TableFormat = Extract<Format, `conll${string}`>;

/** Each dialect, with the format that it belongs to. */
export const DIALECTS = {
  plain: "conllu",
  ewt: "conllu",
  up1: "conllu",
  up2: "conllu",
  finnish: "conllu",
  propbank: "conll12",
  ontonotes: "conll12",
} as const;
export type Dialect = keyof typeof DIALECTS;

export function isTableFormat(format: InputFormat): format is TableFormat {
  return format.startsWith("conll");
}

/** One unit of input: a corpus sentence, a line or a stretch of text. Plain data. */
export interface Entry {
  /** A corpus sentence is one document, whose `id` is its `sent_id`. */
  readonly document: Document;
  /**
   * How far the input is split already. With `text` and `sentence` the document has no sentences yet, and its text is
   * any number of them or exactly one. With `tokens` its sentences and tokens stand.
   */
  readonly given: "text" | "sentence" | "tokens";
  /** Whether its frames are an annotation, which can be learnt from and scored against. */
  readonly annotated: boolean;
  /** Whether the input says where the predicates stand, if only that there are none. */
  readonly predicatesGiven: boolean;
  /** Whether a corpus marks this sentence as the first of one of its documents. */
  readonly startsDocument: boolean;
  /** The id of the corpus's document that this sentence is in. */
  readonly documentId?: string;
  /** Why this line could not be read. The document is then empty but for its `id`. */
  readonly error?: { readonly code: ErrorCode; readonly message: string };
  readonly format: Format;
  readonly dialect?: Dialect;
  /** What the text was taken from, when it is the prose of a file that holds more. */
  readonly markup?: ProseFormat;
  readonly file?: string;
  /** The line on which it starts, or on which its first word stands, from one. */
  readonly line: number;
  /** What the writer needs to give the input back as it was. */
  readonly source?: Source;
}

export interface Source {
  readonly text: string;
  /** The names in a CoNLL-U Plus header. */
  readonly columns?: readonly string[];
}

export interface InputOptions {
  /** Recognised from `file`'s ending and from the content when absent. */
  readonly format?: InputFormat;
  /** The input's name, for messages. */
  readonly file?: string;
  /** Which of CoNLL-2009's two sets of syntax columns to read; `predicted` when absent. */
  readonly columns?: "predicted" | "gold";
  /** The heading of a table's column of texts. Letter case does not matter. */
  readonly column?: string;
  /** The headings of the columns that give each row's `id`, `date` and `speaker`. */
  readonly idColumn?: string;
  readonly dateColumn?: string;
  readonly speakerColumn?: string;
  /** When each document that has no date of its own was written, in ISO 8601. */
  readonly date?: string;
  /** Who "I" is in each document that names no speaker of its own. */
  readonly speaker?: string;
}

/** An entry for input that has neither predicates nor roles. */
export function unlabelledEntry(
  document: Document,
  origin: Pick<Entry, "given" | "format" | "file" | "line" | "error" | "source">,
): Entry {
  return { document, annotated: false, predicatesGiven: false, startsDocument: false, ...origin };
}
