// Puts a clause's phrases in their places: the object, the relation and the extras.
import { withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, holds, isCorrected } from "../fillers.js";
import type { Reading } from "../status/index.js";
import type { Clause } from "./clauses.js";
import { isCondition, sortedModifiers } from "./limits.js";
import {
  fillerPart,
  implied,
  inLowerCase,
  isAmong,
  joinedParts,
  type Part,
  partOf,
  prepositionPart,
  wholePart,
  withoutAsides,
} from "./statement.js";
import { isPassive } from "./subjects.js";
import type { Wording } from "./wording.js";

export interface Parts {
  readonly relation: Part;
  readonly object?: Part;
  /** The filler that `object` comes from. */
  readonly filler?: Filler;
  readonly extras: readonly Part[];
  /** Whether they have every word that keeps the clause from being a plain fact. */
  readonly isComplete: boolean;
}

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

/** A condition is whole, also where the model has cut it short: "to the extent that the law allows". */
function extraPart(syntax: Syntax, filler: Filler, verb: number): Part {
  const { first, last, head, corrected, isAntecedent } = filler;
  const end = syntax.rightEdge(head);
  const isCut = end > last && (first > verb || end < verb);
  const isLimit = isCondition(syntax, filler);
  const span = corrected ? filler : isLimit ? syntax.trimmed(first, isCut ? end : last) : withoutAsides(syntax, filler);
  const isApart = filler.preposition || (isAntecedent && syntax.classOf(first) !== "preposition");
  return joinedParts(
    isApart ? prepositionPart(syntax, filler) : undefined,
    fillerPart(syntax, filler, partOf(syntax, span)),
  );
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

/** A denial such as "under no circumstances", and a hedge such as "perhaps", go in the relation, where no reader can drop them. */
export function partsOf(reading: Reading, clause: Clause, { subject, verbs, conditions = [] }: Wording): Parts {
  const { syntax } = reading;
  const word = clause.last.frame.predicate;
  const negation = reading.negation(word) ?? reading.negation(clause.first.frame.predicate);
  const { kept, asides } = sortedModifiers(syntax, clause, negation !== undefined);
  const denial = negation && kept.find((own) => !own.name.number && own.last < word && holds(own, negation.first));
  // Models may give "should" and "should often" a role each.
  const others = kept
    .filter((own) => own !== denial)
    .map((own) => (own.first < own.head && clause.words.includes(own.first) ? { ...own, first: own.first + 1 } : own));
  const filler = objectAmong(syntax, clause, others);
  const object = filler && wholePart(syntax, filler);
  const relation = joinedParts(
    denial && inLowerCase(partOf(syntax, denial)),
    verbs,
    filler && linkTo(syntax, clause, filler),
  );
  const extras = [...others.filter((own) => own !== filler).map((own) => extraPart(syntax, own, word)), ...conditions];

  const needed = neededAsides(reading, word, [subject, relation, object, ...extras], asides);
  if (!needed?.length) return { relation, object, filler, extras, isComplete: needed !== undefined };
  const hedges = needed.filter(({ spans: [{ first, last }] }) => first === last && syntax.tag(first) === "RB");
  extras.push(...needed.filter((aside) => !hedges.includes(aside)));
  return { relation: joinedParts(...hedges.map(inLowerCase), relation), object, filler, extras, isComplete: true };
}
