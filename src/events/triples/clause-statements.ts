import { firstConjunct } from "../../grammar/clauses.js";
import { withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, isCorrected } from "../fillers.js";
import { negationOf } from "../negation.js";
import type { Reading } from "../status/index.js";
import { choiceOf, choicesAmong } from "./alternatives.js";
import { type Clause, clausesOf } from "./clauses.js";
import type { Traits } from "./confidence.js";
import { eachObject, eachSubject, wholePart } from "./distribution.js";
import { isSound } from "./doubts.js";
import { isCondition, isQuestionWord, sortedModifiers } from "./limits.js";
import {
  fillerPart,
  isAmong,
  joinedParts,
  type Part,
  partOf,
  prepositionPart,
  type Statement,
  withoutAsides,
} from "./statement.js";
import { type Wording, wordingOf } from "./wording.js";

/** Beyond this many pairs of conjuncts, the subject stays whole. */
const MOST_PAIRS = 12;

/** The object is the first of: a direct object, another participant, a modifier after the verb, one before it. */
function objectAmong(syntax: Syntax, { last }: Clause, fillers: readonly Filler[]): Filler | undefined {
  const byNumber = isCorrected(last.frame);
  const rank = (filler: Filler): number => {
    if (!filler.name.number) return filler.first > last.frame.predicate ? 20 : 30;
    if (byNumber) return Number(filler.name.number);
    return filler.preposition || withoutPreposition(syntax, filler).first > filler.first ? 10 : 0;
  };
  let best: Filler | undefined;
  for (const filler of fillers) if (!isCondition(syntax, filler) && (!best || rank(filler) < rank(best))) best = filler;
  return best;
}

function extraPart(syntax: Syntax, filler: Filler): Part {
  const isWhole = filler.corrected || isCondition(syntax, filler);
  const own = fillerPart(syntax, filler, partOf(syntax, isWhole ? filler : withoutAsides(syntax, filler)));
  return filler.preposition ? joinedParts(partOf(syntax, filler.preposition), own) : own;
}

function traitsOf(
  syntax: Syntax,
  clause: Clause,
  { form }: Wording,
  object: Filler | undefined,
  extras: number,
): Traits {
  const { first, last, subject } = clause;
  const head = syntax.clauseHead(first.frame.predicate);
  const relation = syntax.relation(firstConjunct(syntax, head));
  const doubt = (confidence = 1): number => 1 - confidence;
  return {
    [form]: 1,
    senseDoubt: doubt(last.frame.confidence),
    subjectDoubt: doubt(subject?.confidence),
    objectDoubt: doubt(object?.confidence),
    noObject: Number(!object),
    modifierAsObject: Number(object !== undefined && !object.name.number),
    extras: Math.log1p(extras),
    objectLength: object ? Math.log1p(object.last - object.first) : 0,
    subjectLength: subject ? Math.log1p(subject.last - subject.first) : 0,
    complement: Number(/^(?:ccomp|csubj)/.test(relation)),
    adverbial: Number(relation === "advcl"),
    describing: Number(/^(?:acl|amod)/.test(relation)),
    laterVerb: Number(syntax.relation(head) === "conj"),
    chain: Number(first !== last),
    questionWord: Number([subject, object].some((own) => own && isQuestionWord(syntax, own))),
  };
}

/** The asides without which a statement is not true, such as "perhaps"; or nothing if it is not true even with them. */
function neededAsides(
  reading: Reading,
  word: number,
  parts: readonly (Part | undefined)[],
  asides: readonly Filler[],
): Part[] | undefined {
  const holdsWith = (more: readonly Part[]): boolean =>
    reading.holdsAsWorded(word, (other) => isAmong(parts, other) || isAmong(more, other));
  if (holdsWith([])) return [];
  let needed = asides.map((aside) => partOf(reading.syntax, aside));
  if (needed.length === 0 || !holdsWith(needed)) return undefined;
  for (const aside of needed) {
    const fewer = needed.filter((other) => other !== aside);
    if (holdsWith(fewer)) needed = fewer;
  }
  return needed;
}

/** States a clause, once for each conjunct of its subject and of its object of which it is true. */
function statementsOf(reading: Reading, clause: Clause, isOneSide: boolean, more: Traits): Statement[] {
  const { syntax } = reading;
  const wording = wordingOf(reading, clause);
  if (!wording) return [];
  const { kept, asides } = sortedModifiers(syntax, clause);
  const object = objectAmong(syntax, clause, kept);
  const relation = joinedParts(wording.relation, object && (prepositionPart(syntax, object) ?? wording.by(object)));
  const whole = object && wholePart(syntax, object);
  const extras = [
    ...kept.filter((filler) => filler !== object).map((filler) => extraPart(syntax, filler)),
    ...wording.conditions,
  ];
  const word = clause.last.frame.predicate;
  const needed =
    wording.form === "imperative"
      ? wording.isOrder
        ? []
        : undefined
      : neededAsides(reading, word, [wording.subject, relation, whole, ...extras], asides);
  extras.push(...(needed ?? []));
  const isClaim = wording.form !== "infinitive" && (wording.form !== "imperative" || object !== undefined);
  const holds = needed !== undefined && isClaim && !isOneSide && isSound(reading, clause, object);

  const isNegated =
    negationOf(syntax, word, clause.last.fillers) ??
    negationOf(syntax, clause.first.frame.predicate, clause.first.fillers);
  const objects = (object && !isNegated && eachObject(syntax, clause, object)) || [whole];
  const each = clause.subject && eachSubject(syntax, clause, clause.subject, object);
  const subjects = each && each.length * objects.length <= MOST_PAIRS ? each : [wording.subject];
  const when = clause.others.filter(({ name }) => name.modifier === "TMP");
  const traits = { ...traitsOf(syntax, clause, wording, object, extras.length), ...more };
  return subjects.flatMap((subject, place) =>
    objects.map((own, index) => ({
      ...{ subject, relation, object: own, extras, word, when, holds },
      traits: { ...traits, laterSubject: Number(place > 0), laterObject: Number(index > 0) },
    })),
  );
}

/** What a sentence's verbs state. */
export function clauseStatements(reading: Reading): Statement[] {
  const { syntax } = reading;
  const clauses = clausesOf(reading);
  return [
    ...clauses.flatMap((clause) => statementsOf(reading, clause, choiceOf(syntax, clause) >= 0, {})),
    ...choicesAmong(syntax, clauses).flatMap((clause) => statementsOf(reading, clause, false, { choice: 1 })),
  ];
}
