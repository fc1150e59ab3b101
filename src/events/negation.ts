import {
  auxiliariesOf,
  conjunctionOf,
  isAlternative,
  isImperative,
  laterConjuncts,
  leansOnPartner,
  partnerOf,
} from "../grammar/clauses.js";
import {
  AFFIRMING_AFTER_NO,
  EXCEPTING_WORDS,
  LIMITING_ADVERBS,
  NEGATIVE_ADVERBS,
  NEGATIVE_DETERMINERS,
  NEGATIVE_PRONOUNS,
  NOT,
  REPLACING_WORDS,
  UNDERSTATING_WORDS,
} from "../grammar/english.js";
import { nounPhrase, type Phrase } from "../grammar/mentions.js";
import type { Span, Syntax } from "../grammar/syntax.js";
import type { Filler } from "./fillers.js";

const at = (first: number, length = 1): Span => ({ first, last: first + length - 1 });

/** Whether "not" only says that there is more: "did not simply pay". In "cannot simply leave" it does negate. */
export function isNotOnly(syntax: Syntax, word: number): boolean {
  if (!NOT.has(syntax.lower(word)) || !LIMITING_ADVERBS.has(syntax.lower(word + 1))) return false;
  const clause = syntax.head(word) === word + 1 ? syntax.head(word + 1) : syntax.head(word);
  const goesOn = laterConjuncts(syntax, clause).some((next) => syntax.lower(conjunctionOf(syntax, next)) === "but");
  const isOrder = syntax.tag(word - 1) === "MD" || (clause >= 0 && isImperative(syntax, clause));
  return syntax.lower(word + 1) === "only" || goesOn || !isOrder;
}

/** Whether a negative word negates nothing after all: "not only", "whether or not", "cannot but", "no sooner". */
function isIdle(syntax: Syntax, word: number): boolean {
  if (syntax.lower(word) === "no") return syntax.matchAt(word + 1, AFFIRMING_AFTER_NO) > 0;
  if (!NOT.has(syntax.lower(word))) return false;
  const next = syntax.lower(word + 1);
  return (
    isNotOnly(syntax, word) || syntax.lower(word - 2) === "whether" || (next === "but" && syntax.tag(word + 2) === "VB")
  );
}

/** Whether something is excepted from a negative phrase, as in "nobody but Ann" and "none other than the mayor". */
function hasException(syntax: Syntax, first: number, last: number): boolean {
  for (let word = first + 1; word <= last && !syntax.isVerb(word); word++) {
    if (syntax.matchAt(word, EXCEPTING_WORDS)) return true;
  }
  return false;
}

/** The word by which a phrase picks out nothing, or -1: "nobody", "no tenant", "neither Ann nor Bo", "not one of them". */
function emptyingWord(syntax: Syntax, { first, last, head }: Phrase): number {
  let start = first;
  while (start < last && syntax.classOf(start) === "preposition") start++;
  const word = syntax.lower(start);
  const isNotOne = word === "not" && /^(?:a|an|one)$/.test(syntax.lower(start + 1));
  const isDetermined = start < last && (isNotOne || (NEGATIVE_DETERMINERS.has(word) && syntax.tag(start + 1) !== "CD"));
  if (!isDetermined && !NEGATIVE_PRONOUNS.has(word)) return -1;
  if (syntax.isVerb(head) || (syntax.child(head, "cop") >= first && syntax.child(head, "cop") <= last)) return -1;
  if (isDetermined && syntax.matchAt(start + (isNotOne ? 2 : 1), AFFIRMING_AFTER_NO)) return -1;
  if (UNDERSTATING_WORDS.has(syntax.lower(start + 1)) && syntax.head(head) < start && syntax.tag(head) === "NN")
    return -1;
  if (/^(?:too|the)$/.test(syntax.lower(start + 1)) && word === "none") return -1;
  // "no money and a large debt"
  const adds = (next: number): boolean =>
    next <= last && !isAlternative(syntax, next) && /^an?$/.test(syntax.lower(syntax.child(next, "det")));
  return hasException(syntax, start, last) || laterConjuncts(syntax, head).some(adds) ? -1 : start;
}

/** Whether a filler is a negation and nothing else: "not", "never", "no longer". */
export function isNegation(syntax: Syntax, { name, first, last }: Filler): boolean {
  if (name.modifier === "NEG") return !isIdle(syntax, first);
  return !name.number && last === first + 1 && syntax.lower(first) === "no" && syntax.lower(last) === "longer";
}

/** "At no time did he pay" and "shall in no event pay" are negated; "He paid in no time" is not. */
const standsByAuxiliary = (syntax: Syntax, { first, last }: Span, predicate: number): boolean =>
  last < predicate &&
  syntax.classOf(first) === "preposition" &&
  (syntax.classOf(last + 1) === "auxiliary" || syntax.classOf(first - 1) === "auxiliary");

function negationIn(syntax: Syntax, predicate: number, filler: Filler): Span | undefined {
  const { name, first, last, head } = filler;
  if (isNegation(syntax, filler)) return { first, last };
  // "No dog that barks bites" denies the biting alone.
  const describes = syntax.head(predicate) === head && syntax.relation(predicate) !== "cop";
  const word = filler.isAntecedent || describes ? -1 : emptyingWord(syntax, filler);
  if (word < 0) return undefined;
  return name.number || first === last || standsByAuxiliary(syntax, filler, predicate) ? at(word) : undefined;
}

/** The words of a dependent that negates its head, as in "not paid", "no payment", "without paying", "instead of paying". */
export function negatingDependent(syntax: Syntax, word: number): Span | undefined {
  const lower = syntax.lower(word);
  switch (syntax.relation(word)) {
    case "advmod":
    case "cc":
    case "cc:preconj":
      if (NEGATIVE_ADVERBS.has(lower)) return isIdle(syntax, word) ? undefined : at(word);
      return syntax.matchAt(word, REPLACING_WORDS) ? at(word, 2) : undefined;
    case "det":
      return NEGATIVE_DETERMINERS.has(lower) && !isIdle(syntax, word) ? at(word) : undefined;
    case "mark":
    case "case":
      return lower === "without" ? at(word) : syntax.matchAt(word, REPLACING_WORDS) ? at(word, 2) : undefined;
    case "obl":
      return frontedNegation(syntax, word);
    default:
      return undefined;
  }
}

/** "Under no circumstances", where the model gave it no role. */
function frontedNegation(syntax: Syntax, noun: number): Span | undefined {
  if (noun > syntax.head(noun) || syntax.lower(syntax.child(noun, "det")) !== "no") return undefined;
  const phrase = nounPhrase(syntax, noun);
  const whole = { first: syntax.leftEdge(noun), last: phrase.last };
  const word = standsByAuxiliary(syntax, whole, syntax.head(noun)) ? emptyingWord(syntax, phrase) : -1;
  return word < 0 ? undefined : at(word);
}

function ownNegation(syntax: Syntax, clause: number): Span | undefined {
  for (const child of syntax.children(clause)) {
    const found = negatingDependent(syntax, child);
    if (found) return found;
  }
  return undefined;
}

/** Whether a negation of its partner can reach a later conjunct: it does in "did not call or write", not in "did not pay and left". */
export function sharesNegation(syntax: Syntax, clause: number): boolean {
  return leansOnPartner(syntax, clause) && !/^(?:but|yet)$/.test(syntax.lower(conjunctionOf(syntax, clause)));
}

/** The negation that a later conjunct takes from its partner, over "or", or over "and" under one auxiliary. */
export function sharedNegation(syntax: Syntax, clause: number): Span | undefined {
  if (!sharesNegation(syntax, clause)) return undefined;
  const partner = partnerOf(syntax, clause);
  if (!isAlternative(syntax, clause)) {
    const isUnderModal = auxiliariesOf(syntax, partner).some((word) => syntax.tag(word) === "MD");
    if (!isUnderModal || syntax.tag(clause) !== "VB") return undefined;
  }
  const found = ownNegation(syntax, partner) ?? sharedNegation(syntax, partner);
  return found && found.last < partner ? found : undefined;
}

/** The word of a predicate's own clause that negates it, or the two of "no longer" and "instead of". */
export function negationOf(syntax: Syntax, predicate: number, fillers: readonly Filler[]): Span | undefined {
  for (const filler of fillers) {
    const found = negationIn(syntax, predicate, filler);
    if (found) return found;
  }
  if (!syntax.hasTree) return syntax.lower(predicate - 1) === "without" ? at(predicate - 1) : undefined;
  const clause = syntax.clauseHead(predicate);
  return ownNegation(syntax, clause) ?? sharedNegation(syntax, clause);
}

export const isNegated = (syntax: Syntax, predicate: number, fillers: readonly Filler[]): boolean =>
  negationOf(syntax, predicate, fillers) !== undefined;
