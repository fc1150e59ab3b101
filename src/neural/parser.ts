/** Dependency scores. Axes: B sentences, T words. In a tree [B, T, T], row i weighs word i's heads; the root heads itself. */

import { linear, mlp } from "../layers/linear.js";
import { IMPOSSIBLE } from "../layers/loss.js";
import type { Scope } from "../layers/scope.js";
import { add, matmul, multiply, subtract } from "../tensor/arithmetic.js";
import { concat, oneHot, reshape, transpose, unsqueeze } from "../tensor/shaping.js";
import { input, operation, scalar, type Tensor } from "../tensor/tensor.js";

const DISTANCE_STEPS = [1, 2, 3, 4, 5, 7, 10, 16];
export const DISTANCES = 2 * DISTANCE_STEPS.length + 1;

/** The batch inputs that depend on the length alone: each word's index, and the signed distance of each pair, in steps. */
export function positionValues(length: number): { indices: Int32Array; following: Int32Array; distances: Int32Array } {
  const indices = new Int32Array(length).map((_, index) => index);
  const steps = indices.map((distance) => DISTANCE_STEPS.findLastIndex((least) => distance >= least) + 1);
  const distances = new Int32Array(length * length).map((_, pair) => {
    const offset = (pair % length) - Math.floor(pair / length);
    return DISTANCE_STEPS.length + Math.sign(offset) * steps[Math.abs(offset)];
  });
  return { indices, following: indices.map((index) => index + 1), distances };
}

export const distanceInput = (): Tensor => input("distances", ["T", "T"], "int32");

/** Biaffine head logits [B, T, T] (Dozat and Manning, 2017), with a bias for each distance. */
export function arcLogits(scope: Scope, h: Tensor, mask: Tensor, size: number, dropout: number): Tensor {
  const [dependents, heads] = ["dependent", "head"].map((side) => mlp(scope.at(side), h, size, dropout));
  const scores = matmul(linear(scope.at("bilinear"), dependents, size, { deviation: 0 }), heads, { right: true });
  const nearness = linear(scope.at("distance"), oneHot(distanceInput(), DISTANCES), 1, { deviation: 0, bias: false });
  return add(add(scores, reshape(nearness, ["T", "T"])), unsqueeze(multiply(subtract(1, mask), IMPOSSIBLE), 1));
}

/** Gives the relation logits [B, T, relations] under any tree. */
export function relationScorer(
  scope: Scope,
  h: Tensor,
  size: number,
  relations: number,
  dropout: number,
): (tree: Tensor) => Tensor {
  const [dependents, heads] = ["dependent", "head"].map((side) => mlp(scope.at(side), h, size, dropout));
  return (tree) => {
    const own = matmul(tree, heads);
    return linear(scope.at("output"), concat([dependents, own, multiply(dependents, own)]), relations, {
      deviation: 0.01,
    });
  };
}

/** Matrices [B, T, T] whose entry (p, i) says how likely word i is to stand in one kind of place, seen from word p. */
export function treePaths(tree: Tensor): Tensor[] {
  const identity = oneHot(input("indices", ["T"], "int32"), "T");
  const up = multiply(tree, subtract(1, identity));
  const down = transpose(up, [0, 2, 1]);
  const [twoUp, siblings] = [matmul(up, up), matmul(up, down)];
  const uncles = matmul(up, siblings);

  // (I + U)(I + U²)(I + U⁴)(I + U⁸) sums the paths of up to 15 steps.
  let [reach, power] = [add(up, identity), twoUp];
  for (let doubling = 0; doubling < 3; doubling++)
    [reach, power] = [add(reach, matmul(reach, power)), matmul(power, power)];
  const ancestors = operation("Clip", [reach, undefined, scalar(1)], reach.shape);
  const below = transpose(ancestors, [0, 2, 1]);
  // Whether a word and the one before it lie under the same word: a phrase goes on there.
  const joined = multiply(below, matmul(below, oneHot(input("following", ["T"], "int32"), "T")));
  return [
    ...[up, twoUp, matmul(twoUp, up), down, matmul(down, down), siblings, matmul(siblings, down)],
    ...[uncles, matmul(up, uncles), ancestors, below, matmul(up, below)],
    ...[down, siblings, uncles, up].map((kin) => matmul(kin, joined)),
  ];
}
