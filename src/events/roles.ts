import { conjunctsOf } from "../grammar/conjuncts.js";
import { coreOf, mentionOf, type Phrase, prepositionOf, withoutPreposition } from "../grammar/mentions.js";
import type { Syntax } from "../grammar/syntax.js";
import { roleFunction } from "../lexicon/meanings.js";
import type { Filler } from "./fillers.js";
import type { Draft } from "./origin.js";
import type { Reading } from "./status/index.js";
import type { Circumstance, Mention, Participant } from "./types.js";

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

/** Gives a phrase the entity of the mention that its head heads, if there is one. */
function withEntity<Named extends Pick<Mention, "entity">>(reading: Reading, head: number, draft: Draft<Named>): Named {
  const entity = reading.entityAt(head);
  if (entity) draft.entity = entity;
  return draft;
}

const namedMention = (reading: Reading, phrase: Phrase): Mention =>
  withEntity<Mention>(reading, phrase.head, mentionOf(reading.syntax, phrase));

export function circumstanceOf(reading: Reading, filler: Filler, meaning: string): Circumstance {
  const { syntax } = reading;
  const draft = { role: filler.name.base, meaning } as Draft<Circumstance>;
  // The modal in "can't" is the token "ca".
  const isClipped = filler.name.modifier === "MOD" && /^n['’]?t$/.test(syntax.lower(filler.last + 1));
  const bare = isClipped ? { ...filler, last: filler.last + 1 } : withoutPreposition(syntax, filler);
  setWords(syntax, filler, bare, draft);
  return withEntity<Circumstance>(reading, bare.head, draft);
}

export function participantOf(reading: Reading, filler: Filler, meaning: string, roleset: string): Participant {
  const { syntax } = reading;
  const role = filler.name.base;
  const draft = { role, meaning, function: roleFunction(roleset, role) } as Draft<Participant>;
  const bare = withoutPreposition(syntax, filler);
  const core = coreOf(syntax, bare, bare.head);
  setWords(syntax, filler, bare, draft, syntax.line(core));
  const conjuncts = conjunctsOf(syntax, bare);
  if (conjuncts) draft.conjuncts = conjuncts.map((conjunct) => namedMention(reading, conjunct));
  if (filler.owner) draft.of = namedMention(reading, withoutPreposition(syntax, filler.owner));
  // "Ann and Bo" is not Ann, and a clause names nobody.
  return conjuncts || (syntax.child(bare.head, "cop") >= bare.first && syntax.child(bare.head, "cop") <= bare.last)
    ? draft
    : withEntity<Participant>(reading, bare.head, draft);
}
