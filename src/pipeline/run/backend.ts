import type { Linker } from "../../discourse/entities/index.js";
import type { MentionHead } from "../../document/analysis.js";
import type { LabelledSentence, Warning } from "../../document/document.js";
import type { ErrorCode } from "../../document/error.js";
import type { Manifest } from "../../model/manifest.js";
import type { LabelOptions } from "../label-options.js";
import type { Request } from "./request.js";

export interface Labelled {
  /** Each sentence after each step that was asked for: all of them in a trace, else the last. */
  readonly sentences: readonly (readonly LabelledSentence[])[];
  /** For each sentence, the heads of its mentions; none unless they were asked for. */
  readonly heads: readonly (readonly MentionHead[])[];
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

/** Where a model labels sentences: in this process, or in children. */
export interface Backend {
  readonly manifest: Manifest;
  /** It runs in this process either way, since it needs each document whole. */
  readonly linker?: Linker;
  /** How many characters a stream should have under way to keep it busy. With 0, one batch. */
  readonly readAhead: number;
  label(requests: readonly Request[], options: RunOptions): Promise<(Labelled | Refusal)[]>;
  dispose(): Promise<void>;
}
