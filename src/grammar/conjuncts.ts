// The phrases that a conjunction joins.
import { isAlternative, laterConjuncts } from "./clauses.js";
import { ADDING_CONJUNCTIONS, LIMITING_ADVERBS, NOT, REPLACING_WORDS } from "./english.js";
import { type Phrase, withoutPreposition } from "./mentions.js";
import type { Span, Syntax } from "./syntax.js";

/** The heads of a word's conjuncts up to `last`, its own first. A list within a list is spread out. */
function conjunctHeads(syntax: Syntax, head: number, last: number): number[] {
  const later = laterConjuncts(syntax, head).filter((child) => child <= last);
  return [head, ...later.flatMap((child) => conjunctHeads(syntax, child, last))].sort((a, b) => a - b);
}

/** Where a conjunct starts, after the "not only" or "but also" before it. */
function afterCorrelative(syntax: Syntax, first: number, head: number): number {
  const isNotOnly = NOT.has(syntax.lower(first)) && LIMITING_ADVERBS.has(syntax.lower(first + 1));
  const start = first + (isNotOnly ? 2 : syntax.lower(first) === "also" ? 1 : 0);
  return Math.min(start, head);
}

/** Each conjunct with its own preposition. They may be of any class. */
export function conjunctSpans(syntax: Syntax, { first, last, head }: Phrase): Phrase[] {
  const heads = conjunctHeads(syntax, head, last);
  const starts = heads.map((own, index) => (index ? Math.max(syntax.leftEdge(own), heads[index - 1] + 1) : first));
  return heads.map((own, index) => {
    const end = index + 1 < heads.length ? starts[index + 1] - 1 : Math.min(last, syntax.rightEdge(own));
    const span = syntax.trimmed(starts[index], end);
    return { first: afterCorrelative(syntax, span.first, own), last: Math.max(span.last, own), head: own };
  });
}

/** The phrases that "and" or "or" joins in this one, or nothing if it is no coordination. Clauses are not taken apart. */
export function conjunctsOf(syntax: Syntax, phrase: Phrase): Phrase[] | undefined {
  const { first, last, head } = phrase;
  if (head === last || syntax.isVerb(head) || !laterConjuncts(syntax, head).some((child) => child <= last)) return;
  const subject = syntax.child(head, "nsubj");
  if (subject >= first && subject <= last) return;
  const spans = conjunctSpans(syntax, phrase);
  // "Everyone but Bo" is one phrase.
  const isException = ({ first }: Phrase): boolean =>
    syntax.lower(first - 1) === "but" && syntax.classOf(head) !== "adjective";
  return spans.slice(1).some(isException) ? undefined : spans.map((span) => withoutPreposition(syntax, span));
}

/** Whether all the conjuncts are meant: they are joined by "and", "as well as" or "but also". */
export function isSum(syntax: Syntax, conjuncts: readonly Phrase[]): boolean {
  const conjunctions = conjuncts.slice(1).flatMap(({ head }) => {
    const word = syntax.child(head, "cc");
    return word < 0 ? [] : [{ word, head }];
  });
  const adds = ({ word, head }: { word: number; head: number }): boolean =>
    !isAlternative(syntax, head) &&
    (syntax.matchAt(word, ADDING_CONJUNCTIONS) > 0 || syntax.lower(word + 1) === "also");
  return conjunctions.length > 0 && conjunctions.every(adds);
}

const excludes = (syntax: Syntax, word: number): boolean =>
  syntax.lower(word) === "not" && !LIMITING_ADVERBS.has(syntax.lower(word + 1));

/** Whether a word starts the second half of "Ann, not Bo", "Ann but not Bo" or "Ann rather than Bo". */
function startsExclusion(syntax: Syntax, word: number, head: number): boolean {
  const isNot =
    excludes(syntax, word) &&
    (syntax.lower(word - 1) === "," || /^[(—–]$/.test(syntax.lower(word - 1)) || syntax.tag(word - 1) === "CC");
  if (!isNot && !syntax.matchAt(word, REPLACING_WORDS)) return false;
  // The excluded phrase hangs from the head or from one of its conjuncts, and is no clause or adjective of the noun.
  let excluded = syntax.head(word);
  if (excluded < word) return excluded === head;
  for (let steps = 0; steps < 3 && syntax.head(excluded) > word; steps++) excluded = syntax.head(excluded);
  const above = syntax.head(excluded);
  const isBeside =
    above === head || (syntax.relation(above) === "conj" && syntax.head(above) === head) || above === syntax.head(head);
  return isBeside && !syntax.isVerb(excluded) && /^(?:conj|appos|nmod|obl)/.test(syntax.relation(excluded));
}

/** Where "but" stands between two of a phrase's conjuncts, or -1. */
function butIn(syntax: Syntax, { last, head }: Phrase): number {
  const conjunctions = laterConjuncts(syntax, head).map((child) => syntax.child(child, "cc"));
  return conjunctions.find((word) => word < last && syntax.lower(word) === "but") ?? -1;
}

const within = (syntax: Syntax, first: number, last: number, head: number): Phrase => {
  const span: Span = syntax.trimmed(first, last);
  return { first: Math.min(span.first, head), last: Math.max(span.last, head), head };
};

/**
 * The part of a phrase that its clause speaks of: "Ann" in "Ann, not Bo" and in "not Bo but Ann".
 * In a negated clause it is "a car" in "did not buy a car but a van".
 */
export function withoutExcluded(syntax: Syntax, phrase: Phrase, isNegated: boolean): Phrase {
  const { first, last, head } = phrase;
  if (head === last || syntax.isVerb(head) || syntax.child(head, "cop") >= first) return phrase;
  const but = butIn(syntax, phrase);
  const follows = excludes(syntax, first - 1) && (syntax.head(first - 1) === head || !isNegated);
  if (but > head && syntax.lower(but + 1) !== "also") {
    if (excludes(syntax, first) || follows) return within(syntax, but + 1, last, syntax.head(but));
    if (isNegated) return within(syntax, first, but - 1, head);
  }
  for (let word = head + 1; word < last; word++) {
    if (isNegated && syntax.lower(word) === "not") break;
    if (startsExclusion(syntax, word, head)) return within(syntax, first, word - 1, head);
  }
  return phrase;
}
