// "must accept or reject the goods" asserts neither verb, so both go in one relation.
import { firstConjunct, isAlternative, laterConjuncts } from "../../grammar/clauses.js";
import type { Syntax } from "../../grammar/syntax.js";
import { isNegated } from "../negation.js";
import type { Clause } from "./clauses.js";
import { addWords } from "./verb-group.js";

/** The first verb of the "or" that a verb is one side of, or -1. Under a negation each side is denied, and stands alone. */
function choiceAt(syntax: Syntax, verb: number): number {
  const clause = syntax.clauseHead(verb);
  const first = isAlternative(syntax, clause) ? syntax.head(clause) : clause;
  const isChoice = (side: number): boolean => {
    const isClause = syntax.isVerb(side) || syntax.child(side, "cop") >= 0;
    return isClause && isAlternative(syntax, side) && !(isNegated(syntax, side, []) && isNegated(syntax, first, []));
  };
  return laterConjuncts(syntax, first).some(isChoice) ? first : -1;
}

/** The first verb of the choice that a clause is one side of, or -1. */
export function choiceOf(syntax: Syntax, { first, last, subject }: Clause): number {
  // "Nobody called or wrote"
  if (subject && isNegated(syntax, first.frame.predicate, [subject]) && !isNegated(syntax, first.frame.predicate, []))
    return -1;
  return Math.max(choiceAt(syntax, first.frame.predicate), choiceAt(syntax, last.frame.predicate));
}

/** The sides of a choice as one clause. Its relation runs from the first verb to the last. */
function merged(syntax: Syntax, sides: readonly Clause[], choice: number): Clause | undefined {
  const [start, end] = [sides[0], sides[sides.length - 1]];
  const isWhole = firstConjunct(syntax, choice) === choice || !isAlternative(syntax, choice);
  const lastSide = laterConjuncts(syntax, choice).findLast((side) => isAlternative(syntax, side)) ?? choice;
  const coversAll =
    syntax.clauseHead(start.first.frame.predicate) <= choice && syntax.clauseHead(end.last.frame.predicate) >= lastSide;
  if (!isWhole || !coversAll || sides.some(({ subject }) => subject?.head !== start.subject?.head)) return undefined;
  const between = { first: start.last.frame.predicate, last: Math.max(...end.words) };
  const words = [...start.words];
  addWords(between, words);
  const either = syntax.child(choice, "cc:preconj");
  if (either >= 0) words.push(either);
  const others = [
    ...start.others.filter(({ last }) => last < between.first),
    ...end.others.filter(({ first }) => first > between.last),
  ];
  return { ...start, words, others };
}

/** One clause for each choice between verbs with the same subject. */
export function choicesAmong(syntax: Syntax, clauses: readonly Clause[]): Clause[] {
  const sides = new Map<number, Clause[]>();
  for (const clause of clauses) {
    const choice = choiceOf(syntax, clause);
    if (choice >= 0) sides.set(choice, [...(sides.get(choice) ?? []), clause]);
  }
  return [...sides].flatMap(([choice, own]) => (own.length > 1 && merged(syntax, own, choice)) || []);
}
