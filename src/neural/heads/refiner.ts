/**
 * The structured refinement network of Lyu et al. (2019), section 4. Axes as in batches.ts.
 * W_α and W_π are kept as one matrix for each part of z, so that the parts that no step changes are computed once.
 */

import { linear, mlp } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import { sigmoid, softmax } from "../../tensor/activations.js";
import { add, addAll, affine, matmul, multiply, subtract } from "../../tensor/arithmetic.js";
import { concat, reshape, split, sum, unsqueeze, zeros } from "../../tensor/shaping.js";
import { noise, type Tensor, width } from "../../tensor/tensor.js";
import { ownSentence, ownWord, sentenceExtent } from "../batches.js";
import { contextualize } from "../encoders/encoder.js";
import type { NeuralModel } from "../model.js";
import { expectedSense, senseScores } from "./senses.js";

export interface FrameLogits {
  /** [P, T, r], the null role first. */
  readonly roles: Tensor;
  /** [P, M] */
  readonly senses: Tensor;
}

/** λ_g, the scale of the Gumbel noise (section 5.2). */
export interface NoiseScales {
  readonly roles: number;
  readonly senses: number;
}

export const NO_NOISE: NoiseScales = { roles: 0, senses: 0 };

/** What g adds to the hidden layers: of the role network by word [B, T, d_r] and by predicate, and of the sense network. */
export type RefinerContext = readonly [argument: Tensor, predicate: Tensor, sense: Tensor];

export function refinerContext(scope: Scope, { recipe }: NeuralModel, x: Tensor): RefinerContext {
  const { refiner, dropout } = recipe;
  const g = contextualize(scope, x, refiner.lstm ?? recipe.lstm, dropout); // eq. 14
  const argument = mlp(scope.at("argument"), g, refiner.size, dropout); // eq. 15
  const predicate = mlp(scope.at("predicate"), ownWord(g), refiner.size, dropout); // eq. 16
  const project = (name: string, from: Tensor): Tensor =>
    linear(scope.at(name), from, refiner.size, { deviation: 0.04 });
  return [
    project("roles.argument", argument),
    project("roles.predicate", predicate),
    project("senses.predicate", predicate),
  ];
}

/** From the logits of step t to those of step t + 1. `embeddings` is Π. */
export function refine(
  scope: Scope,
  { recipe: { refiner } }: NeuralModel,
  [argument, predicate, sensePredicate]: RefinerContext,
  embeddings: Tensor,
  base: FrameLogits,
  previous: FrameLogits,
  scales: NoiseScales = NO_NOISE,
): FrameLogits {
  const weights = (name: string, inputs: number): Tensor =>
    scope.parameter(name, [inputs, refiner.size], { deviation: 0.05 });
  const from = (name: string, part: Tensor): Tensor => matmul(part, weights(name, width(part)));
  // Units at one half add random scores at the start. Training can silence those by saturating every unit, for good.
  const activate = (hidden: Tensor): Tensor => (refiner.centred ? subtract(sigmoid(hidden), 0.5) : sigmoid(hidden));
  /** Eq. 27 and 28: tied, the output matrix is the transpose of the one that reads the last prediction. */
  const output = (network: string, hidden: Tensor, size: number): Tensor =>
    matmul(activate(hidden), weights(`${network}.${refiner.tied ? "own" : "output"}`, size), { right: true });
  const noisy = (logits: Tensor, scale: number): Tensor =>
    scale > 0 ? add(logits, multiply(noise(logits.shape, "gumbel"), scale)) : logits;

  const r = width(base.roles);
  const roles = multiply(
    softmax(noisy(previous.roles, scales.roles)),
    unsqueeze(ownSentence(sentenceExtent().mask), 2),
  );
  const sense = expectedSense(embeddings, noisy(previous.senses, scales.senses)); // Πᵀ · Pᵗ
  const [, mass] = split(reshape(sum(roles, [1]), ["P", r]), [1, r - 1]); // eq. 23

  // Eq. 19 and 24; self-refinement (eq. 29 and 30) leaves out what the other arguments and the sense would tell.
  // The others' roles are the mass less the word's own (eq. 17 and 18), so one product serves each word.
  const own = weights("roles.own", r);
  const others = refiner.self ? undefined : weights("roles.others", r - 1);
  const ownLessOthers = others ? subtract(own, concat([zeros([1, refiner.size]), others], 0)) : own;
  const byPredicate = others ? addAll([predicate, from("roles.sense", sense), matmul(mass, others)]) : predicate;
  const hidden = affine(roles, ownLessOthers, add(ownSentence(argument), unsqueeze(byPredicate, 1)));
  const forSenses = [from("senses.own", sense), sensePredicate, ...(refiner.self ? [] : [from("senses.mass", mass)])];
  return {
    roles: add(base.roles, output("roles", hidden, r)), // eq. 20 to 22
    senses: add(base.senses, senseScores(embeddings, output("senses", addAll(forSenses), width(embeddings)))), // eq. 25 and 26
  };
}
