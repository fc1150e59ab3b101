import type { Word } from "../document/document.js";
import type { Subtrees } from "./subtrees.js";

/** The first and last word of a phrase. */
export type Range = [first: number, last: number];

/** Dependents, in Universal Dependencies, that belong to the clause around a word and not to the word's own phrase. */
const OF_THE_CLAUSE = /^(?:[nc]subj|cop|aux|expl|mark|cc|advcl|parataxis|discourse|vocative)/;
/** Those that stay outside a noun's phrase when the predicate modifies the noun, as "on" in "on the loom she sold". */
const OF_THE_NOUN = /^(?:case|conj|appos|list|advmod|obl)/;
/** Those that stay outside when the predicate stands before the noun: "the" and "old" in "the old broken loom". */
const BEFORE_THE_NOUN = /^(?:det|nmod|acl)/;

const PUNCTUATION = /^[\p{P}`]+$/u;
const WORDLIKE = /^[%#&@]$/;
const PAIRS: Readonly<Record<string, string>> = { '"': '"', "'": "'", "(": ")", "[": "]", "{": "}" };

export function isPunctuation({ text, pos, relation }: Word): boolean {
  return pos === "PUNCT" || (relation !== "case" && PUNCTUATION.test(text) && !WORDLIKE.test(text));
}

/** Takes outer punctuation off a phrase, but for quotes around it and a mark whose partner stays inside. */
function trimmed(words: readonly Word[], [outerFirst, outerLast]: Range, head: number): Range {
  let [first, last] = [outerFirst, outerLast];
  while (first < head && isPunctuation(words[first])) first++;
  while (last > head && isPunctuation(words[last])) last--;
  if (first === outerFirst && last === outerLast) return [first, last];
  const isQuote = (at: number): boolean => at >= outerFirst && at <= outerLast && words[at].text === '"';
  if (isQuote(first - 1) && isQuote(last + 1)) return [first - 1, last + 1];
  const unclosed: string[] = [];
  const unopened: string[] = [];
  for (let at = first; at <= last; at++) {
    const { text } = words[at];
    if (text === unclosed.at(-1)) unclosed.pop();
    else if (text !== "'" && Object.hasOwn(PAIRS, text)) unclosed.push(PAIRS[text]);
    else if (")]}".includes(text)) unopened.push(text);
  }
  if (last < outerLast && words[last + 1].text === unclosed.at(-1)) last++;
  else if (unclosed.at(-1) === '"') unopened.push('"');
  if (first > outerFirst && unopened.includes(PAIRS[words[first - 1].text])) first--;
  return [first, last];
}

/** Whether a dependent of an argument's head is left out of its phrase, given that the head governs the predicate. */
function staysOutside(words: readonly Word[], dependent: number, head: number, predicate: number): boolean {
  const { relation = "" } = words[dependent];
  if (OF_THE_CLAUSE.test(relation)) return true;
  if (words[predicate].relation === "cop") return relation === "conj" && words[dependent].pos !== words[head].pos;
  return OF_THE_NOUN.test(relation) || (predicate < head && BEFORE_THE_NOUN.test(relation));
}

/**
 * The phrase of each head: the unbroken run of words around it that are in its subtree, but neither in the
 * predicate's nor in another head's, without outer punctuation. `heads` ascend and exclude the predicate.
 */
export function treePhrases(
  words: readonly Word[],
  subtrees: Subtrees,
  predicate: number,
  heads: readonly number[],
): Range[] {
  const anchors = [predicate, ...heads];
  return heads.map((head) => {
    const below = anchors.filter((anchor) => anchor !== head && subtrees.holds(head, anchor));
    const governs = below.includes(predicate);
    const belongs = (word: number): boolean => {
      if (word < 0 || word >= words.length || !subtrees.holds(head, word)) return false;
      if (below.some((anchor) => subtrees.holds(anchor, word))) return false;
      if (!governs) return true;
      let dependent = word;
      while (words[dependent].head !== head) dependent = words[dependent].head as number;
      return !subtrees.holds(dependent, predicate) && !staysOutside(words, dependent, head, predicate);
    };
    let [first, last] = [head, head];
    while (belongs(first - 1)) first--;
    while (belongs(last + 1)) last++;
    return trimmed(words, [first, last], head);
  });
}
