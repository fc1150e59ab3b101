/** The part of the network that runs once for a sentence, whatever its predicates. Axes as in batches.ts. */

import { linear } from "../layers/linear.js";
import { bilstm, type Extent, type LstmSettings } from "../layers/lstm.js";
import type { Scope } from "../layers/scope.js";
import { tanh } from "../tensor/activations.js";
import { gather, maximum } from "../tensor/arithmetic.js";
import { concat, reshape, sum } from "../tensor/shaping.js";
import { input, type Tensor } from "../tensor/tensor.js";
import { WINDOW, WINDOWS } from "./batches.js";
import { SPELLING_FEATURES } from "./encoders/spelling.js";
import { encodeWords } from "./encoders/transformer.js";
import type { NeuralModel } from "./model.js";
import { arcLogits, relationScorer } from "./parser.js";

const WORDS = ["B", "T"];
const CHARACTER_SIZE = 24;
const SPELLING_SIZE = 32;

export const sentenceExtent = (): Extent => ({ lengths: input("lengths", ["B"], "int32"), mask: input("mask", WORDS) });

/** A convolution over each distinct word's characters, with the greatest response of each filter. */
function characterEncoder(scope: Scope, characters: number, filters: number): Tensor {
  const letters = scope.embedding(
    "characters",
    [characters + 1, CHARACTER_SIZE],
    "characters",
    ["U", WINDOWS, WINDOW],
    0.5,
  );
  const responses = linear(scope.at("filters"), reshape(letters, ["U", WINDOWS, WINDOW * CHARACTER_SIZE]), filters);
  return gather(tanh(reshape(maximum(responses, 1), ["U", filters])), input("distinct", WORDS, "int32"));
}

/** Lyu et al. (2019), eq. 1: x. A transformer takes ELMo's place, and then no tags or relations are read. */
export function sentenceInput(scope: Scope, { recipe, vocabulary }: NeuralModel): Tensor {
  const { encoder, vectors, spellings } = vocabulary;
  if (encoder) {
    const features = scope.embedding(
      "spellings",
      [spellings.size, SPELLING_SIZE],
      "spellings",
      [...WORDS, SPELLING_FEATURES],
      0.1,
    );
    return concat([
      encodeWords(scope, encoder, recipe.encoder),
      reshape(sum(features, [2]), [...WORDS, SPELLING_SIZE]),
    ]);
  }
  const { word, tag, relation, characters } = recipe.input;
  const table = (name: string, count: number, size: number, deviation: number): Tensor[] =>
    size > 0 ? [scope.embedding(name, [count, size], name, WORDS, deviation)] : [];
  return concat([
    ...table("words", vocabulary.words.size, word, 0.2),
    ...(vectors ? table("vectors", vectors.words.size, vectors.size, 0) : []),
    ...(characters > 0 ? [characterEncoder(scope, spellings.size, characters)] : []),
    ...table("relations", vocabulary.relations.size, relation, 1),
    ...table("tags", vocabulary.tags.size, tag, 0.7),
  ]);
}

/** Lyu et al. (2019), eq. 2 and eq. 14: a BiLSTM over x. */
export function contextualize(scope: Scope, x: Tensor, settings: LstmSettings, dropout: number): Tensor {
  return scope.dropout(
    bilstm(scope.at("lstm"), scope.dropout(x, dropout), sentenceExtent(), settings, dropout),
    dropout,
  );
}

/** The logits of all that a transformer model says of each word. */
export interface WordLogits {
  readonly tags: Tensor;
  readonly lemmas: Tensor;
  /** Two classes: not a predicate, a predicate. */
  readonly predicates: Tensor;
  readonly arcs: Tensor;
}

export function wordLogits(scope: Scope, { recipe, vocabulary }: NeuralModel, x: Tensor, h: Tensor): WordLogits {
  const classify = (name: string, from: Tensor, classes: number): Tensor =>
    linear(scope.at(name), from, classes, { deviation: 0.01 });
  return {
    tags: classify("tagger", h, vocabulary.tags.size),
    lemmas: classify("lemmatizer", x, vocabulary.lemmaRules.size),
    predicates: classify("detector", h, 2),
    arcs: arcLogits(scope.at("arcs"), h, sentenceExtent().mask, recipe.syntax.arc, recipe.dropout),
  };
}

export function relationLogits(scope: Scope, { recipe, vocabulary }: NeuralModel, h: Tensor): (tree: Tensor) => Tensor {
  return relationScorer(scope.at("relations"), h, recipe.syntax.relation, vocabulary.relations.size, recipe.dropout);
}
