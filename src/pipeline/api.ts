import type { Document, Json } from "../document/document.js";
import type { ErrorCode } from "../document/error.js";
import { INPUT_LIMITS } from "../document/limits.js";
import type { Entry } from "../formats/entry.js";
import type { MarkupFormat } from "../formats/text/markup/index.js";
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
  /** With `markdown` or `html` the prose is labelled, and becomes the document's `text`. */
  readonly format?: "text" | MarkupFormat;
  /** Split the text into tokens only, as it is known to be one sentence. */
  readonly oneSentence?: boolean;
}

/** One sentence, already split. Exactly these tokens come back. */
export interface TokensInput {
  readonly id?: Json;
  readonly tokens: readonly string[];
  /** The text that holds just these words. When absent, they are joined by spaces. */
  readonly text?: string;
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
  /** Fills each frame's and argument's `description` with its meaning in words, such as "seller" or "when". */
  readonly describe?: boolean;
  /** Ends a sentence at every line break, as in chat and subtitles. */
  readonly lineBreaks?: boolean;
  /** The text's language, as a BCP 47 tag. A model of many languages detects it when absent. */
  readonly language?: string;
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

/**
 * A loaded model. Calls may overlap, and a sentence's frames do not depend on what is labelled with it.
 * `load` gives a `Labeler<LabelledDocument>`, whose results have no needlessly optional fields.
 */
export interface Labeler<Result extends Document = Document> {
  /** The model's card. */
  readonly manifest: Manifest;
  /**
   * Labels one input.
   *
   * @param input A text, a list of tokens, a document or a reader's entry.
   * @param options How to label it.
   * @example
   * const { sentences } = await labeler.label("Ada sold the loom.", { describe: true });
   * sentences[0].frames[0].arguments[0].description; // "seller"
   */
  label(input: Input, options?: LabelOptions): Promise<Result>;
  /**
   * Labels any number of inputs, in order and in flat memory. A bad input ends it, after those before it.
   *
   * @param inputs An iterable or an async one.
   * @param options The same for each input.
   * @example
   * for await (const document of labeler.stream(readInput("news.txt"))) console.log(document.sentences.length);
   */
  stream(inputs: Inputs, options?: LabelOptions): AsyncGenerator<Result>;
  /**
   * Labels a list as one batch, with a `Failure` in the place of each bad input.
   *
   * @param inputs A list.
   * @param options The same for each input.
   * @example
   * const results = await labeler.labelSettled(["Bo rowed.", { id: 2, tokens: [""] }]);
   * results.filter((result) => "error" in result).length; // 1
   */
  labelSettled(inputs: readonly Input[], options?: LabelOptions): Promise<(Result | Failure)[]>;
  /**
   * Like `stream`, with a `Failure` in the place of each bad input.
   *
   * @param inputs An iterable or an async one.
   * @param options The same for each input.
   * @example
   * for await (const result of labeler.streamSettled(readInput("posts.jsonl"))) {
   *   if ("error" in result) console.error(result.error.message);
   * }
   */
  streamSettled(inputs: Inputs, options?: LabelOptions): AsyncGenerator<Result | Failure>;
  /**
   * The document after each refinement step, from step 0 on. The last is what `label` gives.
   *
   * @param input As for `label`.
   * @param options As for `label`.
   * @example
   * const [before, after] = await labeler.trace("Ada sold the loom.", { steps: 1 });
   */
  trace(input: Input, options?: LabelOptions): Promise<Result[]>;
  /**
   * Waits for the calls under way, then frees the model and ends any children. Later calls fail with the code `disposed`.
   *
   * @example
   * await labeler.dispose();
   */
  dispose(): Promise<void>;
}
