import { dateOfEvent } from "../discourse/dates/event-date.js";
import type { Document } from "../document/document.js";
import { roleMeaning, rolesetClasses, rolesetMeaning } from "../lexicon/meanings.js";
import { type Filler, roleName } from "./fillers.js";
import { type FoldedFrame, foldFrames, kindOf } from "./folding.js";
import { lifeEvents } from "./life-events.js";
import { type Draft, draftAt } from "./origin.js";
import { circumstanceOf, participantOf } from "./roles.js";
import { type LeadIn, type Reading, readSentences } from "./status/index.js";
import type { Circumstance, DocumentEvent, Participant } from "./types.js";

/** Modifiers that are no circumstance: the event's other fields say what they do, or they only link sentences. */
const UNLISTED: ReadonlySet<string | undefined> = new Set(["NEG", "LVB", "DIS"]);

function setNaming({ syntax }: Reading, { frame }: FoldedFrame, event: Draft<DocumentEvent>): void {
  const { text, start, end } = syntax.tokens[frame.predicate];
  event.text = text;
  event.start = start;
  event.end = end;
  event.roleset = frame.roleset;
  const meaning = frame.description ?? rolesetMeaning(frame.roleset);
  if (meaning) event.meaning = meaning;
  const classes = rolesetClasses(frame.roleset);
  if (classes.length > 0) event.classes = [...classes];
  event.kind = kindOf(syntax, frame) as DocumentEvent["kind"];
}

function setStanding(reading: Reading, { frame }: FoldedFrame, event: Draft<DocumentEvent>, leadIn?: LeadIn): void {
  const own = reading.negation(frame.predicate);
  const negation = own
    ? reading.syntax.excerpt(own)
    : leadIn?.negation && leadIn.reading.syntax.excerpt(leadIn.negation);
  event.negated = negation !== undefined;
  if (negation) event.negation = negation;
  Object.assign(event, reading.standing(frame.predicate));
  if (frame.confidence !== undefined) event.confidence = frame.confidence;
}

/** The role of a lead-in's party in an item that has no subject: the first of its verb's that is free. */
function partyOf(leadIn: LeadIn, { frame, fillers }: FoldedFrame, isPassive: boolean): Participant | undefined {
  const isFree = (number: string): boolean => !fillers.some(({ name }) => name.number === number);
  const number = (isPassive || frame.roleset === "be.01" ? ["1"] : ["0", "1"]).find(isFree);
  if (!leadIn.party || !number) return undefined;
  const name = roleName(`ARG${number}`);
  return participantOf(leadIn.reading, { ...leadIn.party, name }, roleMeaning(frame.roleset, name.base), frame.roleset);
}

function setRoles(reading: Reading, folded: FoldedFrame, event: Draft<DocumentEvent>, leadIn?: LeadIn): void {
  const { predicate, roleset, arguments: roles } = folded.frame;
  const party = leadIn && partyOf(leadIn, folded, reading.syntax.child(predicate, "aux:pass") >= 0);
  const participants: Participant[] = party ? [party] : [];
  const circumstances: Circumstance[] = [];
  for (const filler of folded.fillers) {
    const { base, number, modifier } = filler.name;
    if (UNLISTED.has(modifier)) continue;
    const described = roles.find(({ role }) => role === base)?.description;
    if (number) participants.push(participantOf(reading, filler, described ?? roleMeaning(roleset, base), roleset));
    else circumstances.push(circumstanceOf(reading, filler, roleMeaning(roleset, base)));
  }
  event.participants = participants;
  event.circumstances = circumstances;
}

const isTime = ({ name }: Filler): boolean => name.modifier === "TMP";

function eventOf(document: Document, number: number, reading: Reading, folded: FoldedFrame): DocumentEvent {
  const { predicate } = folded.frame;
  const event = draftAt<DocumentEvent>(document, number, reading.number);
  const leadIn = reading.leadIn(predicate);
  setNaming(reading, folded, event);
  setStanding(reading, folded, event, leadIn);
  const when = folded.fillers.filter(isTime).map((filler) => reading.syntax.excerpt(filler));
  Object.assign(event, dateOfEvent(document, reading.number, predicate, when));
  setRoles(reading, folded, event, leadIn);
  return event;
}

/**
 * Who did what in a document, and whether it happened, in the order of the text.
 * @param document - Labelled by a model, or read from a corpus.
 * @param number - Names a document that has no id.
 * @example
 * const [event] = events(await labeler.label("The tenant did not pay the rent."));
 * event.status; // "denied"
 * event.participants.map(({ meaning, core }) => `${meaning}: ${core}`); // ["payer or buyer: tenant", ...]
 */
export function events(document: Document, number: number = 0): DocumentEvent[] {
  return readSentences(document).flatMap((reading) => {
    const named = foldFrames(reading.syntax, reading.frames).map((folded) =>
      eventOf(document, number, reading, folded),
    );
    const implied = lifeEvents(document, number, reading.number);
    return implied.length === 0 ? named : [...named, ...implied].sort((a, b) => a.start - b.start);
  });
}
