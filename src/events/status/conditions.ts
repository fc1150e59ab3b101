import { subjectOf } from "../../grammar/clauses.js";
import { CONDITION_MARKERS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";

const OPENERS = new Set([...CONDITION_MARKERS].map((marker) => marker.split(" ")[0]));
/** The parser may leave this many words of a marker outside its clause, as in "in the event that". */
const MOST_OUTSIDE = 3;

function firstWord(syntax: Syntax, clause: number): number {
  let first = syntax.leftEdge(clause);
  while (first < clause && (syntax.classOf(first) === "punctuation" || syntax.relation(first) === "cc")) first++;
  return first;
}

/** "Should Bo pay", "had Ann known", "were it to rain". */
export function isInvertedCondition(syntax: Syntax, clause: number): boolean {
  const first = firstWord(syntax, clause);
  const isInverted = syntax.head(clause) >= 0 && first < subjectOf(syntax, clause);
  return isInverted && /^(?:should|had|were)$/.test(syntax.lower(first));
}

/** Whether a clause's first word belongs to another clause or phrase within it, as in "If Bo pays, Ann sells". */
function opensWithOther(syntax: Syntax, clause: number, first: number): boolean {
  const inner = syntax.children(clause).find((child) => syntax.rightEdge(child) >= first) ?? clause;
  return (
    inner < clause &&
    !/^(?:mark|nsubj)/.test(syntax.relation(inner)) &&
    syntax.rightEdge(inner) > first + 1 &&
    inner > first
  );
}

/** The first word of the marker that makes a clause a condition, or -1. */
export function conditionWord(syntax: Syntax, clause: number): number {
  const first = firstWord(syntax, clause);
  const last = Math.min(clause - 1, syntax.tag(first) === "RB" ? first + 1 : first);
  for (let word = Math.max(0, first - MOST_OUTSIDE); word <= last; word++) {
    const length = OPENERS.has(syntax.lower(word)) ? syntax.matchAt(word, CONDITION_MARKERS) : 0;
    if (length === 0 || word + length < first || syntax.lower(word - 1) === "as") continue;
    // In "The firm provided that service", it is a verb.
    if (syntax.isVerb(word) && subjectOf(syntax, word) >= 0) continue;
    return opensWithOther(syntax, clause, first) ? -1 : word;
  }
  return isInvertedCondition(syntax, clause) ? first : -1;
}
