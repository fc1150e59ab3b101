// A relative clause or a participle may state something of its noun, or only say which ones are meant.
import { firstConjunct, isPast } from "../../grammar/clauses.js";
import { DEFINITE_DETERMINERS, NOT, QUANTIFIERS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";
import type { Reading } from "../status/index.js";

const MOST_STEPS = 8;

function verbAbove(syntax: Syntax, noun: number): number {
  for (let word = noun, steps = 0; word >= 0 && steps < MOST_STEPS; word = syntax.head(word), steps++) {
    if (syntax.isVerb(word)) return word;
    if (syntax.child(word, "cop") >= 0) return syntax.child(word, "cop");
  }
  return -1;
}

/** Whether a clause that describes a noun only says which ones are meant: "anyone who lies", "users who do not pay". */
export function onlyRestricts(reading: Reading, clause: number, subject?: Filler): boolean {
  const { syntax } = reading;
  const noun = syntax.head(clause);
  if (!syntax.relation(clause).startsWith("acl")) return false;
  // "It was not Bo who paid"
  const copula = syntax.child(noun, "cop");
  if (copula >= 0 && NOT.has(syntax.lower(copula + 1))) return true;
  const start = syntax.leftEdge(clause);
  if (syntax.lower(start) === "," || syntax.lower(start - 1) === ",") return false;
  const first = firstConjunct(syntax, noun);
  const determiner = syntax.lower(Math.max(syntax.child(noun, "det"), syntax.child(first, "det")));
  if (QUANTIFIERS.has(determiner) || QUANTIFIERS.has(syntax.lower(noun))) return true;
  // "Go is a language that compiles" has been put as "Go compiles".
  const isNamed = syntax.classOf(noun) === "name" || subject?.head === syntax.child(noun, "nsubj");
  if (isNamed || syntax.child(noun, "nmod:poss") >= 0 || DEFINITE_DETERMINERS.has(determiner)) return false;
  const above = verbAbove(syntax, noun);
  if (above >= 0 && reading.standing(above).status !== "fact") return true;
  if (syntax.child(noun, "nummod") >= 0) return false;
  const isSubject = syntax.relation(first).startsWith("nsubj");
  return isPast(syntax, clause)
    ? isSubject && !determiner
    : isSubject || !determiner || (above >= 0 && !isPast(syntax, syntax.clauseHead(above)));
}
