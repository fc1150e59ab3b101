// Which of a clause's modifiers go into its triple.
import { firstConjunct, laterConjuncts, leansOnPartner } from "../../grammar/clauses.js";
import { CONDITION_WORDS, LIMITING_WORDS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, holds, inTextOrder, roleName } from "../fillers.js";
import type { Clause } from "./clauses.js";
import { withoutAsides } from "./statement.js";

export const isQuestionWord = (syntax: Syntax, { first, last }: Filler): boolean =>
  first === last && syntax.tag(first).startsWith("W");

/** Whether a phrase is a condition or an exception: "if it rains", "only with consent", "had he paid". */
export function isCondition(syntax: Syntax, { first, last, name }: Filler): boolean {
  return (
    !name.number && (syntax.matchAt(first, CONDITION_WORDS) > 0 || (first < last && syntax.lower(first + 1) === "if"))
  );
}

/** Asides such as "however" and "although it rained" are no part of a statement. What limits it is. */
function belongs(syntax: Syntax, filler: Filler): boolean {
  const { number, modifier } = filler.name;
  if (number || filler.corrected || isCondition(syntax, filler)) return true;
  if (modifier === "DIS" || modifier === "NEG" || isQuestionWord(syntax, filler)) return false;
  if (modifier !== "ADV" || syntax.matchAt(filler.first, LIMITING_WORDS)) return true;
  return !syntax.isVerb(filler.head) && syntax.relation(filler.first) === "case";
}

/** A modifier that follows another phrase's aside with no comma may be the aside's: "sold all, including tin in May". */
function followsAside(syntax: Syntax, filler: Filler, others: readonly Filler[]): boolean {
  if (filler.name.number || filler.corrected || isCondition(syntax, filler)) return false;
  const before = others.find(({ last }) => last === filler.first - 1);
  const end = before ? withoutAsides(syntax, before).last : -1;
  return before !== undefined && end < before.last && syntax.lower(end + 1) === "," && syntax.isVerb(end + 2);
}

/** The modifiers that hang from a word in the tree. */
export function modifiersOf(syntax: Syntax, word: number): Filler[] {
  return syntax
    .children(word)
    .filter((child) => /^(?:advcl|advmod|obl)/.test(syntax.relation(child)))
    .map((head) => {
      const { first, last } = syntax.trimmed(syntax.leftEdge(head), syntax.rightEdge(head));
      return { first: Math.min(first, head), last: Math.max(last, head), head, name: roleName("ARGM-ADV") };
    });
}

/** Those of the verbs that a clause is joined to, where they stand before or after all the verbs and so go with all. */
function sharedModifiers(syntax: Syntax, clause: number): Filler[] {
  const first = firstConjunct(syntax, clause);
  const last = laterConjuncts(syntax, first).at(-1) ?? clause;
  const before =
    first === clause ? [] : modifiersOf(syntax, first).filter((own) => own.last < first || own.first > last);
  const after = last > clause && leansOnPartner(syntax, last) ? modifiersOf(syntax, last) : [];
  return [...before, ...after.filter((own) => own.first > last && isCondition(syntax, own))];
}

/** A clause's phrases, parted into those that its triple has and the asides. The tree adds the conditions that have no role. It also adds the other phrases of a negated verb, which say what is denied. */
export function sortedModifiers(
  syntax: Syntax,
  clause: Clause,
  isNegated: boolean,
): { kept: Filler[]; asides: Filler[] } {
  const { first, last, subject, words, others } = clause;
  const [top, bottom] = [first, last].map(({ frame }) => syntax.clauseHead(frame.predicate));
  const inTree = [
    ...modifiersOf(syntax, top),
    ...(top === bottom ? [] : modifiersOf(syntax, bottom)),
    ...sharedModifiers(syntax, top),
  ];
  const isTaken = ({ head }: Filler): boolean =>
    words.includes(head) || (subject !== undefined && holds(subject, head)) || others.some((own) => holds(own, head));
  const isLimit = (own: Filler): boolean =>
    isCondition(syntax, own) || (isNegated && syntax.relation(own.head).startsWith("obl"));
  const kept: Filler[] = [];
  const asides: Filler[] = [];
  const isKept = (own: Filler): boolean => belongs(syntax, own) && !followsAside(syntax, own, others);
  for (const filler of others) (isKept(filler) ? kept : asides).push(filler);
  for (const filler of inTree) if (!isTaken(filler)) (isLimit(filler) ? kept : asides).push(filler);
  return { kept: inTextOrder(kept), asides };
}
