import type { Document, Json } from "../../document/document.js";
import { sentenceText } from "../../document/spacing.js";
import type { Syntax } from "../../grammar/syntax.js";
import { events } from "../events.js";
import { lifeWord } from "../life-events.js";
import type { Circumstance, DocumentEvent, Participant } from "../types.js";
import { withSureEntities } from "./sure-entities.js";
import { actionOf, type EventFilter, namer, participantsOf, scenesOf, wordAt } from "./wording.js";

export const EVENT_COLUMNS: readonly string[] = [
  ...["document", "date", "until", "status", "who", "did what", "to whom", "where", "source", "sentence"],
  ...["roleset", "file"],
];

function isPassive(syntax: Syntax, verb: number): boolean {
  const helpers = syntax.children(verb).filter((word) => syntax.relation(word).startsWith("aux"));
  return (
    helpers.some((word) => syntax.relation(word) === "aux:pass") || (syntax.tag(verb) === "VBN" && helpers.length === 0)
  );
}

/** The agent, or else the subject of an active verb or an adjective: the bridge in "The bridge opened". */
function doersOf(syntax: Syntax, event: DocumentEvent): readonly Participant[] {
  const { participants, kind, start } = event;
  if (lifeWord(event)) return participants;
  const agents = participants.filter(({ role }) => /^A(?:RG)?0$/i.test(role));
  if (agents.length > 0 || kind === "noun" || isPassive(syntax, wordAt(syntax, start))) return agents;
  return participants.filter(({ end, preposition }) => end <= start && !preposition).slice(0, 1);
}

/** The values of a document's events under `EVENT_COLUMNS`, not yet escaped. */
export function eventRows(labelled: Document, number: number, only?: EventFilter): (Json | undefined)[][] {
  const document = withSureEntities(labelled);
  const kept = events(document, number).filter((event) => only?.(labelled, event.sentence, event) ?? true);
  const nameOf = namer(document);
  const listed = (phrases: readonly (Circumstance & Partial<Participant>)[], withPrepositions: boolean): string =>
    phrases
      .flatMap((phrase) =>
        (phrase.conjuncts ?? [phrase]).map((one) => [withPrepositions && phrase.preposition, nameOf(one)]),
      )
      .map((words) => words.filter(Boolean).join(" "))
      .join("; ");
  return [...scenesOf(document, kept)].flatMap(({ syntax, events: own }) =>
    own.map((event) => {
      const { date, until, status, circumstances, source, roleset, file } = event;
      const participants = participantsOf(event);
      const doers = doersOf(syntax, { ...event, participants });
      const others = participants.filter((participant) => !doers.includes(participant));
      const places = circumstances.filter(({ role }) => role.endsWith("LOC"));
      const sentence = sentenceText(document.text, document.sentences[event.sentence]);
      const told = [listed(doers, false), actionOf(syntax, event), listed(others, true), listed(places, true)];
      return [event.document, date, until, status, ...told, source && nameOf(source), sentence, roleset, file];
    }),
  );
}
