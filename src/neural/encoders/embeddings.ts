/** Embeddings of words, characters, tags and relations. U counts a batch's distinct words. */
import type { Word } from "../../document/document.js";
import { linear } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import type { Labels } from "../../lexicon/labels.js";
import { tanh } from "../../tensor/activations.js";
import { gather, maximum } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { concat, reshape } from "../../tensor/shaping.js";
import { input, type Tensor } from "../../tensor/tensor.js";
import { idGrid, longest, type Sentences, WORDS } from "../batches.js";
import type { NeuralRecipe } from "../recipe.js";
import { inputTag, type Vocabulary } from "../vocabulary.js";
import type { WordEncoder } from "./encoder.js";

const CHARACTER_SIZE = 24;
/** A word is spelt by so many windows of three characters: its first and its last. */
const [WINDOWS, WINDOW] = [10, 3];

function characterWindows(word: string, characters: Labels): number[] {
  const edge = characters.size;
  const ids = [edge, ...Array.from(word, (character) => characters.id(character)), edge];
  const count = Math.max(1, ids.length - WINDOW + 1);
  return Array.from({ length: WINDOWS }, (_, window) => {
    const start = window < WINDOWS / 2 ? Math.min(window, count - 1) : Math.max(0, count - WINDOWS + window);
    return [ids[start], ids[start + 1], ids[start + 2] ?? edge];
  }).flat();
}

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

export class EmbeddingEncoder implements WordEncoder {
  readonly files: ReadonlyMap<string, Uint8Array> = new Map();
  readonly capacity: number = Number.POSITIVE_INFINITY;

  constructor(
    private readonly sizes: NeuralRecipe["input"],
    private readonly vocabulary: Vocabulary,
  ) {}

  length(words: readonly Word[]): number {
    return words.length;
  }

  inputs(sentences: Sentences): Batch {
    const { words, tags, relations, vectors, spellings } = this.vocabulary;
    const grid = (idOf: (word: Word) => number): Int32Array => idGrid(sentences, longest(sentences), idOf);
    const values: Record<string, Int32Array> = {
      words: grid(({ text }) => words.id(text.toLowerCase())),
      tags: grid((word) => tags.id(inputTag(word))),
      relations: grid(({ relation }) => relations.id(relation)),
    };
    if (vectors) values.vectors = grid(({ text }) => vectors.words.id(text) || vectors.words.id(text.toLowerCase()));
    const distinct = new Map<string, number>();
    if (this.sizes.characters > 0) {
      values.distinct = grid(({ text }) => distinct.get(text) ?? distinct.set(text, distinct.size).size - 1);
      values.characters = Int32Array.from([...distinct.keys()].flatMap((text) => characterWindows(text, spellings)));
    }
    return { sizes: { U: distinct.size }, values };
  }

  encode(scope: Scope): ReturnType<WordEncoder["encode"]> {
    const { words, tags, relations, vectors, spellings } = this.vocabulary;
    const { word, tag, relation, characters } = this.sizes;
    const table = (name: string, count: number, size: number, deviation: number): Tensor[] =>
      size > 0 ? [scope.embedding(name, [count, size], name, WORDS, deviation)] : [];
    const x = concat([
      ...table("words", words.size, word, 0.2),
      ...(vectors ? table("vectors", vectors.words.size, vectors.size, 0) : []),
      ...(characters > 0 ? [characterEncoder(scope, spellings.size, characters)] : []),
      ...table("relations", relations.size, relation, 1),
      ...table("tags", tags.size, tag, 0.7),
    ]);
    return { x, layers: [] };
  }
}
