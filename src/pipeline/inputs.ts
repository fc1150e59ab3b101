// What can be labelled. The types of inputs and the fields of the server's requests come from one schema.
import * as v from "valibot";
import type { Document } from "../document/document.js";
import { INPUT_LIMITS } from "../document/limits.js";
import { originSchema, sentenceSchema } from "../document/schema.js";
import type { Shape } from "../document/shape.js";
import type { Entry } from "../formats/entry.js";
import { MARKUP_FORMATS } from "../formats/text/markup/index.js";

function field<Value>(
  values: v.GenericSchema<unknown, Value>,
  description: string,
): v.OptionalSchema<v.GenericSchema<unknown, Value>, undefined> {
  return v.optional(v.pipe(values, v.description(description)));
}

export const inputSchema = v.object({
  ...originSchema.entries,
  text: field(
    v.pipe(v.string(), v.maxLength(INPUT_LIMITS.textLength)),
    "Running text, or that of tokens or sentences.",
  ),
  /** With any but `text` the prose is labelled, and becomes the document's `text`. */
  format: field(v.picklist(["text", ...MARKUP_FORMATS]), "Of any but text, the prose is labelled."),
  /** Split the text into tokens only, as it is known to be one sentence. */
  oneSentence: field(v.boolean(), "Do not split the text into sentences."),
  tokens: field(v.pipe(v.array(v.string()), v.maxLength(INPUT_LIMITS.sentenceWords)), "One sentence, already split."),
  sentences: field(v.array(sentenceSchema), "With text: tokens and syntax to keep."),
  /** Whether the frames say where all predicates stand. When absent: whether there is any frame. */
  predicatesGiven: field(v.boolean(), "The frames mark all predicates, even if there are none."),
});

type Fields = Shape<typeof inputSchema>;

/** The fields of an input that come back on its document. */
export interface InputOrigin extends Shape<typeof originSchema> {}

export interface TextInput extends InputOrigin, Pick<Fields, "format" | "oneSentence"> {
  readonly text: string;
}

/** One sentence, already split. Exactly these tokens come back. */
export interface TokensInput extends InputOrigin {
  readonly tokens: readonly string[];
  /** The text that holds just these words. When absent, they are joined by spaces. */
  readonly text?: string;
}

/** Sentences with whatever syntax is known. Of its frames only the places of the predicates are read. */
export interface DocumentInput extends Document, Pick<Fields, "predicatesGiven"> {}

/** What can be labelled. An `Entry` is what the readers of `rolecast/formats` and `rolecast/files` yield. */
export type Input = string | TextInput | TokensInput | DocumentInput | Entry;

export type Inputs = Iterable<Input> | AsyncIterable<Input>;
