import type { Excerpt } from "../document/document.js";
import type { Span, Syntax } from "./syntax.js";

/** A run of words and the one that heads it. */
export interface Phrase extends Span {
  readonly head: number;
}

/** Whether a word at the start of a phrase is a preposition, or part of one. "to" in "to pay" and "that" are none. */
function introduces(syntax: Syntax, word: number, { first, head }: Phrase): boolean {
  if (!syntax.hasTree) {
    if (syntax.classOf(word) !== "preposition" || syntax.lower(word) === "that") return false;
    return syntax.lower(word) !== "to" || !syntax.tag(word + 1).startsWith("VB") || syntax.tag(word + 1) === "VBG";
  }
  const relation = syntax.relation(word);
  if (relation === "fixed") return word > first;
  if (relation === "case") return word !== head && (syntax.head(word) === head || !syntax.isVerb(head));
  const marksGerund = relation === "mark" && syntax.head(word) === head && syntax.tag(head) === "VBG";
  return marksGerund && syntax.child(head, "nsubj") < 0;
}

/** A corpus of spans gives no heads. The last word of the first run of nouns stands in: "hope" in "his hope in peace". */
function headByTags(syntax: Syntax, first: number, last: number): number {
  const isNoun = (word: number): boolean => syntax.classOf(word) === "noun" || syntax.classOf(word) === "name";
  for (let word = first; word < last; word++) {
    if (isNoun(word) && !isNoun(word + 1) && syntax.tag(word + 1) !== "POS") return word;
  }
  return last;
}

/** Where a phrase's postpositions begin, or one past its end: "に" in "学校に". */
function postpositionStart(syntax: Syntax, { last, head }: Phrase): number {
  let word = last;
  while (word > head && syntax.relation(word) === "fixed") word--;
  const follows = word > head && syntax.relation(word) === "case" && syntax.head(word) === head;
  return follows && syntax.classOf(word) === "preposition"
    ? postpositionStart(syntax, { first: head, last: word - 1, head })
    : last + 1;
}

/** The words that tie a phrase to its predicate, before it and after it. Empty if there are none. */
export function prepositionOf(syntax: Syntax, phrase: Phrase, bare: Phrase): string {
  const before = { first: phrase.first, last: bare.first - 1 };
  const after = { first: postpositionStart(syntax, phrase), last: phrase.last };
  const parts = [before, after].filter(({ first, last }) => first <= last);
  return parts.map(({ first, last }) => syntax.words(first, last)).join(" … ");
}

/** A phrase without the preposition before it, or the postposition or possessive ending after it. */
export function withoutPreposition(syntax: Syntax, phrase: Phrase): Phrase {
  let { first, last, head } = phrase;
  while (first < last && introduces(syntax, first, phrase)) first++;
  last = Math.max(first, postpositionStart(syntax, phrase) - 1);
  if (last > first && last !== head && syntax.tag(last) === "POS" && syntax.lower(last) !== "s") last--;
  if (head < first) head = syntax.children(head).find((child) => child >= first && child <= last) ?? last;
  if (head === last && syntax.tokens[head].head === undefined) head = headByTags(syntax, first, last);
  return { first, last, head };
}

const OF_A_COMPOUND = /^(?:compound$|flat|fixed|goeswith)/;

/** Whether a dependent belongs to its head's name or compound. */
function completes(syntax: Syntax, word: number, head: number): boolean {
  const relation = syntax.relation(word);
  if (OF_A_COMPOUND.test(relation)) return true;
  if (relation === "nummod") return word > head;
  // "the author Ada Lind"
  if (relation === "appos") return word === head + 1 && syntax.classOf(word) === "name";
  if (syntax.classOf(head) !== "name") return false;
  if (relation === "amod") return /^\p{Lu}/u.test(syntax.tokens[word].text) && word > 0;
  // "Bank of England"
  return relation === "nmod" && syntax.classOf(word) === "name" && syntax.lower(syntax.child(word, "case")) === "of";
}

function modifiersStart(syntax: Syntax, noun: number, first: number): number {
  return syntax.relation(first - 1) === "amod" && syntax.head(first - 1) === noun ? first - 1 : first;
}

/** A phrase's head with the rest of its name or compound. */
export function coreOf(syntax: Syntax, phrase: Span, head: number): Span {
  let first = head;
  let last = head;
  if (!syntax.hasTree) {
    const wordClass = syntax.classOf(head);
    if (wordClass !== "noun" && wordClass !== "name") return { first, last };
    while (first > phrase.first && syntax.classOf(first - 1) === wordClass) first--;
    while (last < phrase.last && syntax.classOf(last + 1) === wordClass) last++;
    return { first, last };
  }
  for (const child of syntax.children(head)) {
    if (child < phrase.first || child > phrase.last || !completes(syntax, child, head)) continue;
    const side = child < head ? { first: phrase.first, last: head - 1 } : { first: head + 1, last: phrase.last };
    const inner = coreOf(syntax, side, child);
    // A compound's own modifiers come with it: "real estate market".
    first = Math.min(first, child < head ? Math.max(phrase.first, modifiersStart(syntax, child, inner.first)) : first);
    last = Math.max(last, inner.last);
  }
  while (first - 2 >= phrase.first && syntax.isHyphen(first - 1)) first -= 2;
  while (last + 2 <= phrase.last && syntax.isHyphen(last + 1)) last += 2;
  if (last < phrase.last && syntax.closes(last + 1, first, last)) last++;
  if (first > phrase.first && syntax.closes(first - 1, first, last)) first--;
  return { first, last };
}

/** A phrase, with the few words that name what it is about. */
export function mentionOf(syntax: Syntax, phrase: Phrase): Excerpt & { readonly core: string } {
  const core = coreOf(syntax, phrase, phrase.head);
  const { text, start, end } = syntax.excerpt(phrase);
  return { text, core: syntax.line(core), start, end };
}

/** Dependents that are no part of a noun's own phrase. */
const OUTSIDE = /^(?:[nc]subj|cop|aux|expl|mark|case|cc|conj|appos|acl|advcl|parataxis|discourse|punct|dep|list)/;

/** A noun with its determiners and modifiers, but no clause, conjunct or apposition. */
export function nounPhrase(syntax: Syntax, head: number): Phrase {
  let first = head;
  let last = head;
  let closed = false;
  for (const child of syntax.children(head)) {
    const relation = syntax.relation(child);
    if (relation === "punct" && (child < head || syntax.lower(child) !== ",")) continue;
    const outside = OUTSIDE.test(relation);
    if (child < head) first = outside ? head : Math.min(first, syntax.leftEdge(child));
    else if (outside) closed = true;
    else if (!closed) last = syntax.rightEdge(child);
  }
  const span = syntax.trimmed(first, last);
  return { first: Math.min(span.first, head), last: Math.max(span.last, head), head };
}
