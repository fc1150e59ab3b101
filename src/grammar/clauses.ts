// What the tree says of a clause: its subject, its auxiliaries, and what it shares with the clause that it is joined to.
import { ALTERNATIVE_CONJUNCTIONS, AUXILIARIES, PLURAL_AUXILIARIES, SINGULAR_AUXILIARIES } from "./english.js";
import type { Syntax } from "./syntax.js";

/** A clause's own subject, or -1. */
export const subjectOf = (syntax: Syntax, clause: number): number =>
  Math.max(syntax.child(clause, "nsubj"), syntax.child(clause, "csubj"));

/** Its own auxiliaries, without a copula. */
export const auxiliariesOf = (syntax: Syntax, clause: number): number[] =>
  syntax.children(clause).filter((child) => syntax.relation(child).startsWith("aux"));

/** The verb of a clause that shows its tense: the first auxiliary, the copula, or the clause's head. */
export const tensedVerb = (syntax: Syntax, clause: number): number =>
  syntax.children(clause).find((child) => /^(?:aux|cop)/.test(syntax.relation(child))) ?? clause;

export const isTensed = (syntax: Syntax, clause: number): boolean =>
  /^(?:VB[DPZ]|MD)$/.test(syntax.tag(tensedVerb(syntax, clause)));

/** "be", "have", "do" or "modal", where a word is a form of one. */
export const auxiliaryKind = (syntax: Syntax, word: number): string | undefined =>
  syntax.tag(word) === "MD" ? "modal" : AUXILIARIES.get(syntax.lower(word));

/** Whether a clause's verb wants a singular or a plural subject, where it shows. */
export function agreementOf(syntax: Syntax, clause: number): "singular" | "plural" | undefined {
  const verb = tensedVerb(syntax, clause);
  if (syntax.tag(verb) === "VBZ" || SINGULAR_AUXILIARIES.has(syntax.lower(verb))) return "singular";
  return syntax.tag(verb) === "VBP" || PLURAL_AUXILIARIES.has(syntax.lower(verb)) ? "plural" : undefined;
}

/** The earlier word that a conjunct is joined to, or -1. */
export const partnerOf = (syntax: Syntax, word: number): number =>
  syntax.relation(word) === "conj" && syntax.head(word) < word ? syntax.head(word) : -1;

/** The first of the conjuncts that a word is among, or the word itself. */
export function firstConjunct(syntax: Syntax, word: number): number {
  const partner = partnerOf(syntax, word);
  return partner < 0 ? word : firstConjunct(syntax, partner);
}

/** The conjuncts that hang from a word. */
export const laterConjuncts = (syntax: Syntax, word: number): number[] =>
  syntax.children(word).filter((child) => child > word && syntax.relation(child) === "conj");

/** The conjunction that joins a later conjunct, or -1. In "a, b or c" that of "c" joins "b" too. */
export function conjunctionOf(syntax: Syntax, word: number): number {
  for (const conjunct of laterConjuncts(syntax, partnerOf(syntax, word))) {
    const conjunction = conjunct < word ? -1 : syntax.child(conjunct, "cc");
    if (conjunction >= 0) return conjunction;
  }
  return syntax.child(laterConjuncts(syntax, word)[0] ?? -1, "cc");
}

/** Whether a later conjunct is joined by "or". */
export function isAlternative(syntax: Syntax, word: number): boolean {
  if (partnerOf(syntax, word) < 0) return false;
  const conjunction = conjunctionOf(syntax, word);
  // "and/or" may be three tokens.
  const isBoth = syntax.lower(conjunction + 1) === "/" && syntax.lower(conjunction + 2) === "or";
  return isBoth || ALTERNATIVE_CONJUNCTIONS.has(syntax.lower(conjunction));
}

/** Whether a verb's form lets it stand under the auxiliaries of another: "pay" does beside "did not call", "left" does not. */
function fitsBeside(syntax: Syntax, verb: number, partner: number): boolean {
  const [tag, wanted] = [syntax.tag(verb), syntax.tag(partner)];
  if (tag === wanted || !syntax.isVerb(verb)) return true;
  if (/^VB[DN]$/.test(tag) && /^VB[DN]$/.test(wanted)) return true;
  const isPlain = tag === "VB" || syntax.lower(verb) === syntax.tokens[verb].lemma;
  const first = auxiliaryKind(syntax, tensedVerb(syntax, partner));
  return isPlain && (wanted === "VB" || wanted === "VBP" || first === "modal");
}

/** Whether a later conjunct has no subject or auxiliary of its own, and so falls under its partner's. */
export function leansOnPartner(syntax: Syntax, clause: number): boolean {
  const partner = partnerOf(syntax, clause);
  if (partner < 0 || subjectOf(syntax, clause) >= 0) return false;
  if (syntax.child(clause, "mark") >= 0 && syntax.child(partner, "mark") < 0) return false;
  const own = tensedVerb(syntax, clause);
  return own === clause ? fitsBeside(syntax, clause, partner) : !isTensed(syntax, clause);
}

/** Whether the nearest tensed verb at or above a word is in the past. */
export function isPast(syntax: Syntax, word: number): boolean {
  for (let at = word, steps = 0; at >= 0 && steps < 8; at = syntax.head(at), steps++) {
    if (isTensed(syntax, at)) return syntax.tag(tensedVerb(syntax, at)) === "VBD";
  }
  return false;
}

/** Whether a name opens the sentence, set off by a comma. Parsers often take one that is called on for the subject. */
export const isOpeningName = (syntax: Syntax, word: number): boolean =>
  syntax.classOf(word) === "name" && syntax.leftEdge(word) === 0 && syntax.lower(syntax.rightEdge(word) + 1) === ",";

/** Whether a clause is an order: a plain verb with no subject, and no auxiliary but "do". */
export function isImperative(syntax: Syntax, clause: number): boolean {
  const first = firstConjunct(syntax, clause);
  if (!/^(?:root|parataxis)$/.test(syntax.relation(first))) return false;
  return [first, clause].every((word) => {
    const verb = tensedVerb(syntax, word);
    const isPlain = syntax.tag(verb) === "VB" || (verb !== word && syntax.lower(verb) === "do");
    const subject = subjectOf(syntax, word);
    return (
      isPlain && (subject < 0 || (verb === word && isOpeningName(syntax, subject))) && syntax.child(word, "mark") < 0
    );
  });
}
