import { dateOfEvent } from "../../discourse/dates/event-date.js";
import type { Document } from "../../document/document.js";
import { laterConjuncts } from "../../grammar/clauses.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import { type Draft, draftAt } from "../origin.js";
import { type Reading, readSentences } from "../status/index.js";
import type { EntityReference, Triple } from "../types.js";
import { clauseStatements } from "./clause-statements.js";
import { confidenceOf } from "./confidence.js";
import { nounStatements } from "./noun-statements.js";
import type { Part, Statement } from "./statement.js";

export interface TripleOptions {
  /** Also those that are not true as worded, such as (Bo, paid) in "Police allege that Bo paid". */
  readonly all?: boolean;
  /** Names a document that has no id. */
  readonly number?: number;
}

/** All that a sentence states or seems to, that of its verbs first. */
export const statementsIn = (reading: Reading): Statement[] => [
  ...clauseStatements(reading),
  ...nounStatements(reading),
];

function offsetsOf({ tokens }: Syntax, spans: readonly Span[]): { start: number; end: number } {
  return {
    start: tokens[Math.min(...spans.map(({ first }) => first))].start,
    end: tokens[Math.max(...spans.map(({ last }) => last))].end,
  };
}

/** "Ann and Bo" is not Ann, though she is its head. */
function entityOf(reading: Reading, part?: Part): EntityReference | undefined {
  if (part?.head === undefined) return undefined;
  const own = part.reading ?? reading;
  const covering = laterConjuncts(own.syntax, part.head).findLast((word) => word <= part.spans[0].last);
  return own.entityAt(part.head, covering);
}

function complete(document: Document, reading: Reading, statement: Statement, triple: Draft<Triple>): Triple {
  const { subject, relation, object, extras, word, when = [] } = statement;
  triple.subject = subject.text;
  triple.relation = relation.text;
  triple.object = object?.text ?? "";
  triple.extras = extras.map(({ text }) => text);
  const offsets: Draft<Triple["offsets"]> = {};
  for (const name of ["subject", "relation", "object"] as const) {
    const part = statement[name];
    if (part?.spans.length) offsets[name] = offsetsOf((part.reading ?? reading).syntax, part.spans);
  }
  triple.offsets = offsets;
  const times = when.map((span) => offsetsOf(reading.syntax, [span]));
  Object.assign(triple, reading.standing(word), statement.when && dateOfEvent(document, reading.number, word, times));
  const [subjectEntity, objectEntity] = [entityOf(reading, subject), entityOf(reading, object)];
  if (subjectEntity) triple.subjectEntity = subjectEntity;
  if (objectEntity) triple.objectEntity = objectEntity;
  triple.confidence = confidenceOf(statement.traits());
  return triple;
}

/**
 * What a document states, as subjects, relations and objects in its own words. Each is true as it is worded, if the
 * writer is right. In each sentence, those of verbs come first.
 * @param document - Labelled by a model, or read from a corpus.
 * @param options - Or the number alone, as `flatMap` gives it.
 * @example
 * const [triple] = triples(await labeler.label("The tenant did not pay the rent in May."));
 * // { subject: "The tenant", relation: "did not pay", object: "the rent", extras: ["in May"], status: "denied", ... }
 */
export function triples(document: Document, options: TripleOptions | number = {}): Triple[] {
  const { all = false, number = 0 } = typeof options === "number" ? { number: options } : options;
  return readSentences(document).flatMap((reading) =>
    statementsIn(reading)
      .filter(({ holds }) => all || holds)
      .map((statement) => complete(document, reading, statement, draftAt(document, number, reading.number))),
  );
}
