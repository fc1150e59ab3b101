// "Ambassador Ada Lind" and "the author Ada Lind". The entity's type says that a person is named, and WordNet says
// which of the capitalised words is an office, since "Ambassador" is tagged and attached as "Mary" is in "Mary Ann Evans".
import { nounPhrase, type Phrase } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { OFFICES } from "../../lexicon/offices.js";
import type { Reading } from "../status/index.js";

/** Shorter offices are first names too, as "Dean" and "Earl" are, so they count only before two names. */
const LONG_OFFICE = 6;
const OF_A_NAME = /^(?:flat|compound)$/;

export interface TitledName {
  readonly title: Phrase;
  readonly name: Phrase;
  readonly isSure: boolean;
}

const isOffice = (syntax: Syntax, word: number): boolean => OFFICES.has(syntax.lower(word));

/** The word that heads the whole name that a word is in. */
function nameHead(syntax: Syntax, word: number): number {
  let head = word;
  for (let steps = 0; steps < 4 && OF_A_NAME.test(syntax.relation(head)) && syntax.head(head) >= 0; steps++)
    head = syntax.head(head);
  return head;
}

/** The name that starts at a word, with the title just before it, if there is one. */
export function titleBefore(reading: Reading, first: number): TitledName | undefined {
  const { syntax } = reading;
  const word = first - 1;
  if (syntax.classOf(first) !== "name" || isOffice(syntax, first)) return undefined;
  const isNoun = syntax.tag(word) === "NN";
  if (!isNoun && !(syntax.classOf(word) === "name" && isOffice(syntax, word))) return undefined;
  const head = nameHead(syntax, first);
  if (nameHead(syntax, word) !== head) return undefined;
  let last = first;
  while (
    (syntax.classOf(last + 1) === "name" || (last + 2 < syntax.tokens.length && syntax.isHyphen(last + 1))) &&
    nameHead(syntax, last + 1 + Number(syntax.isHyphen(last + 1))) === head
  )
    last++;
  if (head > last) return undefined;
  const type = reading.entityAt(head)?.type;
  // Only a person's name is flat: "software firm" is no title in "software firm Acme Systems".
  if (type ? type !== "person" : syntax.relation(last) !== "flat") return undefined;
  const start = Math.max(nounPhrase(syntax, head).first, head === word ? 0 : syntax.leftEdge(word));
  const isKnown = isOffice(syntax, word);
  const isSure = type ? isNoun || last > first || syntax.lower(word).length >= LONG_OFFICE : isKnown && last > first;
  return { title: { first: Math.min(start, word), last: word, head: word }, name: { first, last, head }, isSure };
}
