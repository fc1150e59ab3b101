import type { LabelledSentence, Warning } from "../../document/document.js";
import type { ErrorCode } from "../../document/error.js";
import type { Manifest } from "../../model/manifest.js";
import type { LabelOptions } from "../api.js";
import type { Request } from "./request.js";

/** Sentences as a child sends them. Output in JSON passes them on unparsed. */
export interface PackedSentences {
  /** The items of a JSON list, without its brackets. */
  readonly json: string;
  readonly words: number;
}

export type Sentences = readonly LabelledSentence[] | PackedSentences;

export function wordsIn(sentences: Sentences): number {
  return "json" in sentences ? sentences.words : sentences.reduce((sum, { tokens }) => sum + tokens.length, 0);
}

export function packed(sentences: Sentences): PackedSentences {
  return "json" in sentences ? sentences : { json: JSON.stringify(sentences).slice(1, -1), words: wordsIn(sentences) };
}

export function unpacked(sentences: Sentences): readonly LabelledSentence[] {
  return "json" in sentences ? JSON.parse(`[${sentences.json}]`) : sentences;
}

export interface Labelled {
  /** The sentences after each step that was asked for: all of them in a trace, else the last. */
  readonly steps: readonly Sentences[];
  readonly warnings: readonly Warning[];
}

/** Why a request cannot be labelled. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
}

export interface RunOptions extends LabelOptions {
  readonly trace?: boolean;
}

/** Where a model runs: in this process, or in children. */
export interface Backend {
  readonly manifest: Manifest;
  /** How many characters a stream should have under way to keep it busy. With 0, one batch. */
  readonly readAhead: number;
  label(requests: readonly Request[], options: RunOptions): Promise<(Labelled | Refusal)[]>;
  dispose(): Promise<void>;
}
