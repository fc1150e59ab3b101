// The birth and the death in "Ito (1890–1961)", which no word names.
import { type Bearer, bearerAt, isLifeLong, nameEndBefore } from "../discourse/dates/lifespans.js";
import { firstEndingAfter } from "../discourse/speakers/quotations.js";
import type { DateMention, Document } from "../document/document.js";
import { roleFunction, roleMeaning, rolesetMeaning } from "../lexicon/meanings.js";
import { draftAt } from "./origin.js";
import type { DocumentEvent, Participant } from "./types.js";

const [BIRTH, DEATH] = ["bear.02", "die.01"];
/** A dash, perhaps with the place of birth before it. */
const TO_DEATH = /^[^()\d]{0,60}(?:[‐-―−]|-\s|^-)\s*(?:ca?\.\s*)?$/;
const ABBREVIATION = /[(;,]\s*([bd])\.\s*(?:ca?\.\s*)?$/;
/** After a ruler's name, bare years are as often those of the reign. */
const RULER = /\b(?:King|Queen|Emperor|Empress|Pope|Sultan|Tsar|Shah|President|Senator|Bishop|Justice)\b|\s[IVX]+$/;

/** "Born" or "died" for one of these events, whose own `text` is its date. */
export function lifeWord({ roleset, text }: DocumentEvent): string | undefined {
  return /\d/.test(text) ? { [BIRTH]: "born", [DEATH]: "died" }[roleset] : undefined;
}

function personOf({ text }: Document, { entity, mention }: Bearer, end: number, roleset: string): Participant {
  const [role, name] = ["ARG1", text.slice(mention.start, end)];
  const phrase = { text: name, core: name, start: mention.start, end };
  const reference = { id: entity.id, name: entity.name, type: entity.type };
  return {
    role,
    meaning: roleMeaning(roleset, role),
    function: roleFunction(roleset, role),
    ...phrase,
    entity: reference,
  };
}

/** The rolesets of a date in brackets after a name, and of the next date. */
function rolesetsOf(text: string, name: string, date: DateMention, next?: DateMention): string[] {
  const letter = ABBREVIATION.exec(text.slice(Math.max(0, date.start - 12), date.start))?.[1];
  if (letter) return [letter === "b" ? BIRTH : DEATH];
  const isLife = next && TO_DEATH.test(text.slice(date.end, next.start)) && isLifeLong(date.value, next.value);
  return isLife && !(RULER.test(name) && /^\d+$/.test(date.text)) ? [BIRTH, DEATH] : [];
}

/** The births and deaths that a sentence gives in brackets. `number` names a document that has no id. */
export function lifeEvents(document: Document, number: number, sentence: number): DocumentEvent[] {
  const { text, dates = [], sentences } = document;
  const { tokens } = sentences[sentence];
  const found: DocumentEvent[] = [];
  const sentenceEnd = tokens.at(-1)?.end ?? 0;
  for (let at = firstEndingAfter(dates, tokens[0]?.start ?? 0); dates[at]?.end <= sentenceEnd; at++) {
    const nameEnd = nameEndBefore(text, dates[at]);
    const bearer = nameEnd === undefined ? undefined : bearerAt(document, sentence, nameEnd);
    if (!bearer || nameEnd === undefined) continue;
    const titled = text.slice(Math.max(0, bearer.mention.start - 10), nameEnd);
    for (const [step, roleset] of rolesetsOf(text, titled, dates[at], dates[at + 1]).entries()) {
      const { text: words, start, end, value, until } = dates[at + step];
      if (value === undefined || until !== undefined) continue;
      const excerpt = { text: words, start, end };
      found.push({
        ...draftAt<DocumentEvent>(document, number, sentence),
        ...{ ...excerpt, roleset, meaning: rolesetMeaning(roleset), kind: "noun", negated: false },
        ...{ status: "fact", happened: 1, date: value },
        participants: [personOf(document, bearer, nameEnd, roleset)],
        circumstances: [{ role: "ARGM-TMP", meaning: roleMeaning(roleset, "ARGM-TMP"), ...excerpt }],
      });
    }
  }
  return found;
}
