// How the graph and the table put an event and its participants into words.
import type { Document, Entity, Excerpt, Frame } from "../../document/document.js";
import { onOneLine } from "../../document/spacing.js";
import { AUXILIARIES } from "../../grammar/english.js";
import { Syntax } from "../../grammar/syntax.js";
import { lifeWord } from "../life-events.js";
import type { DocumentEvent, Mention, Participant, Source } from "../types.js";

/** Keeps only some events, by the words that name them. */
export type EventFilter = (document: Document, sentence: number, words: Pick<Excerpt, "start" | "end">) => boolean;

/** The events of one sentence, with its tree. */
export interface Scene {
  readonly syntax: Syntax;
  readonly frames: readonly Frame[];
  readonly events: readonly DocumentEvent[];
}

export function* scenesOf(document: Document, events: readonly DocumentEvent[]): Generator<Scene> {
  for (let from = 0, to = 0; from < events.length; from = to) {
    const { sentence } = events[from];
    while (events[to]?.sentence === sentence) to++;
    const { tokens, frames } = document.sentences[sentence];
    yield { syntax: new Syntax(document.text, tokens), frames, events: events.slice(from, to) };
  }
}

export const wordAt = ({ tokens }: Syntax, offset: number): number => tokens.findIndex(({ end }) => end > offset);

/** The word that names an event, with its negation and its particle: "not give up". */
export function actionOf(syntax: Syntax, event: DocumentEvent): string {
  const { start, negated, roleset } = event;
  const word = wordAt(syntax, start);
  const verb = roleset.slice(0, roleset.lastIndexOf("."));
  // In "but Bo did not", an auxiliary stands for the verb.
  const isElided = syntax.classOf(word) === "auxiliary" && syntax.relation(word) !== "cop" && !AUXILIARIES.has(verb);
  const text = lifeWord(event) ?? (isElided ? verb.replaceAll("_", " ") : event.text);
  const particle = syntax.child(word, "compound:prt");
  return onOneLine(`${negated ? "not " : ""}${text}${particle < 0 ? "" : ` ${syntax.tokens[particle].text}`}`);
}

/** The same, but "is" says too little, and has the head of what is said: "is nurse", "was in Paris". */
export function labelOf(syntax: Syntax, event: DocumentEvent): string {
  const word = wordAt(syntax, event.start);
  const head = syntax.clauseHead(word);
  const said = head === word ? [] : [syntax.child(head, "case"), head].filter((at) => at >= 0);
  return [actionOf(syntax, event), ...said.map((at) => syntax.line({ first: at, last: at }))].join(" ");
}

/** Whether the text gives an entity a name, a description or nothing but pronouns. */
export function namingOf({ text, sentences }: Document, { name, main, mentions }: Entity): "name" | "noun" | "pronoun" {
  const mention = mentions[main];
  if (!mention) return "noun";
  const head = sentences[mention.sentence]?.tokens[mention.head]?.text ?? text.slice(mention.start, mention.end);
  if (name.split(/[\s'’]+/).includes(head) || (mention.kind !== "pronoun" && name.includes(head))) return mention.kind;
  // The name stands in another piece, or is a speaker's.
  return /^(?:the )?\p{Lu}(?:.* \p{Lu})?\S*$/iu.test(name) && /(?:^| )\p{Lu}\S+$/u.test(name) ? "name" : "noun";
}

/** Gives a phrase's own words, unless it is a mention of what has a name, or a pronoun for what has a description. */
export function namer(document: Document): (phrase: Pick<Source, "text" | "entity">) => string {
  const namings = new Map(document.entities?.map((entity) => [entity.id, namingOf(document, entity)]));
  return ({ text, entity }) => {
    const naming = entity && namings.get(entity.id);
    return entity && (naming === "name" || (naming === "noun" && !/\s/.test(text))) ? entity.name : text;
  };
}

/**
 * In "Ann is a nurse" both phrases are one entity, and her name would not say what she is. So only the phrase that has the
 * name keeps the entity, or else the first.
 */
export function participantsOf({ participants }: DocumentEvent): Participant[] {
  const phrases = participants
    .flatMap((participant) => participant.conjuncts ?? [participant])
    .sort((a, b) => a.start - b.start);
  const own = <Phrase extends Mention>(phrase: Phrase): Phrase => {
    const same = phrases.filter(({ entity }) => entity && entity.id === phrase.entity?.id);
    const keeper =
      same.find(({ text, entity }) => text === entity?.name && /^\p{Lu}\S*(?: \p{Lu}\S*)*$/u.test(text)) ??
      same[0] ??
      phrase;
    return keeper === phrase || /sel(?:f|ves)$/i.test(phrase.text) ? phrase : { ...phrase, entity: undefined };
  };
  return participants.map((participant) =>
    participant.conjuncts ? { ...participant, conjuncts: participant.conjuncts.map(own) } : own(participant),
  );
}
