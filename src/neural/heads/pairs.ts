/** A light BiLSTM that reads the sentence once for each predicate, knowing the tree. K counts a sentence's predicates. */
import { linear } from "../../layers/linear.js";
import { bilstm } from "../../layers/lstm.js";
import type { Scope } from "../../layers/scope.js";
import { elu } from "../../tensor/activations.js";
import { add, gather, matmul, multiply, subtract } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { concat, flatten, oneHot, transpose, unsqueeze } from "../../tensor/shaping.js";
import { input, operation, scalar, type Tensor } from "../../tensor/tensor.js";
import { idGrid, longest, ownSentence, ownWord, type Predicate, sentenceExtent } from "../batches.js";
import type { NeuralModel } from "../model.js";
import { DISTANCES, distanceInput } from "./tree.js";

/** Probabilities, so that a doubtful attachment misleads less. */
export interface Parse {
  /** [B, T, T] */
  readonly tree: Tensor;
  /** [B, T, relations] */
  readonly relations: Tensor;
}

export function pairInputs({ B, T }: Batch["sizes"], predicates: readonly Predicate[]): Batch {
  const bySentence = Array.from({ length: B }, (): number[] => []);
  const ranks = predicates.map(({ sentence, word }) => bySentence[sentence].push(word) - 1);
  const K = longest(bySentence);
  const indices = new Int32Array(T).map((_, index) => index);
  return {
    sizes: { K },
    values: {
      indices,
      following: indices.map((index) => index + 1),
      origins: idGrid(bySentence, K, (word) => word),
      originPlaces: Int32Array.from(predicates, ({ sentence }, p) => sentence * K + ranks[p]),
    },
  };
}

/** [P, T, 16]: how likely each word is to stand in each kind of place in the tree, seen from the predicate. */
export function treePaths(tree: Tensor): Tensor {
  const identity = oneHot(input("indices", ["T"], "int32"), "T");
  const up = multiply(tree, subtract(1, identity));
  const down = transpose(up, [0, 2, 1]);
  // (I + U)(I + U²)(I + U⁴)(I + U⁸) sums the paths of up to 15 steps.
  let [reach, power] = [add(up, identity), up];
  for (let doubling = 0; doubling < 3; doubling++) {
    power = matmul(power, power);
    reach = add(reach, matmul(reach, power));
  }
  const above = operation("Clip", [reach, undefined, scalar(1)], reach.shape);
  const below = transpose(above, [0, 2, 1]);
  // Whether a word and the one before it lie under the same word: a phrase goes on there.
  const joined = multiply(below, matmul(below, oneHot(input("following", ["T"], "int32"), "T")));

  // Each walk starts from the predicates' rows alone [B, K, T].
  const walk = (from: Tensor, ...steps: Tensor[]): Tensor => steps.reduce((at, step) => matmul(at, step), from);
  const self = oneHot(input("origins", ["B", "K"], "int32"), "T");
  const [parent, children] = [walk(self, up), walk(self, down)];
  const [grandparent, siblings] = [walk(parent, up), walk(parent, down)];
  const [third, uncles] = [walk(grandparent, up), walk(grandparent, down)];
  const places = [
    ...[parent, grandparent, third, children, walk(children, down), siblings, walk(siblings, down)],
    ...[uncles, walk(third, down), walk(self, above), walk(self, below), walk(parent, below)],
    ...[children, siblings, uncles, parent].map((kin) => walk(kin, joined)),
  ];
  const own = places.map((place) => unsqueeze(gather(flatten(place), input("originPlaces", ["P"], "int32")), 1));
  return transpose(concat(own, 1), [0, 2, 1]);
}

/** [P, T, 4 pairs]. `sense` [P, d_π] lets the roleset shape its roles. */
export function pairStates(root: Scope, { recipe }: NeuralModel, h: Tensor, parse: Parse, sense?: Tensor): Tensor {
  const [scope, hidden] = [root.at("pairs"), recipe.scorer.pairs];
  const size = 2 * hidden;
  const words = concat([h, multiply(parse.relations, 4)]);
  const distances = oneHot(gather(distanceInput(), input("predicate", ["P"], "int32")), DISTANCES);
  const places = multiply(concat([treePaths(parse.tree), distances]), 4);
  const predicate = linear(scope.at("predicate"), sense ? concat([ownWord(words), sense]) : ownWord(words), size);
  const joint = add(
    add(ownSentence(linear(scope.at("argument"), words, size)), unsqueeze(predicate, 1)),
    linear(scope.at("place"), places, size, { deviation: 0.12, bias: false }),
  );
  const extent = { lengths: input("predicateLengths", ["P"], "int32"), mask: ownSentence(sentenceExtent().mask) };
  const mixed = elu(joint);
  const read = bilstm(scope.at("lstm"), mixed, extent, { layers: 1, hidden, highway: false, recurrentDropout: 0 }, 0);
  return scope.dropout(concat([read, mixed]), recipe.dropout / 2);
}
