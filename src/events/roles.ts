import { conjunctsOf } from "../grammar/conjuncts.js";
import { coreOf, mentionOf, type Phrase, prepositionOf, withoutPreposition } from "../grammar/mentions.js";
import type { Syntax } from "../grammar/syntax.js";
import { roleFunction } from "../lexicon/meanings.js";
import { type Filler, holds } from "./fillers.js";
import type { Draft } from "./origin.js";
import type { Reading } from "./status/index.js";
import type { Circumstance, EntityReference, Mention, Participant } from "./types.js";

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

function withEntity<Named extends object>(named: Named, entity: EntityReference | undefined): Named {
  return entity ? Object.assign(named, { entity }) : named;
}

const namedMention = (reading: Reading, phrase: Phrase): Mention =>
  withEntity(mentionOf(reading.syntax, phrase), reading.entityAt(phrase.head));

export function circumstanceOf(reading: Reading, filler: Filler, meaning: string): Circumstance {
  const { syntax } = reading;
  const draft = { role: filler.name.base, meaning } as Draft<Circumstance>;
  // The modal in "can't" is the token "ca".
  const isClipped = filler.name.modifier === "MOD" && /^n['’]?t$/.test(syntax.lower(filler.last + 1));
  const bare = isClipped ? { ...filler, last: filler.last + 1 } : withoutPreposition(syntax, filler);
  setWords(syntax, filler, bare, draft);
  return withEntity(draft, reading.entityAt(bare.head));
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
  // A clause such as "that Ann is a nurse" names nobody.
  if (holds(bare, syntax.child(bare.head, "cop"))) return draft;
  return withEntity(draft, reading.entityAt(bare.head, conjuncts?.at(-1)?.head));
}
