import { linear } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import type { Tensor } from "../../tensor/tensor.js";
import { sigmoid } from "../confidence.js";
import { UNKNOWN } from "../targets.js";
import { QUIET, type WordHead } from "./head.js";

/** Two classes: not a predicate, a predicate. */
export const predicates: WordHead = {
  name: "predicates",
  rows: "words",
  weight: () => 1,
  targets: (_, { words, frames, partial }) =>
    words.map((_, word) => (frames.some(({ predicate }) => predicate === word) ? 1 : partial ? UNKNOWN : 0)),
};

export function predicateLogits(scope: Scope, h: Tensor): Tensor {
  return linear(scope.at("detector"), h, 2, QUIET);
}

/** The probability that the word at `place` of a batch is a predicate. */
export function decodePredicate(logits: Float32Array, place: number): number {
  return sigmoid(logits[2 * place + 1] - logits[2 * place]);
}
