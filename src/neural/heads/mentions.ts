/** The mention head: whether a word heads a mention, its type, and all that the linker needs. N counts candidates. */
import type { EntitySettings } from "../../discourse/entities/file.js";
import { formOf, isPronoun } from "../../discourse/entities/forms.js";
import { chancesOf, type Layout, layoutOf } from "../../discourse/entities/vector.js";
import type { MentionHead } from "../../document/analysis.js";
import type { Token, Word } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { ENTITY_TYPES } from "../../document/schema.js";
import { Syntax } from "../../grammar/syntax.js";
import { linear, mlp } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import { bestClass, row } from "../../structures/best-class.js";
import { multiply, subtract } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { concat, reshape, sum } from "../../tensor/shaping.js";
import { input, type Tensor, width } from "../../tensor/tensor.js";
import { hashText, mix } from "../../text/splitter/hashing.js";

/** The widths of a word's states: all of them, and the first layer among them. */
export interface StateSizes {
  readonly all: number;
  readonly layer: number;
}

/** A sentence with its syntax, and a row of states for each word. */
export interface ReadSentence {
  readonly words: readonly Word[];
  readonly states: Float32Array;
}

const NOMINAL_TAGS = /^(?:NOUN|PROPN|PRON|NUM)$/;
const NOMINAL_RELATIONS = /^(?:nsubj|obj|iobj|obl|nmod|appos|vocative|compound$)/;
const MODIFIERS = /^(?:compound$|flat|amod)/;
const TRAIT_BITS = 10;
const TRAIT_SIZE = 64;
const TRAITS = 10;

// The head asks nothing about offsets.
const syntaxOf = (words: readonly Word[]): Syntax => new Syntax("", words as readonly Token[]);

/** [B, T, D]: the `chosen` of the encoder's `layers`, and the BiLSTM's states. */
export function mentionStates(chosen: readonly number[], layers: readonly Tensor[], h: Tensor): Tensor {
  const missing = chosen.find((depth) => depth >= layers.length);
  if (missing !== undefined)
    throw new RolecastError("invalid-recipe", `entities.layers names layer ${missing}, which the encoder lacks`);
  return concat([...chosen.map((depth) => layers[depth]), h]);
}

/** A batch's sentences, each with its share of the values of `mentionStates`. */
export function withStates(sentences: readonly (readonly Word[])[], states: Float32Array): ReadSentence[] {
  return sentences.map((words, b) => ({ words, states: row(states, b, states.length / sentences.length) }));
}

/** The words that the head is run on: about two in five. */
export function candidatesOf(words: readonly Word[]): number[] {
  const syntax = syntaxOf(words);
  return [...words.keys()].filter((word) => {
    const { pos = "", relation = "" } = words[word];
    if (relation === "punct" || relation === "det" || relation === "mark") return false;
    return NOMINAL_TAGS.test(pos) || NOMINAL_RELATIONS.test(relation) || isPronoun(formOf(syntax, word));
  });
}

/** What the tree says of a word. Trained weights depend on the order. */
function traitsOf(syntax: Syntax, word: number): (string | boolean)[] {
  const [form, parent] = [formOf(syntax, word), syntax.head(word)];
  const has = (relation: string): boolean => syntax.child(word, relation) >= 0;
  const isMain = syntax.head(parent) < 0;
  return [
    syntax.relation(word) + isMain,
    syntax.tag(word),
    form,
    isPronoun(form) && syntax.lower(word),
    has("nmod:poss") || syntax.lower(syntax.child(word, "det")),
    syntax.lower(syntax.child(word, "case")),
    syntax.classOf(parent) + syntax.relation(word),
    syntax.relation(parent),
    `${has("cop")}${has("conj")}${has("appos")}`,
    `${has("acl")}${has("nummod")}${has("amod")}${has("flat")}`,
  ];
}

/** Writes a word's states, and after them the mean of its modifiers' first layer: "Ms" tells of "Ms Ortiz". */
function writeRow(
  to: Float32Array,
  syntax: Syntax,
  word: number,
  states: Float32Array,
  { all, layer }: StateSizes,
): void {
  to.set(states.subarray(word * all, (word + 1) * all));
  const modifiers = syntax.children(word).filter((child) => MODIFIERS.test(syntax.relation(child)));
  const share = 1 / modifiers.length;
  for (const modifier of modifiers) for (let k = 0; k < layer; k++) to[all + k] += share * states[modifier * all + k];
}

/** The head's input for each sentence's `candidates`. */
export function mentionInputs(
  sentences: readonly ReadSentence[],
  candidates: readonly (readonly number[])[],
  sizes: StateSizes,
): Batch {
  const N = candidates.reduce((count, { length }) => count + length, 0);
  const length = sizes.all + sizes.layer;
  const [mentionRows, mentionTraits] = [new Float32Array(N * length), new Int32Array(N * TRAITS)];
  let n = 0;
  for (const [sentence, { words, states }] of sentences.entries()) {
    const syntax = syntaxOf(words);
    for (const word of candidates[sentence]) {
      writeRow(mentionRows.subarray(n * length), syntax, word, states, sizes);
      for (const [at, trait] of traitsOf(syntax, word).entries())
        mentionTraits[n * TRAITS + at] = mix(mix(hashText(`${trait}`), at), 0) >>> (32 - TRAIT_BITS);
      n++;
    }
  }
  return { sizes: { N }, values: { mentionRows, mentionTraits } };
}

export const mentionRows = ({ all, layer }: StateSizes): Tensor => input("mentionRows", ["N", all + layer]);

/** The parameters that bring each input to mean 0 and deviation 1. They are measured, not learnt. */
export const [CENTRE, SPREAD] = ["mentions.centre", "mentions.spread"] as const;

/** From `rows` [N, D] to the vectors of discourse/entities/vector.ts. */
export function mentionVectors(root: Scope, { hidden, size }: EntitySettings, rows: Tensor, dropout = 0): Tensor {
  const scope = root.at("mentions");
  const centred = subtract(rows, root.parameter(CENTRE, [width(rows)], { fill: 0 }));
  const standard = multiply(centred, root.parameter(SPREAD, [width(rows)], { fill: 1 }));
  const traits = scope.embedding("traits", [2 ** TRAIT_BITS, TRAIT_SIZE], "mentionTraits", ["N", TRAITS], 0.3);
  const x = concat([scope.dropout(standard, dropout), reshape(sum(traits, [1]), ["N", TRAIT_SIZE])]);
  const states = mlp(scope.at("hidden"), x, hidden, dropout / 2);
  return linear(scope.at("output"), states, layoutOf(size).length, { deviation: 0.3 * hidden ** -0.5 });
}

/** The last of the titles that a name begins with, or -1. */
function lastTitle(words: readonly Word[], head: number, isTitle: (word: number) => boolean): number {
  let word = head;
  while (isTitle(word) && words[word + 1]?.head === head && words[word + 1].relation?.startsWith("flat")) word++;
  while (word > head || (word > 0 && words[word - 1].head === head)) if (isTitle(--word)) return word;
  return -1;
}

/** Of a sentence's `candidates`, whose rows `vectors` starts with, those that more likely than not head a mention. */
export function decodeMentions(
  { length, types, title }: Layout,
  words: readonly Word[],
  candidates: readonly number[],
  vectors: Float32Array,
): MentionHead[] {
  const isTitle = (word: number): boolean => {
    const at = candidates.indexOf(word);
    return at >= 0 && vectors[at * length + title + 1] > vectors[at * length + title];
  };
  return candidates.flatMap((head, at) => {
    const own = row(vectors, at, length);
    if (chancesOf(own, types, 1 + ENTITY_TYPES.length)[0] > 0.5) return [];
    const vector = new Float32Array(length + 1);
    vector.set(own);
    vector[length] = lastTitle(words, head, isTitle);
    return { head, type: ENTITY_TYPES[bestClass(own.subarray(types + 1, types + 1 + ENTITY_TYPES.length))], vector };
  });
}
