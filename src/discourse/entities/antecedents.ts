/** The earlier mentions that one is compared with. Their number is bounded, so linking takes linear time. */
import { isPronoun } from "./forms.js";
import type { Mention } from "./mentions.js";

export const MOST_ANTECEDENTS = 48;
const RECENT = { pronoun: 32, other: 16 };
/** The last mentions with the same head, and with another word in common. */
const [SAME_HEAD, SAME_WORD] = [5, 2];
/** Names and subjects, each wording once. */
const PROMINENT = 14;
/** Past so many words, those longest unused are forgotten. */
const MOST_WORDS = 20_000;

/** A mention in its place among the others. `Own` is what the user of the list keeps with it. */
export interface Placed<Own> {
  readonly mention: Mention;
  readonly own: Own;
  readonly number: number;
  /** How many before it had its lemma. */
  readonly repeats: number;
  /** Set once a later one has. */
  isRepeated: boolean;
}

function keepLast<Item>(list: Item[], item: Item, most: number): void {
  if (list.push(item) > most) list.shift();
}

export class Antecedents<Own> {
  private count = 0;
  private readonly recent: Placed<Own>[] = [];
  private readonly prominent: Placed<Own>[] = [];
  /** The words in use, and those of the time before. */
  private byWord = [new Map<number, Placed<Own>[]>(), new Map<number, Placed<Own>[]>()];

  /** The nearest first. */
  of(mention: Mention): Placed<Own>[] {
    const isShort = isPronoun(mention.form);
    const found = new Set(this.recent.slice(isShort ? 0 : -RECENT.other));
    const take = (from: readonly Placed<Own>[], most: number): void => {
      for (let at = from.length - 1; at >= Math.max(0, from.length - most) && found.size < MOST_ANTECEDENTS; at--)
        found.add(from[at]);
    };
    take(this.withWord(mention.lemma), SAME_HEAD);
    for (const word of mention.core) take(this.withWord(word), SAME_WORD);
    if (mention.initials !== undefined) take(this.withWord(mention.initials), SAME_WORD);
    take(this.withWord(wholeOf(mention)), 1);
    take(this.prominent, PROMINENT);
    return [...found].sort((a, b) => b.number - a.number);
  }

  add(mention: Mention, own: Own): void {
    const { lemma, core, initials, form, syntax, head, isGroup } = mention;
    const same = isGroup ? undefined : this.withWord(lemma).findLast((other) => other.mention.lemma === lemma);
    if (same) same.isRepeated = true;
    const placed = { mention, own, number: this.count++, repeats: same ? same.repeats + 1 : 0, isRepeated: false };
    keepLast(this.recent, placed, RECENT.pronoun);
    if (isGroup) return;
    for (const word of new Set([lemma, ...core, initials ?? lemma, wholeOf(mention)])) this.file(word, placed);
    if (form !== "name" && (isPronoun(form) || !syntax.relation(head).startsWith("nsubj"))) return;
    const older = this.prominent.findIndex((other) => other.mention.lemma === lemma);
    if (older >= 0) this.prominent.splice(older, 1);
    keepLast(this.prominent, placed, PROMINENT);
  }

  private withWord(word: number): Placed<Own>[] {
    return this.byWord[0].get(word) ?? this.byWord[1].get(word) ?? [];
  }

  private file(word: number, placed: Placed<Own>): void {
    const list = this.withWord(word);
    keepLast(list, placed, SAME_HEAD);
    if (this.byWord[0].set(word, list).size >= MOST_WORDS) this.byWord = [new Map(), this.byWord[0]];
  }
}

/** One hash for all of a mention's words. */
const wholeOf = ({ words }: Mention): number => words.reduce((hash, word) => (Math.imul(hash, 31) + word) >> 1, 1);
