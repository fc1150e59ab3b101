/**
 * Sentences and predicates as a network's inputs. Axes: B sentences, T words, P predicates, M candidate senses.
 * Q counts the predicates that get a sense, where that is more than get roles.
 */
import type { Word } from "../document/document.js";
import type { Extent } from "../layers/lstm.js";
import type { Candidate } from "../lexicon/inventory.js";
import { gather } from "../tensor/arithmetic.js";
import type { Batch } from "../tensor/program.js";
import { flatten } from "../tensor/shaping.js";
import { input, type Tensor } from "../tensor/tensor.js";

export type Sentences = readonly (readonly Word[])[];

/** A predicate in a batch. */
export interface Predicate {
  readonly sentence: number;
  readonly word: number;
  readonly candidates: readonly Candidate[];
}

export const WORDS = ["B", "T"] as const;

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

export const longest = (lists: readonly (readonly unknown[])[]): number =>
  lists.reduce((most, { length }) => Math.max(most, length), 1);

export function extentInputs(sentences: Sentences): Batch {
  const T = longest(sentences);
  const lengths = Int32Array.from(sentences, (words) => words.length);
  const mask = new Float32Array(idGrid(sentences, T, () => 1));
  return { sizes: { B: sentences.length, T }, values: { lengths, mask } };
}

export const sentenceExtent = (): Extent => ({ lengths: input("lengths", ["B"], "int32"), mask: input("mask", WORDS) });

/** Where the predicates stand. Those at the indices `withRoles` make the axis P, and all make Q. */
export function predicateInputs(
  { sizes, values }: Batch,
  all: readonly Predicate[],
  withRoles: readonly number[],
): Batch {
  const ids = (predicates: readonly Predicate[], id: (predicate: Predicate) => number): Int32Array =>
    Int32Array.from(predicates.map(id));
  const position = ({ sentence, word }: Predicate): number => sentence * sizes.T + word;
  const chosen = withRoles.map((index) => all[index]);
  return {
    sizes: { P: chosen.length, Q: all.length },
    values: {
      withRoles: Int32Array.from(withRoles),
      sensePosition: ids(all, position),
      position: ids(chosen, position),
      sentence: ids(chosen, ({ sentence }) => sentence),
      predicate: ids(chosen, ({ word }) => word),
      predicateLengths: ids(chosen, ({ sentence }) => values.lengths[sentence]),
    },
  };
}

/** From [B, T, ...] to each predicate's own sentence [P, T, ...]. */
export const ownSentence = (x: Tensor): Tensor => gather(x, input("sentence", ["P"], "int32"));
/** From [B, T, D] to each predicate's own word [P, D]. */
export const ownWord = (x: Tensor): Tensor => gather(flatten(x), input("position", ["P"], "int32"));
/** From [Q, ...] to [P, ...]. */
export const thoseWithRoles = (x: Tensor): Tensor => gather(x, input("withRoles", ["P"], "int32"));
