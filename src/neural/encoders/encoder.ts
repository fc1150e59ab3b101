import type { Word } from "../../document/document.js";
import type { Random } from "../../document/random.js";
import { bilstm, type LstmSettings } from "../../layers/lstm.js";
import type { Scope } from "../../layers/scope.js";
import type { Batch } from "../../tensor/program.js";
import type { Tensor } from "../../tensor/tensor.js";
import { type Sentences, sentenceExtent } from "../batches.js";

/** Gives each word its vector x (Lyu et al., 2019, eq. 1). */
export interface WordEncoder {
  /** The content of the files that it needs beside the weights. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The greatest `length` that it can read. */
  readonly capacity: number;
  /** A sentence's length as the network sees it. */
  length(words: readonly Word[]): number;
  /** `noise` is given in training. */
  inputs(sentences: Sentences, noise?: Random): Batch;
  /** x [B, T, D] and, from a transformer, each word's states after the embeddings and after each layer. */
  encode(scope: Scope): { x: Tensor; layers: readonly Tensor[] };
}

/** Lyu et al. (2019), eq. 2 and eq. 14: a BiLSTM over x. */
export function contextualize(scope: Scope, x: Tensor, settings: LstmSettings, dropout: number): Tensor {
  return scope.dropout(
    bilstm(scope.at("lstm"), scope.dropout(x, dropout), sentenceExtent(), settings, dropout),
    dropout,
  );
}
