// "Ambassador Ada Lind" and "the author Ada Lind". By tags and tree the first is like "Mary Ann Evans", so it is the
// entity that tells: it is a person, and its name has no titles.
import { HONORIFICS } from "../../grammar/english.js";
import { nounPhrase, type Phrase } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Reading } from "../status/index.js";

const OF_A_NAME = /^(?:flat|compound)$/;
const MOST_STEPS = 4;

export interface TitledName {
  readonly title: Phrase;
  readonly name: Phrase;
  /** False where only the tags suggest it. */
  readonly isSure: boolean;
}

/** The word that heads the whole name that a word is in. */
function nameHead(syntax: Syntax, word: number): number {
  let head = word;
  for (let steps = 0; steps < MOST_STEPS && OF_A_NAME.test(syntax.relation(head)) && syntax.head(head) >= 0; steps++) {
    head = syntax.head(head);
  }
  return head;
}

/** The last word of the name that starts at `first`. */
function nameEnd(syntax: Syntax, first: number, head: number): number {
  const next = syntax.lower(first + 1) === "-" ? first + 2 : first + 1;
  return syntax.classOf(next) === "name" && nameHead(syntax, next) === head ? nameEnd(syntax, next, head) : first;
}

/** Whether some words are a person's name, or its end, and the two before them are no part of it. */
function startsName(syntax: Syntax, name: string, first: number, last: number): boolean {
  const names = name.split(" ");
  const isNamed = name.startsWith(syntax.tokens[first].text) || names.at(-1) === syntax.words(first, last);
  return (
    isNamed &&
    !syntax.tokens
      .slice(Math.max(first - 2, 0), first)
      .some(({ text }) => text.length > 1 && names.some((own) => own.split("-").includes(text)))
  );
}

/** The name that starts at a word, with the title just before it, if there is one. */
export function titleBefore(reading: Reading, first: number): TitledName | undefined {
  const { syntax } = reading;
  const word = first - 1;
  const isNoun = syntax.tag(word) === "NN";
  if (syntax.classOf(first) !== "name" || (!isNoun && syntax.classOf(word) !== "name")) return undefined;
  const head = nameHead(syntax, first);
  const last = nameEnd(syntax, first, head);
  if (nameHead(syntax, word) !== head || head > last) return undefined;
  const entity = reading.entityAt(head);
  let start = Math.min(word, nounPhrase(syntax, head).first);
  while (start < word && syntax.classOf(start) === "preposition") start++;
  // A person's names are flat, so a compound before them is none: "Coach" in "Coach Bill Hart".
  const isApart =
    syntax.relation(last) === "flat" && (isNoun || (syntax.relation(word) === "compound" && head === first));
  if (entity ? entity.type !== "person" || !(isApart || startsName(syntax, entity.name, first, last)) : !isApart)
    return undefined;
  // An initial, or a form of address, is no office.
  const office = syntax.lower(word).replace(".", "");
  if (office.length < 2 || HONORIFICS.has(office)) return undefined;
  return { title: { first: start, last: word, head: word }, name: { first, last, head }, isSure: entity !== undefined };
}
