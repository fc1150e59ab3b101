/** A roleset for a word that the lexicon lacks, such as a verb of another language, from the encoder's reading of it. */
import { linear, mlp } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import { bestClass } from "../../structures/best-class.js";
import type { Tensor } from "../../tensor/tensor.js";
import type { NeuralModel } from "../model.js";
import { UNKNOWN } from "../targets.js";
import { QUIET, type WordHead } from "./head.js";

/** Below this probability the roleset is left unknown. */
const LEAST_CHANCE = 0.2;

/** Its classes are the rolesets that have an embedding. */
export const nearest: WordHead = {
  name: "nearest",
  rows: "words",
  weight: () => 1,
  labels: ({ vocabulary }) => vocabulary.senses,
  targets: ({ vocabulary }, { words, frames }) =>
    words.map(
      (_, word) => vocabulary.senses.id(frames.find(({ predicate }) => predicate === word)?.roleset) || UNKNOWN,
    ),
};

export function nearestLogits(root: Scope, { recipe, vocabulary }: NeuralModel, x: Tensor): Tensor | undefined {
  if (!recipe.scorer.nearest) return undefined;
  const scope = root.at("nearest");
  const hidden = mlp(scope.at("hidden"), x, recipe.scorer.nearest, recipe.dropout);
  return linear(scope.at("output"), hidden, vocabulary.senses.size, QUIET);
}

/** The likeliest roleset and its probability, if that is high enough. */
export function decodeNearest(
  { vocabulary }: NeuralModel,
  logits: Float32Array,
): { roleset: string; chance: number } | undefined {
  const best = bestClass(logits, 1);
  const chance = 1 / logits.reduce((sum, logit) => sum + Math.exp(logit - logits[best]), 0);
  const roleset = vocabulary.senses.name(best);
  return roleset && chance >= LEAST_CHANCE ? { roleset, chance } : undefined;
}
