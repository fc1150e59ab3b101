/** Which earlier entity a mention belongs to, and how surely. */
import {
  DISTINGUISHING_WORDS,
  LIMITING_ADVERBS,
  NEGATIVE_ADVERBS,
  NEGATIVE_DETERMINERS,
} from "../../grammar/english.js";
import type { Placed } from "./antecedents.js";
import { type Form, isParticipant, isPronoun } from "./forms.js";
import { hashWord } from "./mentions.js";
import type { Reading } from "./reading.js";
import type { Referent } from "./referent.js";
import { chancesOf } from "./vector.js";

/** A mention with its entity. */
export interface Link {
  readonly reading: Reading;
  referent: Referent;
  /** Absent on an entity's first mention. */
  confidence?: number;
}

/** The mentions whose confidences are calibrated together. */
export type Sort = "heOrShe" | "itOrThey" | "participant" | "pointer" | "name" | "noun";

/** Below this confidence a mention stays unlinked: a wrong name is worse than none. */
export const LEAST_CONFIDENCE: Readonly<Record<Sort, number>> = {
  heOrShe: 0.55,
  itOrThey: 0.58,
  participant: 0.2,
  pointer: 0.4,
  name: 0.5,
  noun: 0.35,
};

export interface Choice {
  readonly referent: Referent;
  readonly sort: Sort;
  /** What the confidence is a logistic function of. The first is the logit of the linker's own chance. */
  readonly evidence: readonly number[];
}

export function sortOf(form: Form): Sort {
  if (form === "he" || form === "she") return "heOrShe";
  if (form === "it" || form === "they") return "itOrThey";
  if (form === "name" || form === "pointer") return form;
  return isParticipant(form) ? "participant" : "noun";
}

/** "Bo, known as Red" and "I am Ann" give an entity a name that is unlike its others. */
function isEquated({ mention: { syntax, head } }: Reading, { mention: earlier }: Reading): boolean {
  if (syntax !== earlier.syntax) return false;
  const isApposed = syntax.head(head) === earlier.head && syntax.relation(head) === "appos";
  return isApposed || (syntax.head(earlier.head) === head && syntax.relation(earlier.head) === "nsubj");
}

/** "Ann is not a nurse". */
function isDenied({ mention: { syntax, head } }: Reading): boolean {
  const isNegation = (word: number): boolean =>
    NEGATIVE_ADVERBS.has(syntax.lower(word)) || NEGATIVE_DETERMINERS.has(syntax.lower(word));
  return syntax.children(head).some((word) => isNegation(word) && !LIMITING_ADVERBS.has(syntax.lower(word + 1)));
}

/** "The deputy mayor" after "Mayor Lind". */
function isDistinguished({ mention: { syntax, first, head, word } }: Reading, { mention: earlier }: Reading): boolean {
  for (let at = first; at < head && earlier.words.includes(word); at++)
    if (DISTINGUISHING_WORDS.has(syntax.lower(at)) && !earlier.words.includes(hashWord(syntax.lower(at)))) return true;
  return false;
}

function mayJoin(reading: Reading, earlier: Link, speaker?: Referent): boolean {
  const [{ form }, referent] = [reading.mention, earlier.referent.whole];
  if (form === "i" && earlier.reading.mention.quotation) return false;
  // Nobody is "you" or "he" to themselves, but a firm says "we".
  if (referent === speaker && (form === "you" || form === "he" || form === "she")) return false;
  if (isPronoun(form)) return referent.takesPronoun(form);
  if (isEquated(reading, earlier.reading)) return !isDenied(reading);
  if (isDistinguished(reading, earlier.reading)) return false;
  return referent.takesSex(reading) && (!reading.name || referent.takesName(reading.name));
}

const EDGE = 1e-3;
const logit = (p: number): number => Math.log((p + EDGE) / (1 - p + EDGE));
/** An antecedent less likely than this changes nothing. */
const NEGLIGIBLE = 1e-3;
/** "Ann and Bo" has the vector of "Ann", which suits "they" too little. */
const GROUP_BONUS = 2.5;

/** The likeliest entity among those that can take the mention. `scores` end with that of having no antecedent. */
export function choose(
  reading: Reading,
  antecedents: readonly Placed<Link>[],
  scores: Float32Array,
  speaker?: Referent,
): Choice | undefined {
  for (const [at, { mention }] of antecedents.entries())
    if (mention.isGroup && reading.mention.form === "they") scores[at] += GROUP_BONUS;
  const chances = chancesOf(scores, 0, scores.length);
  const sums: { referent: Referent; chance: number; sure: number }[] = [];
  let barred = 0;
  for (const [at, { own }] of antecedents.entries()) {
    if (chances[at] < NEGLIGIBLE) continue;
    if (!mayJoin(reading, own, speaker)) {
      barred += chances[at];
      continue;
    }
    const referent = own.referent.whole;
    const sum = sums.find((one) => one.referent === referent) ?? sums[sums.push({ referent, chance: 0, sure: 0 }) - 1];
    sum.chance += chances[at];
    sum.sure += chances[at] * (own.confidence ?? 1);
  }
  if (sums.length === 0) return undefined;
  const { referent, chance, sure } = sums.reduce((best, sum) => (sum.chance > best.chance ? sum : best));
  const { form } = reading.mention;
  const evidence = [
    logit(Math.min(1, chance / (1 - barred))),
    1,
    barred,
    2 * (1 - sure / chance),
    1 - referent.agrees(form),
    Number(referent.hasPronoun(form)),
    // Scaled, so that the prior lets these rare signs count.
    4 * reading.doubt,
    4 * (referent.main?.doubt ?? 0),
  ];
  return { referent, sort: sortOf(form), evidence };
}

/** Without weights, the linker's own chance. */
export function confidenceOf({ evidence }: Choice, weights: readonly number[] = [1]): number {
  return 1 / (1 + Math.exp(-weights.reduce((sum, weight, at) => sum + weight * evidence[at], 0)));
}
