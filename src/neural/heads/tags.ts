import type { Word } from "../../document/document.js";
import { linear } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import { tagOf } from "../../lexicon/lemmas.js";
import { partOfSpeech } from "../../lexicon/word-class.js";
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

type Tags = Pick<Word, "pos" | "xpos">;

/** Reads the coarse and the fine tag off a row of logits. */
export class TagDecoder {
  private readonly pairs: readonly Tags[];

  constructor({ vocabulary }: NeuralModel) {
    this.pairs = vocabulary.tags.known.map((tag) => {
      const [pos, xpos] = tag.split("\t");
      return { pos: pos || undefined, xpos: xpos || undefined };
    });
  }

  best(logits: Float32Array): Tags {
    return this.pairs[bestClass(logits, 1) - 1] ?? {};
  }

  /** The tags of main verbs, the likeliest first. */
  verbs(logits: Float32Array): (Tags & { readonly chance: number })[] {
    const top = logits[bestClass(logits)];
    const odds = logits.map((logit) => Math.exp(logit - top));
    const total = odds.reduce((a, b) => a + b);
    return this.pairs
      .map((tags, index) => ({ ...tags, chance: odds[index + 1] / total }))
      .filter(({ pos = "" }) => partOfSpeech(pos) === "verb")
      .sort((a, b) => b.chance - a.chance);
  }
}
