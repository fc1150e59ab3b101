import {
  AFFIRMING_AFTER_NO,
  EXCEPTING_WORDS,
  LIMITING_ADVERBS,
  NEGATIVE_ADVERBS,
  NEGATIVE_DETERMINERS,
  NEGATIVE_PRONOUNS,
} from "../grammar/english.js";
import { withoutPreposition } from "../grammar/mentions.js";
import type { Span, Syntax } from "../grammar/syntax.js";
import type { Filler } from "./fillers.js";

/** A negated event did not happen, whatever a model makes of it: this is the most that its `happened` can be. */
const MOST_WHEN_NEGATED = 0.25;

/** Whether a phrase picks out nothing: "nobody", "no tenant", "neither Ann nor Bo", "not one of them". */
function isEmpty(syntax: Syntax, { first, last, head }: Filler): boolean {
  let start = first;
  while (start < last && syntax.classOf(start) === "preposition") start++;
  if (syntax.isVerb(head) || (syntax.child(head, "cop") >= first && syntax.child(head, "cop") <= last)) return false;
  if (NEGATIVE_PRONOUNS.has(syntax.lower(start))) return !EXCEPTING_WORDS.has(syntax.lower(start + 1));
  if (start === last) return false;
  if (NEGATIVE_DETERMINERS.has(syntax.lower(start))) return !AFFIRMING_AFTER_NO.has(syntax.lower(start + 1));
  return syntax.lower(start) === "not" && /^(?:a|an|one)$/.test(syntax.lower(start + 1));
}

/** Whether a filler is a negation and nothing else: "not", "never", "no longer". */
export function isNegation(syntax: Syntax, { name, first, last }: Filler): boolean {
  if (name.modifier === "NEG")
    return !LIMITING_ADVERBS.has(syntax.lower(last + 1)) && !LIMITING_ADVERBS.has(syntax.lower(last));
  return !name.number && last === first + 1 && syntax.lower(first) === "no" && syntax.lower(last) === "longer";
}

function fillerNegates(syntax: Syntax, predicate: number, filler: Filler): boolean {
  const { name, first, last, head } = filler;
  if (isNegation(syntax, filler)) return true;
  // "No dog that barks bites" denies the biting alone.
  if (filler.isAntecedent || syntax.head(predicate) === head || !isEmpty(syntax, filler)) return false;
  // "At no time did he pay" is negated; "He paid in no time" is not.
  return name.number !== undefined || first === last || syntax.classOf(last + 1) === "auxiliary";
}

/** Whether a dependent of a predicate negates it, as in "not paid", "no payment" and "without paying". */
export function dependentNegates(syntax: Syntax, word: number): boolean {
  switch (syntax.relation(word)) {
    case "advmod":
    case "cc":
    case "cc:preconj":
      return NEGATIVE_ADVERBS.has(syntax.lower(word)) && !LIMITING_ADVERBS.has(syntax.lower(word + 1));
    case "det":
      return NEGATIVE_DETERMINERS.has(syntax.lower(word));
    case "mark":
    case "case":
      return syntax.lower(word) === "without";
    default:
      return false;
  }
}

const at = (word: number): Span => ({ first: word, last: word });

/** The word of a predicate's own clause that negates it, or the two of "no longer". */
export function negationOf(syntax: Syntax, predicate: number, fillers: readonly Filler[]): Span | undefined {
  const filler = fillers.find((own) => fillerNegates(syntax, predicate, own));
  if (filler) return isNegation(syntax, filler) ? filler : at(withoutPreposition(syntax, filler).first);
  if (!syntax.hasTree) return syntax.lower(predicate - 1) === "without" ? at(predicate - 1) : undefined;
  const word = syntax.children(syntax.clauseHead(predicate)).find((child) => dependentNegates(syntax, child));
  return word === undefined ? undefined : at(word);
}

export const isNegated = (syntax: Syntax, predicate: number, fillers: readonly Filler[]): boolean =>
  negationOf(syntax, predicate, fillers) !== undefined;

/** A frame's `happened`, held low if it is negated. */
export function happenedGiven(happened: number, negated: boolean): number {
  return negated ? Math.min(happened, MOST_WHEN_NEGATED) : happened;
}
