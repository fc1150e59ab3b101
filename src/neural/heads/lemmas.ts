import { linear } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import { Lemmatizer, lemmaRule } from "../../lexicon/lemmas.js";
import type { Tensor } from "../../tensor/tensor.js";
import type { NeuralModel } from "../model.js";
import { UNKNOWN } from "../targets.js";
import { QUIET, type WordHead } from "./head.js";

/** Its classes are edit rules. */
export const lemmas: WordHead = {
  name: "lemmas",
  rows: "words",
  weight: ({ syntax }) => syntax.weight / 2,
  labels: ({ vocabulary }) => vocabulary.lemmaRules,
  targets: ({ vocabulary }, { words }) => words.map((word) => vocabulary.lemmaRules.id(lemmaRule(word)) || UNKNOWN),
};

export function lemmaLogits(scope: Scope, { vocabulary }: NeuralModel, x: Tensor): Tensor {
  return linear(scope.at("lemmatizer"), x, vocabulary.lemmaRules.size, QUIET);
}

export function lemmaDecoder({ vocabulary, inventory }: NeuralModel): Lemmatizer {
  const { lemmaRules, lemmas: learnt, irregular } = vocabulary;
  return new Lemmatizer(lemmaRules, learnt, irregular, (lemma, kind) => inventory.has(lemma, kind));
}
