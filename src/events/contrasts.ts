// Takes out of a frame what belongs to another conjunct than its own.
import { subjectOf } from "../grammar/clauses.js";
import { withoutExcluded } from "../grammar/conjuncts.js";
import { gapStart } from "../grammar/gapping.js";
import type { Syntax } from "../grammar/syntax.js";
import { type Filler, holds } from "./fillers.js";
import { isNegation, sharesNegation } from "./negation.js";

/** Models spread "not" to the verb after "and" or "but", also where that has a tense of its own. */
function isPartnersNegation(syntax: Syntax, clause: number, { name, head }: Filler): boolean {
  if (name.modifier !== "NEG" || syntax.relation(clause) !== "conj") return false;
  return head < syntax.head(clause) && syntax.head(head) === syntax.head(clause) && !sharesNegation(syntax, clause);
}

/** "Ann, not Bo" keeps Ann. Where "not Bo but Ann" does, its "not" negates nothing more. */
function withoutExclusions(syntax: Syntax, predicate: number, fillers: Filler[]): Filler[] {
  const verbEnd = syntax.classOf(predicate) === "auxiliary" ? predicate + 1 : predicate;
  const isNegated = fillers.some((filler) => filler.last <= verbEnd && isNegation(syntax, filler));
  const spent: number[] = [];
  const kept = fillers.map((filler) => {
    const phrase = filler.rest ? filler : withoutExcluded(syntax, filler, isNegated);
    if (phrase.first > filler.first) spent.push(filler.first - 1);
    return phrase === filler ? filler : { ...filler, ...phrase };
  });
  return kept.filter(({ name, first }) => name.modifier !== "NEG" || !spent.includes(first));
}

/** "Ann plays the violin, and Bo the cello" ends at the comma. */
function withoutGapped(syntax: Syntax, predicate: number, fillers: Filler[]): Filler[] {
  const head = subjectOf(syntax, syntax.clauseHead(predicate));
  const subject = fillers.find((filler) => holds(filler, head));
  const gap = subject ? gapStart(syntax, { subject, objects: fillers.filter(({ first }) => first > predicate) }) : -1;
  if (gap < 0) return fillers;
  return fillers
    .filter(({ head }) => head < gap)
    .map((filler) => (filler.last < gap ? filler : { ...filler, last: gap - 1, rest: undefined }));
}

/** A frame's fillers without the words that the sentence sets against them. */
export function withoutContrasts(syntax: Syntax, predicate: number, fillers: Filler[]): Filler[] {
  if (fillers.length === 0) return fillers;
  const clause = syntax.clauseHead(predicate);
  const own = fillers.filter((filler) => !isPartnersNegation(syntax, clause, filler));
  return withoutGapped(syntax, predicate, withoutExclusions(syntax, predicate, own));
}
