import type { Document, Json } from "../document/document.js";
import type { ErrorCode } from "../document/error.js";
import { INPUT_LIMITS } from "../document/limits.js";
import type { Manifest } from "../model/manifest.js";
import type { Input, Inputs } from "./inputs.js";
import { type LabelOptions, MOST_STEPS } from "./label-options.js";

export type { DocumentInput, Input, Inputs, TextInput, TokensInput } from "./inputs.js";
export type { LabelOptions, LabelProgress } from "./label-options.js";

/** The largest input and options that a labeler takes. More is refused with the code `limit-exceeded`. */
export const LIMITS = {
  /** UTF-16 units in one document's text. */
  textLength: INPUT_LIMITS.textLength,
  /** Words in one sentence. */
  sentenceWords: INPUT_LIMITS.sentenceWords,
  /** Refinement steps. */
  steps: MOST_STEPS,
} as const;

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
