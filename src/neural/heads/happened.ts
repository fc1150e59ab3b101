/** Whether the text says that a predicate's event took place (White et al., 2016). */
import { linear, mlp } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import { concat } from "../../tensor/shaping.js";
import type { Tensor } from "../../tensor/tensor.js";
import { ownWord } from "../batches.js";
import { sigmoid } from "../confidence.js";
import type { NeuralModel } from "../model.js";
import { packDistributions, UNKNOWN } from "../targets.js";
import { type FrameHead, QUIET } from "./head.js";

const HIDDEN = 96;

/** Two classes, no and yes, between which the votes are shared. */
export const happened: FrameHead = {
  name: "happened",
  rows: "predicates",
  weight: () => 2,
  targets: (_model, _words, { happened: share }) =>
    share === undefined ? [UNKNOWN] : packDistributions([[1 - share, share]]),
};

/** [P, 2] */
export function happenedLogits(root: Scope, { recipe }: NeuralModel, x: Tensor, h: Tensor): Tensor {
  const scope = root.at("happened");
  const hidden = mlp(scope.at("hidden"), concat([ownWord(x), ownWord(h)]), HIDDEN, recipe.dropout);
  return linear(scope.at("output"), hidden, 2, QUIET);
}

export const decodeHappened = (logits: Float32Array): number => sigmoid(logits[1] - logits[0]);
