import type { Word } from "../../document/document.js";
import { linear } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import { tagOf } from "../../lexicon/lemmas.js";
import { bestClass } from "../../structures/best-class.js";
import type { Tensor } from "../../tensor/tensor.js";
import type { NeuralModel } from "../model.js";
import { UNKNOWN } from "../targets.js";
import { QUIET, type WordHead } from "./head.js";

export const tags: WordHead = {
  name: "tags",
  rows: "words",
  weight: ({ syntax }) => syntax.weight / 2,
  labels: ({ vocabulary }) => vocabulary.tags,
  targets: ({ vocabulary }, { words }) => words.map((word) => vocabulary.tags.id(tagOf(word)) || UNKNOWN),
};

export function tagLogits(scope: Scope, { vocabulary }: NeuralModel, h: Tensor): Tensor {
  return linear(scope.at("tagger"), h, vocabulary.tags.size, QUIET);
}

/** Gives the coarse and the fine tag of a row of logits. */
export function tagDecoder({ vocabulary }: NeuralModel): (logits: Float32Array) => Pick<Word, "pos" | "xpos"> {
  const pairs = vocabulary.tags.known.map((tag) => {
    const [pos, xpos] = tag.split("\t");
    return { pos: pos || undefined, xpos: xpos || undefined };
  });
  return (logits) => pairs[bestClass(logits, 1) - 1] ?? {};
}
