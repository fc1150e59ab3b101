// Why a clause, taken out of its sentence, may say what the text does not. Its status is a separate question.
import { firstConjunct, isPast, subjectOf } from "../../grammar/clauses.js";
import { DEFINITE_DETERMINERS, QUANTIFIERS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, holds, isCorrected } from "../fillers.js";
import { respectivelyIn } from "../pairing.js";
import type { Reading } from "../status/index.js";
import type { Clause } from "./clauses.js";
import { isQuestionWord } from "./limits.js";

/** Under this confidence in the subject or the object, the model is wrong too often. */
const LEAST_CONFIDENCE = 0.6;

/** Whether a clause that describes a noun only says which ones are meant: "anyone who lies", "users who do not pay". */
export function onlyRestricts({ syntax, standing }: Reading, clause: number): boolean {
  if (!syntax.relation(clause).startsWith("acl")) return false;
  const noun = syntax.head(clause);
  const start = syntax.leftEdge(clause);
  if (syntax.lower(start) === "," || syntax.lower(start - 1) === ",") return false;
  const determiner = syntax.lower(
    Math.max(syntax.child(noun, "det"), syntax.child(firstConjunct(syntax, noun), "det")),
  );
  if (QUANTIFIERS.has(determiner) || QUANTIFIERS.has(syntax.lower(noun))) return true;
  const isPlural = syntax.tag(noun) === "NNS";
  if (syntax.classOf(noun) === "name" || syntax.child(noun, "nmod:poss") >= 0) return false;
  if (DEFINITE_DETERMINERS.has(determiner)) return false;
  const isSubject = syntax.relation(firstConjunct(syntax, noun)).startsWith("nsubj");
  const isGeneral = (isSubject || !determiner) && !isPast(syntax, clause) && syntax.child(noun, "nummod") < 0;
  const above = verbAbove(syntax, noun);
  return isGeneral || (isPlural && isSubject && !determiner) || (above >= 0 && standing(above).status !== "fact");
}

function verbAbove(syntax: Syntax, noun: number): number {
  for (let word = noun, steps = 0; word >= 0 && steps < 8; word = syntax.head(word), steps++) {
    if (syntax.isVerb(word)) return word;
    if (syntax.child(word, "cop") >= 0) return syntax.child(word, "cop");
  }
  return -1;
}

/** Whether a clause is built around a question word, as "how we use it" is, or a relative word that has no noun. */
function hasOpenPlace(syntax: Syntax, top: number, { subject, others }: Clause): boolean {
  const asks = (filler: Filler): boolean =>
    syntax.tag(filler.first).startsWith("W") &&
    (filler.name.number ? filler.last < top : isQuestionWord(syntax, filler) && syntax.relation(top) !== "advcl");
  return (subject !== undefined && asks(subject)) || others.some(asks);
}

/** Whether the tree gives the verb a subject or an object that no role holds. */
function missesParticipant(syntax: Syntax, { first, last, subject, others, words }: Clause): boolean {
  const isHeld = (word: number): boolean =>
    words.includes(word) ||
    syntax.tag(word).startsWith("W") ||
    [subject ?? [], others].flat().some((own) => holds(own, word) || own.rest?.some((piece) => holds(piece, word)));
  const verb = last.frame.predicate;
  const needed = syntax.children(verb).filter((child) => /^(?:obj|[cx]comp)/.test(syntax.relation(child)));
  if (syntax.clauseHead(verb) !== verb) needed.push(syntax.clauseHead(verb));
  const own = subjectOf(syntax, syntax.clauseHead(first.frame.predicate));
  if (own >= 0 && syntax.relation(own) !== "expl") needed.push(own);
  return !last.standsFor && !needed.every(isHeld);
}

/** Whether a relative clause is left without the noun that it describes, as "I would like to point out" is. */
function missesAntecedent(syntax: Syntax, top: number, { subject, others }: Clause): boolean {
  if (syntax.relation(top) !== "acl:relcl") return false;
  return ![subject ?? [], others]
    .flat()
    .some(({ first }) => first <= syntax.head(top) || (first < top && subject?.owner));
}

/** Whether the words of a clause's triple can be trusted to say what the sentence says of it. */
export function isSound(reading: Reading, clause: Clause, object?: Filler): boolean {
  const { syntax } = reading;
  const { first, last, subject, others } = clause;
  const top = firstConjunct(syntax, syntax.clauseHead(first.frame.predicate));
  if (onlyRestricts(reading, top) || hasOpenPlace(syntax, top, clause)) return false;
  if (isCorrected(last.frame)) return true;
  if (Math.min(subject?.confidence ?? 1, object?.confidence ?? 1) < LEAST_CONFIDENCE) return false;
  // "you know" and "it is", which only fill a pause or lean on other words.
  if (!object && (syntax.relation(top) === "parataxis" || last.frame.roleset.startsWith("be."))) return false;
  const isUnpaired =
    respectivelyIn(syntax, last) >= 0 &&
    [subject ?? [], others].flat().filter((own) => hasList(syntax, own)).length > 1;
  return !isUnpaired && !missesParticipant(syntax, clause) && !missesAntecedent(syntax, top, clause);
}

function hasList(syntax: Syntax, { first, last }: Filler): boolean {
  for (let word = first; word <= last; word++) if (syntax.tag(word) === "CC") return true;
  return false;
}
