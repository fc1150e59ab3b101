/** What the text says of a mention and an earlier one. Trained weights depend on the order of the values here. */
import type { Placed } from "./antecedents.js";
import { isPronoun } from "./forms.js";
import type { Mention } from "./mentions.js";

/** Gives the number of the `steps` that a count has reached. */
function stepped(...steps: number[]): (count: number) => number {
  const last = steps[steps.length - 1];
  const table = Uint8Array.from({ length: last + 1 }, (_, count) => steps.filter((step) => step <= count).length);
  return (count) => table[Math.min(count, last)];
}

const rankStep = stepped(1, 2, 3, 4, 6, 8, 12, 16, 24, 32);
const sentenceStep = stepped(1, 2, 3, 5, 9, 20);
const repeatStep = stepped(1, 2, 4, 8);

function shared(some: readonly number[], others: readonly number[]): number {
  let count = 0;
  for (let at = 0; at < some.length; at++) if (others.includes(some[at])) count++;
  return count;
}

/** Apart, equal, fewer, more, or crossing. */
function overlap(later: readonly number[], earlier: readonly number[]): number {
  const count = shared(later, earlier);
  if (count === 0) return 0;
  if (count === later.length) return count >= earlier.length ? 1 : 2;
  return count >= earlier.length ? 3 : 4;
}

const abbreviates = (short: Mention, long: Mention): boolean =>
  short.word === long.initials || short.lemma === long.initials;

function headMatch(later: Mention, earlier: Mention): number {
  if (isPronoun(earlier.form)) return later.form === earlier.form ? 1 : isPronoun(later.form) ? 2 : 3;
  if (isPronoun(later.form)) return 4;
  if (later.word === earlier.word) return 5;
  if (later.lemma === earlier.lemma) return 6;
  if (abbreviates(later, earlier) || abbreviates(earlier, later)) return 7;
  return earlier.core.includes(later.word) ? 8 : later.core.includes(earlier.word) ? 9 : 0;
}

/** How two mentions of one sentence stand in its tree. */
function tie({ syntax, head }: Mention, earlier: Mention): number {
  const [parent, other] = [syntax.head(head), syntax.head(earlier.head)];
  const isSubject = syntax.relation(earlier.head).startsWith("nsubj");
  if (parent === earlier.head) return syntax.relation(head) === "appos" ? 0 : syntax.relation(head) === "conj" ? 1 : 2;
  if (other === head) return isSubject ? 3 : 4;
  if (parent === other) return isSubject ? 5 : 6;
  for (let above = parent, depth = 0; above >= 0 && depth < 8; above = syntax.head(above), depth++) {
    if (above === earlier.head) return 7;
    if (above === other) return !isSubject ? 8 : depth === 1 ? 9 : 10;
  }
  return 11;
}

/** Whether two mentions of different sentences have one place in them. */
function parallel(later: Mention, earlier: Mention): number {
  const governor = ({ syntax, head }: Mention): string | undefined => syntax.tokens[syntax.head(head)]?.lemma;
  const isAlike = later.syntax.relation(later.head) === earlier.syntax.relation(earlier.head);
  return Number(isAlike) + 2 * Number(governor(later) === governor(earlier));
}

function quoted({ quotation: later }: Mention, { quotation: earlier }: Mention): number {
  if (!later) return earlier ? 1 : 0;
  return !earlier ? 2 : later === earlier ? 3 : 4;
}

function turns({ turn, answers }: Mention, { turn: earlier }: Mention): number {
  if (!turn || !earlier) return 0;
  if (turn.speaker.text === earlier.speaker.text) return turn === earlier ? 1 : 2;
  return answers?.speaker.text === earlier.speaker.text ? 3 : 4;
}

/** How many values each feature has, in the order in which `pairFeatures` writes them. */
const VALUES = [11, 14, 10, 5, 5, 16, 5, 5, 11, 12];
export const PAIR_FEATURES: number = VALUES.length;
export const PAIR_VALUES: number = VALUES.reduce((a, b) => a + b);
const FIRSTS = VALUES.map((_, feature) => VALUES.slice(0, feature).reduce((a, b) => a + b, 0));

/** `PAIR_FEATURES` numbers below `PAIR_VALUES` for each of a mention's antecedents, which come nearest first. */
export function pairFeatures(later: Mention, antecedents: readonly Placed<unknown>[]): Uint8Array {
  const features = new Uint8Array(antecedents.length * PAIR_FEATURES);
  // What stands between the two.
  let [alike, names] = [0, 0];
  for (let rank = 0, at = 0; rank < antecedents.length; rank++, at += PAIR_FEATURES) {
    const { mention: earlier, number, repeats, isRepeated } = antecedents[rank];
    const sentences = later.sentenceNumber - earlier.sentenceNumber;
    features[at] = rankStep(antecedents[0].number - number);
    features[at + 1] = 2 * sentenceStep(sentences) + Number(later.paragraph === earlier.paragraph);
    features[at + 2] = headMatch(later, earlier);
    features[at + 3] = overlap(later.core, earlier.core);
    features[at + 4] = overlap(later.words, earlier.words);
    features[at + 5] = sentences === 0 ? tie(later, earlier) : 12 + parallel(later, earlier);
    features[at + 6] = quoted(later, earlier);
    features[at + 7] = turns(later, earlier);
    features[at + 8] = earlier.isGroup ? 10 : 2 * repeatStep(repeats) + Number(isRepeated);
    features[at + 9] = 4 * Math.min(alike, 2) + Math.min(names, 3);
    for (let feature = 0; feature < PAIR_FEATURES; feature++) features[at + feature] += FIRSTS[feature];
    if (earlier.lemma === later.lemma) alike++;
    if (earlier.form === "name") names++;
  }
  return features;
}
