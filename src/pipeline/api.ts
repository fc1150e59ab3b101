import type { Document, Json } from "../document/document.js";
import type { ErrorCode } from "../document/error.js";
import { INPUT_LIMITS } from "../document/limits.js";
import type { Entry } from "../formats/entry.js";
import type { Manifest } from "../model/manifest.js";

/** The largest input and options that a labeler takes. More is refused with the code `limit-exceeded`. */
export const LIMITS = {
  /** UTF-16 units in one document's text. */
  textLength: INPUT_LIMITS.textLength,
  /** Words in one sentence. */
  sentenceWords: INPUT_LIMITS.sentenceWords,
  /** Refinement steps. */
  steps: 32,
} as const;

export interface TextInput {
  readonly id?: Json;
  readonly text: string;
  /** Split the text into tokens only, as it is known to be one sentence. */
  readonly oneSentence?: boolean;
}

/** One sentence, already split. Exactly these tokens come back. */
export interface TokensInput {
  readonly id?: Json;
  readonly tokens: readonly string[];
}

/** Sentences with whatever syntax is known. Of its frames only the places of the predicates are read. */
export interface DocumentInput extends Document {
  /** Whether the frames say where all predicates stand. When absent: whether there is any frame. */
  readonly predicatesGiven?: boolean;
}

/** What can be labelled. An `Entry` is what the readers of `rolecast/formats` and `rolecast/files` yield. */
export type Input = string | TextInput | TokensInput | DocumentInput | Entry;

export type Inputs = Iterable<Input> | AsyncIterable<Input>;

export interface LabelOptions {
  /** Refinement steps; 0 is the factorized model alone. The model's own number when absent. */
  readonly steps?: number;
  /** Gives each core role to one word of a frame at most. For the neural models. */
  readonly uniqueCoreRoles?: boolean;
  /** `false` leaves out the frames of kind `auxiliary`. */
  readonly auxiliaries?: boolean;
  /** When absent: `given` for input that marks its predicates, else `detect`. */
  readonly predicates?: "given" | "detect";
  /** Cancels the call, which then fails with the code `aborted`. */
  readonly signal?: AbortSignal;
}

/** Stands in the place of an input that could not be labelled. */
export interface Failure {
  readonly id?: Json;
  readonly error: { readonly code: ErrorCode; readonly message: string };
}

/** A loaded model. Calls may overlap, and a sentence's frames do not depend on what is labelled with it. */
export interface Labeler {
  /** The model's card. */
  readonly manifest: Manifest;
  label(input: Input, options?: LabelOptions): Promise<Document>;
  /** Labels any number of inputs, in order and in flat memory. A bad input ends it, after those before it. */
  stream(inputs: Inputs, options?: LabelOptions): AsyncGenerator<Document>;
  /** Labels a list as one batch, with a `Failure` in the place of each bad input. */
  labelSettled(inputs: readonly Input[], options?: LabelOptions): Promise<(Document | Failure)[]>;
  /** Like `stream`, with a `Failure` in the place of each bad input. */
  streamSettled(inputs: Inputs, options?: LabelOptions): AsyncGenerator<Document | Failure>;
  /** The document after each refinement step, from step 0 on. The last is what `label` gives. */
  trace(input: Input, options?: LabelOptions): Promise<Document[]>;
  /** Waits for the calls under way, then frees the model. Later calls fail with the code `disposed`. */
  dispose(): Promise<void>;
}
