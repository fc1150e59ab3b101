import type { Word } from "../document/document.js";
import { type Range, trimmed } from "./punctuation.js";
import type { Subtrees } from "./subtrees.js";

/** Dependents, in Universal Dependencies, that belong to the clause around a word and not to the word's own phrase. */
const OF_THE_CLAUSE = /^(?:[nc]subj|cop|aux|expl|mark|cc|advcl|parataxis|discourse|vocative)/;
/** Those that stay outside a noun's phrase when the predicate modifies the noun, as "on" in "on the loom she sold". */
const OF_THE_NOUN = /^(?:case|conj|appos|list|advmod|obl)/;
/** Those that stay outside when the predicate stands before the noun: "the" and "old" in "the old broken loom". */
const BEFORE_THE_NOUN = /^(?:det|nmod|acl)/;

/** Whether a dependent of an argument's head is left out of its phrase, given that the head governs the predicate. */
function staysOutside(words: readonly Word[], dependent: number, head: number, predicate: number): boolean {
  const { relation = "" } = words[dependent];
  if (OF_THE_CLAUSE.test(relation)) return true;
  if (words[predicate].relation === "cop") return relation === "conj" && words[dependent].pos !== words[head].pos;
  return OF_THE_NOUN.test(relation) || (predicate < head && BEFORE_THE_NOUN.test(relation));
}

/** Whether a word is in the subtree of another of the heads, and that one is below `head`. */
function belongsToAnother(subtrees: Subtrees, heads: readonly number[], head: number, word: number): boolean {
  for (const other of heads)
    if (other !== head && subtrees.holds(other, word) && subtrees.holds(head, other)) return true;
  return false;
}

function holdsAny(subtrees: Subtrees, top: number, heads: readonly number[]): boolean {
  for (const head of heads) if (subtrees.holds(top, head)) return true;
  return false;
}

/** The end of a head's phrase, to its left (`step` -1) or its right (1). A dependent's subtree is mostly taken whole. */
function phraseEnd(
  words: readonly Word[],
  subtrees: Subtrees,
  predicate: number,
  heads: readonly number[],
  head: number,
  step: -1 | 1,
): number {
  const governs = subtrees.holds(head, predicate);
  let end = head;
  let dependent = -1;
  for (let word = head + step; word >= 0 && word < words.length && subtrees.holds(head, word); word = end + step) {
    if (dependent < 0 || !subtrees.holds(dependent, word)) {
      dependent = word;
      while (words[dependent].head !== head) dependent = words[dependent].head as number;
      if (governs && (subtrees.holds(dependent, predicate) || staysOutside(words, dependent, head, predicate))) break;
      if (subtrees.isUnbroken(dependent) && !holdsAny(subtrees, dependent, heads)) {
        end = step < 0 ? subtrees.first[dependent] : subtrees.last[dependent];
        continue;
      }
    }
    if (belongsToAnother(subtrees, heads, head, word)) break;
    end = word;
  }
  return end;
}

/**
 * The phrase of one of a frame's heads: the unbroken run of words around it that are in its subtree, but neither in the
 * predicate's nor in another head's, without outer punctuation. `heads` exclude the predicate.
 */
export function treePhrase(
  words: readonly Word[],
  subtrees: Subtrees,
  predicate: number,
  heads: readonly number[],
  head: number,
): Range {
  const first = phraseEnd(words, subtrees, predicate, heads, head, -1);
  return trimmed(words, first, phraseEnd(words, subtrees, predicate, heads, head, 1), head);
}
