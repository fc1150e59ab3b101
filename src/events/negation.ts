import type { Syntax } from "../grammar/syntax.js";
import type { Filler } from "./fillers.js";

const NEGATIVE_ADVERB = /^(?:not|n['’]t|never|neither|nor)$/i;
const NEGATIVE_PRONOUN = /^(?:nobody|noone|no-one|none|nothing|nowhere|neither)$/i;
const NEGATIVE_DETERMINER = /^(?:no|neither)$/i;
/** "not only" and "nothing but" affirm. */
const UNDOES_ADVERB = /^(?:only|just|merely)$/i;
const UNDOES_PRONOUN = /^(?:but|except)$/i;

/** A negated event did not happen, whatever a model makes of it: this is the most that its `happened` can be. */
const MOST_WHEN_NEGATED = 0.25;

const matches = (syntax: Syntax, word: number, pattern: RegExp): boolean =>
  word < syntax.tokens.length && pattern.test(syntax.tokens[word].text);

/** Whether a phrase picks out nothing: "nobody", "no tenant", "neither Ann nor Bo", "not one of them". */
function isEmpty(syntax: Syntax, { first, last, head }: Filler): boolean {
  let start = first;
  while (start < last && syntax.classOf(start) === "preposition") start++;
  if (syntax.isVerb(head) || (syntax.child(head, "cop") >= first && syntax.child(head, "cop") <= last)) return false;
  if (matches(syntax, start, NEGATIVE_PRONOUN)) return !matches(syntax, start + 1, UNDOES_PRONOUN);
  if (start === last) return false;
  if (matches(syntax, start, NEGATIVE_DETERMINER)) return !/^(?:more|less|fewer|doubt)$/.test(syntax.lower(start + 1));
  return syntax.lower(start) === "not" && /^(?:a|an|one)$/.test(syntax.lower(start + 1));
}

/** Whether a filler is a negation and nothing else: "not", "never", "no longer". */
export function isNegation(syntax: Syntax, { name, first, last }: Filler): boolean {
  if (name.modifier === "NEG")
    return !matches(syntax, last + 1, UNDOES_ADVERB) && !matches(syntax, last, UNDOES_ADVERB);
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
      return matches(syntax, word, NEGATIVE_ADVERB) && !matches(syntax, word + 1, UNDOES_ADVERB);
    case "det":
      return matches(syntax, word, NEGATIVE_DETERMINER);
    case "mark":
    case "case":
      return syntax.lower(word) === "without";
    default:
      return false;
  }
}

/** Whether a word of a predicate's own clause negates it. */
export function isNegated(syntax: Syntax, predicate: number, fillers: readonly Filler[]): boolean {
  for (const filler of fillers) if (fillerNegates(syntax, predicate, filler)) return true;
  if (!syntax.hasTree) return syntax.lower(predicate - 1) === "without";
  for (const child of syntax.children(syntax.clauseHead(predicate))) if (dependentNegates(syntax, child)) return true;
  return false;
}

/** A frame's `happened`, held low if it is negated. */
export function happenedGiven(happened: number, negated: boolean): number {
  return negated ? Math.min(happened, MOST_WHEN_NEGATED) : happened;
}
