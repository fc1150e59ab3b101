/**
 * Sentences as the networks' inputs. Axes: B sentences, T words, P predicates, M candidate senses,
 * U distinct words.
 */
import type { Analysis } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { IGNORED, IMPOSSIBLE } from "../layers/loss.js";
import { type Candidate, Evidence } from "../lexicon/inventory.js";
import type { Labels } from "../lexicon/labels.js";
import { lemmaRule, tagOf } from "../lexicon/lemmas.js";
import type { Batch } from "../tensor/program.js";
import { SPELLING_FEATURES, spellingOf } from "./encoders/spelling.js";
import { pieceBatch } from "./encoders/transformer.js";
import type { NeuralModel } from "./model.js";
import { positionValues } from "./parser.js";
import { inputTag, roleLabels } from "./vocabulary.js";

type Sentences = readonly (readonly Word[])[];

/** A predicate in a batch. */
export interface Site {
  readonly sentence: number;
  readonly predicate: number;
  readonly candidates: readonly Candidate[];
}

export const Boundary = { outside: 0, begin: 1, inside: 2 } as const;
/** The inventory's kinds of evidence, and one for a lemma's most frequent roleset. */
export const EVIDENCE_KINDS = Object.keys(Evidence).length + 1;
/** A word is spelt by so many windows of three characters: its first and its last. */
export const [WINDOWS, WINDOW] = [10, 3];

export function joinBatches(...parts: readonly Partial<Batch>[]): Batch {
  return {
    sizes: Object.assign({}, ...parts.map(({ sizes }) => sizes)),
    values: Object.assign({}, ...parts.map(({ values }) => values)),
  };
}

/** Groups items of about one length: a group holds about `budget` positions, of which at most `mostPadding` are padding. */
export function groupByLength<Item>(
  items: readonly Item[],
  lengthOf: (item: Item) => number,
  budget: number,
  mostPadding: number = Number.POSITIVE_INFINITY,
): Item[][] {
  const groups: Item[][] = [[]];
  let filled = 0;
  for (const { item, length } of items
    .map((item) => ({ item, length: lengthOf(item) }))
    .sort((a, b) => a.length - b.length)) {
    if (groups[groups.length - 1].length * length - filled > mostPadding) groups.push([]);
    const group = groups[groups.length - 1];
    filled = group.length === 0 ? length : filled + length;
    if (group.push(item) * length >= budget) groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

/** A padded matrix with one id for each item of each list. */
export function idGrid<Item>(
  lists: readonly (readonly Item[])[],
  columns: number,
  idOf: (item: Item, index: number, list: number) => number,
  padding = 0,
): Int32Array {
  const ids = new Int32Array(lists.length * columns).fill(padding);
  for (const [list, items] of lists.entries()) {
    for (let index = 0; index < items.length; index++) ids[list * columns + index] = idOf(items[index], index, list);
  }
  return ids;
}

function characterWindows(word: string, characters: Labels): number[] {
  const edge = characters.size;
  const ids = [edge, ...Array.from(word, (character) => characters.id(character)), edge];
  const count = Math.max(1, ids.length - WINDOW + 1);
  return Array.from({ length: WINDOWS }, (_, window) => {
    const start = window < WINDOWS / 2 ? Math.min(window, count - 1) : Math.max(0, count - WINDOWS + window);
    return [ids[start], ids[start + 1], ids[start + 2] ?? edge];
  }).flat();
}

export function wordBatch({ vocabulary, pieces, recipe }: NeuralModel, sentences: Sentences): Batch {
  const T = Math.max(...sentences.map((words) => words.length));
  const grid = (idOf: (word: Word) => number): Int32Array => idGrid(sentences, T, idOf);
  const values: Record<string, Int32Array | Float32Array> = {
    lengths: Int32Array.from(sentences, (words) => words.length),
    mask: new Float32Array(grid(() => 1)),
  };
  if (pieces) {
    const spelt = sentences.map((words) => words.flatMap(({ text }) => spellingOf(text)));
    values.spellings = idGrid(spelt, T * SPELLING_FEATURES, (feature) => vocabulary.spellings.id(feature));
    return joinBatches(pieceBatch(sentences, pieces), { values }, { values: positionValues(T) });
  }
  values.words = grid(({ text }) => vocabulary.words.id(text.toLowerCase()));
  values.tags = grid((word) => vocabulary.tags.id(inputTag(word)));
  values.relations = grid(({ relation }) => vocabulary.relations.id(relation));
  const listed = vocabulary.vectors?.words;
  if (listed) values.vectors = grid(({ text }) => listed.id(text) || listed.id(text.toLowerCase()));
  const distinct = new Map<string, number>();
  if (recipe.input.characters > 0) {
    values.distinct = grid(({ text }) => distinct.get(text) ?? distinct.set(text, distinct.size).size - 1);
    values.characters = Int32Array.from(
      [...distinct.keys()].flatMap((text) => characterWindows(text, vocabulary.spellings)),
    );
  }
  return { sizes: { B: sentences.length, T, U: distinct.size }, values };
}

export function sitesOf(
  { inventory }: NeuralModel,
  sentences: Sentences,
  predicates: readonly (readonly number[])[],
): Site[] {
  return sentences.flatMap((words, sentence) =>
    predicates[sentence].map((predicate) => ({
      sentence,
      predicate,
      candidates: inventory.candidates(words, predicate),
    })),
  );
}

export function siteBatch({ vocabulary }: NeuralModel, words: Batch, sites: readonly Site[]): Batch {
  const lists = sites.map(({ candidates }) => candidates);
  const M = lists.reduce((most, { length }) => Math.max(most, length), 1);
  const perSite = (value: (site: Site) => number): Int32Array => Int32Array.from(sites, value);
  const kindOf = ({ evidence }: Candidate, rank: number): number =>
    rank === 0 && evidence === Evidence.training ? EVIDENCE_KINDS - 1 : evidence;
  const values = {
    sentence: perSite(({ sentence }) => sentence),
    predicate: perSite(({ predicate }) => predicate),
    position: perSite(({ sentence, predicate }) => sentence * words.sizes.T + predicate),
    siteLengths: perSite(({ sentence }) => words.values.lengths[sentence]),
    senses: idGrid(lists, M, ({ roleset }) => vocabulary.senses.id(roleset)),
    evidence: idGrid(lists, M, kindOf),
    sensePadding: new Float32Array(idGrid(lists, M, () => 0, IMPOSSIBLE)),
  };
  return joinBatches(words, { sizes: { P: sites.length, M }, values });
}

/** The inputs and the gold labels of some training sentences. */
export function trainingBatch(model: NeuralModel, examples: readonly Analysis[]): Batch {
  const { vocabulary } = model;
  const sentences = examples.map(({ words }) => words);
  const frames = examples.flatMap((example) => example.frames);
  const predicates = examples.map((example) => example.frames.map(({ predicate }) => predicate));
  const sites = sitesOf(model, sentences, predicates);
  // The runtime wants no empty axis; no loss counts this stand-in.
  if (sites.length === 0) sites.push({ sentence: 0, predicate: 0, candidates: [] });
  const batch = siteBatch(model, wordBatch(model, sentences), sites);
  const { T, P } = batch.sizes;

  const [goldRoles, goldBoundaries] = [0, 1].map(() => new Int32Array(P * T).fill(IGNORED));
  const goldSenses = new Int32Array(P).fill(IGNORED);
  for (const [p, frame] of frames.entries()) {
    const [start, end] = [p * T, p * T + sentences[sites[p].sentence].length];
    goldSenses[p] = sites[p].candidates.findIndex(({ roleset }) => roleset === frame.roleset);
    goldRoles.fill(0, start, end);
    for (const [head, label] of roleLabels(frame)) goldRoles[start + head] = vocabulary.roles.id(label);
    if (frame.phrases) goldBoundaries.fill(Boundary.outside, start, end);
    for (const [first, last] of frame.phrases ?? []) {
      goldBoundaries.fill(Boundary.inside, start + first, start + last + 1)[start + first] = Boundary.begin;
    }
  }
  const gold = (idOf: (word: Word, index: number, sentence: number) => number): Int32Array =>
    idGrid(sentences, T, idOf, IGNORED);
  const syntax = model.pieces && {
    goldTags: gold((word) => vocabulary.tags.id(tagOf(word)) || IGNORED),
    goldLemmas: gold((word) => vocabulary.lemmaRules.id(lemmaRule(word)) || IGNORED),
    goldHeads: gold(({ head }, index) => (head === null ? index : (head ?? IGNORED))),
    goldRelations: gold(({ relation }) => vocabulary.relations.id(relation) || IGNORED),
    goldPredicates: gold((_, index, sentence) => Number(predicates[sentence].includes(index))),
  };
  return joinBatches(batch, { values: { goldRoles, goldSenses, goldBoundaries, ...syntax } });
}
