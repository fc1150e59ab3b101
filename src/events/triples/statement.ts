import { conjunctsOf } from "../../grammar/conjuncts.js";
import { PLURAL_PRONOUNS } from "../../grammar/english.js";
import { type Phrase, withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";

/** Takes one triple. */
export type State = (
  subject: string,
  relation: string,
  object: string,
  confidence: number,
  extras?: readonly string[],
  happened?: number,
) => void;

/** A phrase without what a comma or a bracket sets off after its head: an apposition, or a clause that only comments. */
export function withoutAsides(syntax: Syntax, phrase: Phrase): Phrase {
  const { first, last, head } = phrase;
  if (head === last || syntax.isVerb(head)) return phrase;
  const lastConjunct = syntax.children(head).findLast((child) => child <= last && syntax.relation(child) === "conj");
  for (let word = Math.max(head, lastConjunct ?? head) + 1; word <= last; word++) {
    const relation = syntax.relation(word);
    if (relation === "appos" ? syntax.head(word) !== head : !relation.startsWith("acl")) continue;
    const edge = syntax.leftEdge(word);
    const isSetOff = syntax.classOf(edge) === "punctuation" || syntax.classOf(edge - 1) === "punctuation";
    if (edge > head && isSetOff) return { first, last: Math.max(head, syntax.trimmed(first, edge - 1).last), head };
  }
  return phrase;
}

/** What holds of "Ann and Bo" holds of each. That is not so of "Ann or Bo", "between Ann and Bo" or "no cats and dogs". */
export function members(syntax: Syntax, phrase: Phrase): Phrase[] {
  const conjuncts = conjunctsOf(syntax, phrase);
  if (!conjuncts || syntax.lower(phrase.first - 1) === "between" || syntax.lower(phrase.first) === "no")
    return [phrase];
  const isList = conjuncts.every(({ head }) => /^(?:and|&|as|)$/.test(syntax.lower(syntax.child(head, "cc"))));
  return isList ? conjuncts : [phrase];
}

/** The words of a filler, or of the part of it that is given, with its later pieces and its owner. */
export function fillerText(syntax: Syntax, filler: Filler, part: Phrase): string {
  let text = syntax.line(part);
  if (filler.rest) for (const piece of filler.rest) text += ` ${syntax.line(piece)}`;
  return filler.owner ? `${text} of ${syntax.line(withoutPreposition(syntax, filler.owner))}` : text;
}

/** A filler's preposition with a space before it, to end a relation; or nothing. */
export function prepositionText(syntax: Syntax, filler: Filler, bare: Phrase): string {
  if (filler.preposition) return ` ${syntax.line(filler.preposition)}`;
  if (bare.first === filler.first) return "";
  const words = syntax.line({ first: filler.first, last: bare.first - 1 });
  return ` ${filler.first === 0 ? words.toLowerCase() : words}`;
}

/** The form of "be" that a subject takes, for a relation that the text only implies. */
export function linkingVerb(syntax: Syntax, subject: number, past = false): string {
  const isPlural = syntax.tag(subject) === "NNS" || PLURAL_PRONOUNS.has(syntax.lower(subject));
  if (past) return isPlural ? "were" : "was";
  return isPlural ? "are" : "is";
}
