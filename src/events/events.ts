import type { Document } from "../document/document.js";
import { conjunctsOf, coreOf, mentionOf, type Phrase, prepositionOf, withoutPreposition } from "../grammar/mentions.js";
import { Syntax } from "../grammar/syntax.js";
import { roleFunction, roleMeaning, rolesetMeaning } from "../lexicon/meanings.js";
import { fillFrames } from "./fill-frames.js";
import type { Filler } from "./fillers.js";
import { type FoldedFrame, foldFrames, kindOf } from "./folding.js";
import { happenedGiven, isNegated } from "./negation.js";
import { type Draft, draftAt } from "./origin.js";
import type { Circumstance, DocumentEvent, Participant } from "./types.js";

/** Modifiers that are no circumstance: the event's other fields say what they do, or they only link sentences. */
const UNLISTED: ReadonlySet<string | undefined> = new Set(["NEG", "LVB", "DIS"]);

/** Sets the fields that say which words fill a role. */
function setWords(syntax: Syntax, filler: Filler, bare: Phrase, draft: Draft<Circumstance>, core?: string): void {
  const preposition = filler.preposition
    ? syntax.excerpt(filler.preposition).text
    : prepositionOf(syntax, filler, bare);
  if (preposition) draft.preposition = preposition;
  const parts = filler.rest && [bare, ...filler.rest].map((part) => syntax.excerpt(part));
  draft.text = parts ? parts.map(({ text }) => text).join(" ") : syntax.words(bare.first, bare.last);
  if (core !== undefined) (draft as Draft<Participant>).core = core;
  draft.start = syntax.tokens[bare.first].start;
  draft.end = syntax.tokens[(filler.rest?.at(-1) ?? bare).last].end;
  if (parts) draft.parts = parts;
}

function circumstanceOf(syntax: Syntax, filler: Filler, meaning: string): Circumstance {
  const draft = { role: filler.name.base, meaning } as Draft<Circumstance>;
  // The modal in "can't" is the token "ca".
  const isClipped = filler.name.modifier === "MOD" && /^n['’]?t$/.test(syntax.lower(filler.last + 1));
  setWords(
    syntax,
    filler,
    isClipped ? { ...filler, last: filler.last + 1 } : withoutPreposition(syntax, filler),
    draft,
  );
  return draft;
}

function participantOf(syntax: Syntax, filler: Filler, meaning: string, roleset: string): Participant {
  const role = filler.name.base;
  const draft = { role, meaning, function: roleFunction(roleset, role) } as Draft<Participant>;
  const bare = withoutPreposition(syntax, filler);
  const core = coreOf(syntax, bare, bare.head);
  setWords(syntax, filler, bare, draft, syntax.line(core));
  const conjuncts = conjunctsOf(syntax, bare);
  if (conjuncts) draft.conjuncts = conjuncts.map((conjunct) => mentionOf(syntax, conjunct));
  if (filler.owner) draft.of = mentionOf(syntax, withoutPreposition(syntax, filler.owner));
  return draft;
}

function completeEvent(syntax: Syntax, { frame, fillers, support }: FoldedFrame, event: Draft<DocumentEvent>): void {
  const { predicate, roleset, confidence } = frame;
  const { text, start, end } = syntax.tokens[predicate];
  event.text = text;
  event.start = start;
  event.end = end;
  event.roleset = roleset;
  const meaning = frame.description ?? rolesetMeaning(roleset);
  if (meaning) event.meaning = meaning;
  event.kind = kindOf(syntax, frame) as DocumentEvent["kind"];
  event.negated =
    isNegated(syntax, predicate, fillers) || (support !== undefined && isNegated(syntax, support.predicate, []));
  const happened = support?.happened ?? frame.happened;
  if (happened !== undefined) event.happened = happenedGiven(happened, event.negated);
  if (confidence !== undefined) event.confidence = confidence;

  const participants: Participant[] = [];
  const circumstances: Circumstance[] = [];
  for (const filler of fillers) {
    const { base, number, modifier } = filler.name;
    if (UNLISTED.has(modifier)) continue;
    const described = frame.arguments.find(({ role }) => role === base)?.description;
    if (number) participants.push(participantOf(syntax, filler, described ?? roleMeaning(roleset, base), roleset));
    else circumstances.push(circumstanceOf(syntax, filler, roleMeaning(roleset, base)));
  }
  event.participants = participants;
  event.circumstances = circumstances;
}

/**
 * Who did what in a document, and whether it happened, in the order of the text.
 * @param document - Labelled by a model, or read from a corpus.
 * @param number - Names a document that has no id.
 * @example
 * const [event] = events(await labeler.label("The tenant did not pay the rent."));
 * event.negated; // true
 * event.participants.map(({ meaning, core }) => `${meaning}: ${core}`); // ["payer or buyer: tenant", ...]
 */
export function events(document: Document, number: number = 0): DocumentEvent[] {
  const found: DocumentEvent[] = [];
  for (const [index, sentence] of document.sentences.entries()) {
    if (sentence.frames.length === 0) continue;
    const syntax = new Syntax(document.text, sentence.tokens);
    for (const folded of foldFrames(syntax, fillFrames(syntax, sentence))) {
      const event = draftAt<DocumentEvent>(document, number, index);
      completeEvent(syntax, folded, event);
      found.push(event);
    }
  }
  return found;
}
