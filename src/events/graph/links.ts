// Which of an event's phrases become edges, and to what they lead.
import type { Excerpt, Frame } from "../../document/document.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Circumstance, DocumentEvent, Mention, Participant, Source } from "../types.js";
import type { GraphEdge } from "./schema.js";
import { participantsOf, type Scene, wordAt } from "./wording.js";

export type Phrase = Circumstance | Participant | Mention | Source;

export interface Link {
  readonly fields: Pick<GraphEdge, "role" | "meaning" | "preposition" | "confidence">;
  readonly phrase: Phrase;
  /** The word that heads the phrase. */
  readonly head: number;
  /** The numbers, in the scene, of the events that the phrase names. With none it leads to a thing. */
  readonly events: readonly number[];
}

/** The circumstances that lead to a place, a person or another event. A date is the event's own field. */
const LINKING = /-(?:LOC|DIR|GOL|COM|CAU|PRP|PNC|TMP)$/;
/** Below this, the model takes a role for likelier wrong than right. */
const LEAST_CONFIDENCE = 0.5;
/** A wrong sense misnames its roles, as "ex-employee" does a shell that was fired, so its words need more. */
const SURE_SENSE = 0.8;

/** The word of a phrase that hangs from a word outside it. */
function headOf(syntax: Syntax, { start, end }: Excerpt): number {
  const isInside = (word: number): boolean => syntax.tokens[word]?.start >= start && syntax.tokens[word].end <= end;
  return syntax.tokens.findIndex(
    (_, word) => isInside(word) && !isInside(syntax.head(word)) && syntax.classOf(word) !== "punctuation",
  );
}

/** None for a phrase that the tree or another frame has supplied. */
function confidenceOf(frame: Frame | undefined, { role, start, end }: Circumstance): number | undefined {
  return frame?.arguments.find((own) => own.role === role && (own.start ?? end) < end && start < (own.end ?? 0))
    ?.confidence;
}

/** The links of a scene's event. Without `hasEntities`, a place is known by its role alone. */
export function linksOf({ syntax, events, frames }: Scene, event: DocumentEvent, hasEntities: boolean): Link[] {
  const frame = frames.find(({ predicate }) => syntax.tokens[predicate].start === event.start);
  const linkTo = (phrase: Phrase, fields: Link["fields"]): Link => {
    // Of "Bo is said to be ill", what is said is in the last part.
    const head = headOf(syntax, ("parts" in phrase && phrase.parts?.at(-1)) || phrase);
    // A noun's event stands for a phrase only where that is no person or thing.
    const isNamed = (other: DocumentEvent): boolean =>
      other !== event &&
      other.start >= phrase.start &&
      other.end <= phrase.end &&
      !(other.kind === "noun" && phrase.entity) &&
      syntax.clauseHead(wordAt(syntax, other.start)) === head;
    return { fields, phrase, head, events: events.flatMap((other, at) => (isNamed(other) ? at : [])) };
  };
  const fieldsOf = (phrase: Circumstance, meaning: string): Link["fields"] => {
    const { role, preposition } = phrase;
    return { role, meaning, preposition, confidence: confidenceOf(frame, phrase) };
  };

  const isSenseSure = (event.confidence ?? 1) >= SURE_SENSE;
  const participants = participantsOf(event).flatMap((participant) => {
    const fields = fieldsOf(
      participant,
      isSenseSure || participant.function === "other" ? participant.meaning : participant.function,
    );
    return (participant.conjuncts ?? [participant]).map((phrase) => linkTo(phrase, fields));
  });
  const circumstances = event.circumstances
    .filter(({ role }) => LINKING.test(role))
    .map((phrase) => linkTo(phrase, fieldsOf(phrase, phrase.meaning)))
    .filter(
      ({ events: named, phrase, fields: { role } }) =>
        named.length > 0 || (hasEntities ? phrase.entity && !role.endsWith("TMP") : role.endsWith("LOC")),
    );
  const source = event.source ? [linkTo(event.source, { role: "source", meaning: "who says so" })] : [];
  return [...participants, ...circumstances, ...source].filter(
    ({ fields }) => (fields.confidence ?? 1) >= LEAST_CONFIDENCE,
  );
}
