/** What the mention head says of a word, as one row of numbers. The linker reads nothing else of the network. */
import { ENTITY_TYPES } from "../../document/schema.js";

/** The third-person pronouns that may stand for an entity. */
export const AGREEMENTS = ["he", "she", "it", "they"] as const;

/** The parts of a row in order, with their lengths. `size` is the linker's. */
export const partsOf = (size: number) =>
  ({
    /** Logits: no mention, then each type. */
    types: 1 + ENTITY_TYPES.length,
    /** Logits: a description, a name. */
    named: 2,
    /** Logits: no title, a title such as "Senator" before a name. */
    title: 2,
    /** Logits of `AGREEMENTS`. */
    agreement: AGREEMENTS.length,
    /** The score of having no antecedent. */
    fresh: 1,
    /** A pair's score holds the product of the later mention's query and the earlier one's key. */
    query: size,
    key: size,
    /** Each side's share of the pair's hidden layer. */
    later: size,
    earlier: size,
  }) as const;

export type Part = keyof ReturnType<typeof partsOf>;
/** Where each part starts, and the row's length. A mention's vector has one more number: its name's last title, or -1. */
export type Layout = Readonly<Record<Part | "length" | "size", number>>;

export function layoutOf(size: number): Layout {
  let length = 0;
  const starts = Object.entries(partsOf(size)).map(([part, own]) => {
    length += own;
    return [part, length - own];
  });
  return { ...Object.fromEntries(starts), length, size };
}

/** The softmax of so many logits from `start` on. */
export function chancesOf(logits: ArrayLike<number>, start: number, count: number): number[] {
  let [top, sum] = [Number.NEGATIVE_INFINITY, 0];
  for (let at = start; at < start + count; at++) top = Math.max(top, logits[at]);
  const chances: number[] = [];
  for (let at = 0; at < count; at++) sum += chances[chances.push(Math.exp(logits[start + at] - top)) - 1];
  for (let at = 0; at < count; at++) chances[at] /= sum;
  return chances;
}
