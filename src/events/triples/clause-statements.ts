import { withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, holds, isCorrected } from "../fillers.js";
import type { Reading } from "../status/index.js";
import { choiceOf, choicesAmong } from "./alternatives.js";
import { type Clause, clausesOf } from "./clauses.js";
import { clauseTraits } from "./confidence.js";
import { eachObject, eachSubject } from "./distribution.js";
import { isSound } from "./doubts.js";
import { isCondition, isLoneAdverb, sortedModifiers } from "./limits.js";
import {
  fillerPart,
  implied,
  inLowerCase,
  isAmong,
  joinedParts,
  type Part,
  partOf,
  prepositionPart,
  type Statement,
  type Traits,
  wholePart,
  withoutAsides,
} from "./statement.js";
import { isPassive } from "./subjects.js";
import { wordingOf } from "./wording.js";

/** Beyond this many pairs of conjuncts, the subject stays whole. */
const MOST_PAIRS = 12;

/**
 * The object is the first of: a direct object, another participant, a modifier after the verb, one before it. Where a
 * person has set the roles, participants go by their numbers.
 */
function objectAmong(syntax: Syntax, { last }: Clause, fillers: readonly Filler[]): Filler | undefined {
  const rank = (filler: Filler): number => {
    if (!filler.name.number) return filler.first > last.frame.predicate ? 20 : 30;
    if (isCorrected(last.frame)) return Number(filler.name.number);
    return filler.preposition || withoutPreposition(syntax, filler).first > filler.first ? 10 : 0;
  };
  let best: Filler | undefined;
  for (const filler of fillers) if (!isCondition(syntax, filler) && (!best || rank(filler) < rank(best))) best = filler;
  return best;
}

/** What ties the object to the verb. A phrase that a person has made a passive's agent needs a "by". */
function linkTo(syntax: Syntax, { last: { frame } }: Clause, object: Filler): Part | undefined {
  const lacksBy = object.name.number === "0" && isCorrected(frame) && isPassive(syntax, frame.predicate);
  return lacksBy ? implied("by") : prepositionPart(syntax, object);
}

function extraPart(syntax: Syntax, filler: Filler): Part {
  const isWhole = filler.corrected || isCondition(syntax, filler);
  const own = fillerPart(syntax, filler, partOf(syntax, isWhole ? filler : withoutAsides(syntax, filler)));
  return filler.preposition ? joinedParts(partOf(syntax, filler.preposition), own) : own;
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

/** Whether an imperative is the writer's own order, and names something: "Look" and "Let's see" do not. */
function isOrder(reading: Reading, { first }: Clause, object?: Filler): boolean {
  const verb = first.frame.predicate;
  const { status, source } = reading.standing(verb);
  const isBinding = (status === "required" || status === "forbidden") && !source;
  return isBinding && object !== undefined && reading.syntax.lower(verb) !== "let";
}

/** States a clause, once for each conjunct of its subject and of its object of which it is true. */
function statementsOf(reading: Reading, clause: Clause, choice?: "side" | "whole"): Statement[] {
  const { syntax } = reading;
  const wording = wordingOf(reading, clause);
  if (!wording) return [];
  const { form, conditions = [] } = wording;
  const word = clause.last.frame.predicate;
  const { kept, asides } = sortedModifiers(syntax, clause);
  const negation = reading.negation(word) ?? reading.negation(clause.first.frame.predicate);
  // "Under no circumstances" goes with the verb.
  const denial = kept.find(
    (filler) => negation && !filler.name.number && filler.last < word && holds(filler, negation.first),
  );
  const others = kept.filter((filler) => filler !== denial);
  const object = objectAmong(syntax, clause, others);
  const verbs = joinedParts(
    denial && inLowerCase(partOf(syntax, denial)),
    wording.verbs,
    object && linkTo(syntax, clause, object),
  );
  const whole = object && wholePart(syntax, object);
  const given = [
    ...others.filter((filler) => filler !== object).map((filler) => extraPart(syntax, filler)),
    ...conditions,
  ];
  const needed = neededAsides(reading, word, [wording.subject, verbs, whole, ...given], asides);
  const hedges = needed?.filter(({ spans }) => isLoneAdverb(syntax, spans[0])) ?? [];
  const relation = joinedParts(...hedges.map(inLowerCase), verbs);
  const extras = [...given, ...(needed?.filter((aside) => !hedges.includes(aside)) ?? [])];
  const isTrue = {
    finite: () => needed !== undefined,
    participle: () => reading.standing(word).status === "fact",
    imperative: () => isOrder(reading, clause, object),
    infinitive: () => false,
  }[form]();
  const isSure = isTrue && choice !== "side" && isSound(reading, clause, object);

  // What is denied of "tea and cake" may be true of one of them.
  const objects = (object && !negation && eachObject(syntax, clause, object)) || [whole];
  const each = clause.subject && eachSubject(reading, clause, clause.subject, object);
  const subjects = each && each.length * objects.length <= MOST_PAIRS ? each : [wording.subject];
  const when = clause.others.filter(({ name }) => name.modifier === "TMP");
  const traits: Traits = {
    ...clauseTraits(syntax, clause, object),
    [form]: 1,
    choice: Number(choice === "whole"),
    extras: Math.log1p(extras.length),
  };
  return subjects.flatMap((subject, place) =>
    objects.map((own, index) => ({
      ...{ subject, relation, object: own, extras, word, when, holds: isSure },
      traits: { ...traits, laterSubject: Number(place > 0), laterObject: Number(index > 0) },
    })),
  );
}

/** What a sentence's verbs state. */
export function clauseStatements(reading: Reading): Statement[] {
  const { syntax } = reading;
  const clauses = clausesOf(reading);
  return [
    ...clauses.flatMap((clause) => statementsOf(reading, clause, choiceOf(syntax, clause) < 0 ? undefined : "side")),
    ...choicesAmong(syntax, clauses).flatMap((clause) => statementsOf(reading, clause, "whole")),
  ];
}
