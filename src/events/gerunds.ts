// Who does what a gerund names: the firm, in "The firm admitted to dumping waste". Models seldom label that role.
import { firstConjunct, subjectOf } from "../grammar/clauses.js";
import { OBJECT_CONTROL_PREPOSITIONS, TOPIC_PREPOSITIONS } from "../grammar/english.js";
import { withoutPreposition } from "../grammar/mentions.js";
import type { Syntax } from "../grammar/syntax.js";
import { roleFunction, roleMeaning } from "../lexicon/meanings.js";
import { rolesetNames } from "../lexicon/meanings-table.js";
import { type FilledFrame, type Filler, holds, inTextOrder, isCorrected, roleName } from "./fillers.js";

/** In the frame files' words: a subject that does not act, as in "The plan led to closing the mill". */
const INERT_SUBJECT = /^(?:factor|thing|whole|theme|topic|impetus|cause\b)/;
/** A complement that others are to do, as in "called for banning it". */
const FOR_OTHERS = /demand|objected|ballot|propos|recommend|support|result/;
/** The role 0 of a verb that, without an object, has role 1 as its subject: "before melting". */
const OUTSIDE_CAUSE = /caus|^agent$/;

const isBare = (syntax: Syntax, filler: Filler): boolean => withoutPreposition(syntax, filler).first === filler.first;
const isSomeone = (syntax: Syntax, { head }: Filler): boolean =>
  syntax.classOf(head) === "name" || (syntax.tag(head) === "PRP" && syntax.lower(head) !== "it");

/** The preposition before a gerund that has no subject, or -1. */
function markerOf(syntax: Syntax, predicate: number): number {
  const clause = syntax.clauseHead(predicate);
  const first = firstConjunct(syntax, clause);
  if (subjectOf(syntax, clause) >= 0 || subjectOf(syntax, first) >= 0) return -1;
  const form = syntax.child(first, "aux") < 0 ? predicate : syntax.child(first, "aux");
  if (syntax.tag(form) !== "VBG") return -1;
  return Math.max(syntax.child(first, "mark"), syntax.child(first, "case"));
}

/** The role that the gerund's subject would fill, if that is free. */
function subjectRole(syntax: Syntax, { frame, fillers }: FilledFrame): string | undefined {
  const { predicate, roleset } = frame;
  const isFree = (number: string): boolean => !fillers.some(({ name }) => name.number === number);
  if (fillers.some(({ name, last }) => name.number && last < predicate)) return undefined;
  if (syntax.tag(predicate) === "VBN") return ["1", "2"].find(isFree);
  const roles = rolesetNames(roleset)?.roles;
  const isInner = roles?.[1] && (!roles[0] || (OUTSIDE_CAUSE.test(roles[0]) && isFree("1")));
  return [isInner ? "1" : "0"].find(isFree);
}

/** The subject of the verb above, which for a conjunct is its last role before the verb. */
const subjectAbove = (syntax: Syntax, { frame, fillers }: FilledFrame): Filler | undefined =>
  fillers.findLast((filler) => filler.name.number && filler.last < frame.predicate && isBare(syntax, filler));

/** Whether the verb above is passive. */
const undergoes = (syntax: Syntax, { frame }: FilledFrame, subject: Filler): boolean =>
  syntax.tag(frame.predicate) === "VBN" && subject.name.number !== "0";

/** "accused Bo of lying", "was fined for lying" and "resorted to lying". */
function doerOfComplement(syntax: Syntax, above: FilledFrame, complement: Filler, marker: string): Filler | undefined {
  const { roleset, predicate } = above.frame;
  const subject = subjectAbove(syntax, above);
  const object = above.fillers.find(
    (own) => own.name.number && own.first > predicate && own.last < complement.first && isBare(syntax, own),
  );
  const purpose = roleFunction(roleset, complement.name.base);
  if (object && OBJECT_CONTROL_PREPOSITIONS.has(marker)) {
    const isMeans = purpose === "purpose" || purpose === "direction" || purpose === "source";
    const isThing = roleFunction(roleset, object.name.base) === "other" || /^an?$/.test(syntax.lower(object.first));
    if (isMeans) return undefined;
    return !isThing || marker !== "for" || purpose === "cause"
      ? object
      : isSomeone(syntax, subject ?? object)
        ? subject
        : undefined;
  }
  if (!subject || FOR_OTHERS.test(roleMeaning(roleset, complement.name.base))) return undefined;
  const isPassive = undergoes(syntax, above, subject);
  if (isPassive && (purpose === "purpose" || marker === "by")) return undefined;
  // "The school switched to using tablets" has role 1 for its subject, and acts all the same.
  const isMoved = subject.name.number === "1" && rolesetNames(roleset)?.roles[0] !== undefined;
  const isInert = !isPassive && !isMoved && INERT_SUBJECT.test(roleMeaning(roleset, subject.name.base));
  return isInert && !isSomeone(syntax, subject) ? undefined : subject;
}

/** "left after paying" and "won by cutting prices". In "is made by copying", the subject does nothing. */
function doerOfModifier(syntax: Syntax, above: FilledFrame, marker: string, isPassive: boolean): Filler | undefined {
  const subject = subjectAbove(syntax, above);
  if (!subject) return undefined;
  const clause = syntax.clauseHead(above.frame.predicate);
  const acts = syntax.isVerb(clause) && !undergoes(syntax, above, subject);
  if (acts || isPassive) return subject;
  return marker !== "by" && marker !== "without" && isSomeone(syntax, subject) ? subject : undefined;
}

function doerOf(syntax: Syntax, frames: readonly FilledFrame[], predicate: number, marker: number): Filler | undefined {
  const word = syntax.lower(marker);
  if (TOPIC_PREPOSITIONS.has(word)) return undefined;
  for (const above of frames) {
    const phrase = above.fillers.find((filler) => filler.first === marker && holds(filler, predicate));
    // "Ann's habit of lying" is hers; "Ann's guide to cooking" is not.
    if (!phrase || (syntax.classOf(above.frame.predicate) === "noun" && word !== "of" && word !== "in")) continue;
    const doer = phrase.name.number
      ? doerOfComplement(syntax, above, phrase, word)
      : doerOfModifier(syntax, above, word, syntax.tag(predicate) === "VBN");
    if (doer && syntax.relation(doer.head) !== "expl") return doer;
  }
  return undefined;
}

/** A frame with its doer, if it is a gerund's and one of a sentence's `frames` shows who that is. */
export function withDoer(syntax: Syntax, filled: FilledFrame, frames: readonly FilledFrame[]): FilledFrame {
  const { frame, fillers } = filled;
  const marker = markerOf(syntax, frame.predicate);
  const number = marker < 0 || isCorrected(frame) ? undefined : subjectRole(syntax, filled);
  const doer = number && doerOf(syntax, frames, frame.predicate, marker);
  return doer
    ? { frame, fillers: inTextOrder([...fillers, { ...doer, name: roleName(`ARG${number}`), isDoer: true }]) }
    : filled;
}
