/** A light BiLSTM that reads the sentence once for each predicate, knowing the predicted tree. Axes as in batches.ts. */

import { linear } from "../layers/linear.js";
import { bilstm } from "../layers/lstm.js";
import type { Scope } from "../layers/scope.js";
import { elu, softmax } from "../tensor/activations.js";
import { add, gather, multiply } from "../tensor/arithmetic.js";
import { concat, oneHot, unsqueeze } from "../tensor/shaping.js";
import { input, stopGradient, type Tensor } from "../tensor/tensor.js";
import { atPredicate, bySite, type FrameLogits, factorized } from "./factorized.js";
import type { NeuralModel } from "./model.js";
import { DISTANCES, distanceInput, treePaths } from "./parser.js";
import { sentenceExtent } from "./sentence-network.js";

export interface Parse {
  /** Head logits [B, T, T]. */
  readonly arcs: Tensor;
  readonly relationsUnder: (tree: Tensor) => Tensor;
}

export interface BaseLogits extends FrameLogits {
  /** [P, T, 3]: outside a phrase, at its beginning, inside it. */
  readonly boundaries?: Tensor;
}

/** Paths and relations are weighed by their probabilities, so a doubtful attachment misleads less. */
function pairStates(scope: Scope, { recipe }: NeuralModel, h: Tensor, { arcs, relationsUnder }: Parse): Tensor {
  const hidden = recipe.scorer.pairs;
  const size = 2 * hidden;
  const tree = stopGradient(softmax(arcs));
  const words = concat([h, multiply(stopGradient(softmax(relationsUnder(tree))), 4)]);
  const distances = oneHot(gather(distanceInput(), input("predicate", ["P"], "int32")), DISTANCES);
  const places = concat([...treePaths(tree).map((paths) => unsqueeze(atPredicate(paths), 2)), distances]);
  const joint = add(
    add(
      bySite(linear(scope.at("argument"), words, size)),
      unsqueeze(linear(scope.at("predicate"), atPredicate(words), size), 1),
    ),
    linear(scope.at("place"), multiply(places, 4), size, { deviation: 0.12, bias: false }),
  );
  const extent = { lengths: input("siteLengths", ["P"], "int32"), mask: bySite(sentenceExtent().mask) };
  const mixed = elu(joint);
  const read = bilstm(scope.at("lstm"), mixed, extent, { layers: 1, hidden, highway: false, recurrentDropout: 0 }, 0);
  return scope.dropout(concat([read, mixed]), recipe.dropout / 2);
}

/** The factorized model's logits, with the pair layer's added where the model has one. */
export function baseLogits(scope: Scope, model: NeuralModel, h: Tensor, parse?: Parse): BaseLogits {
  const logits = factorized(scope, model, h);
  if (!parse || model.recipe.scorer.pairs === 0) return logits;
  const pairs = scope.at("pairs");
  const states = pairStates(pairs, model, h, parse);
  const classify = (name: string, classes: number): Tensor =>
    linear(pairs.at(name), states, classes, { deviation: 0.01 });
  return {
    senses: logits.senses,
    roles: add(logits.roles, classify("roles", model.vocabulary.roles.size)),
    boundaries: model.vocabulary.boundaries ? classify("boundaries", 3) : undefined,
  };
}
