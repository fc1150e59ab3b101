/** What the linker knows of a mention from the text and its tree. */
import type { Document } from "../../document/document.js";
import { coreOf, nounPhrase } from "../../grammar/mentions.js";
import { type Span, Syntax } from "../../grammar/syntax.js";
import { hashText, mix } from "../../text/splitter/hashing.js";
import { type Form, formOf, isPronoun } from "./forms.js";
import { type Voice, voicesOf } from "./voices.js";

/** Words are held as hashes, in lower case. */
export interface Wording {
  readonly word: number;
  readonly lemma: number;
  /** Those of its name or compound. */
  readonly core: readonly number[];
  /** Those of its phrase, less articles, prepositions and marks. */
  readonly words: readonly number[];
  /** The capitals of a name of several words, as one word. */
  readonly initials?: number;
}

export interface Mention extends Span, Wording, Voice {
  readonly syntax: Syntax;
  /** Its sentence's number in the piece, and its head's in the sentence. */
  readonly sentence: number;
  readonly head: number;
  readonly form: Form;
  /** Set on "Ann and Bo", which has the head of "Ann". */
  readonly isGroup: boolean;
  /** Counted through the whole document. */
  readonly sentenceNumber: number;
  readonly paragraph: number;
}

/** How much of a document went before a piece. */
export interface Passed {
  sentences: number;
  paragraphs: number;
}

const MOST_WORDS = 8;
export const FUNCTION_RELATIONS: RegExp = /^(?:det|case|punct|cc|mark)/;

export function hashesOf(syntax: Syntax, { first, last }: Span): number[] {
  const hashes: number[] = [];
  for (let word = first; word <= last && hashes.length < MOST_WORDS; word++)
    if (!FUNCTION_RELATIONS.test(syntax.relation(word))) hashes.push(hashWord(syntax.lower(word)));
  return hashes;
}

/** "U.S." is "US". The hash fits a small integer, which the engine compares fastest. */
export const hashWord = (lower: string): number =>
  mix(hashText(lower.includes(".") ? lower.replaceAll(".", "") : lower), 0) >> 2;

function initialsOf(syntax: Syntax, { first, last }: Span): number | undefined {
  let initials = "";
  for (let word = first; word <= last; word++) {
    const [letter] = syntax.tokens[word].text;
    if (letter !== letter.toLowerCase() && !FUNCTION_RELATIONS.test(syntax.relation(word))) initials += letter;
  }
  return initials.length > 1 ? hashWord(initials.toLowerCase()) : undefined;
}

function wordingOf(syntax: Syntax, phrase: Span, head: number, form: Form): Wording {
  const word = hashWord(syntax.lower(head));
  if (isPronoun(form)) return { word, lemma: hashWord(form), core: [], words: [] };
  return {
    word,
    lemma: hashWord(syntax.tokens[head].lemma?.toLowerCase() ?? syntax.lower(head)),
    core: hashesOf(syntax, coreOf(syntax, phrase, head)),
    words: hashesOf(syntax, phrase),
    initials: initialsOf(syntax, phrase),
  };
}

/** The last word of the mentions that "and" joins to one, if there are any. */
function groupEnd(syntax: Syntax, head: number, heads: readonly number[]): number | undefined {
  const last = syntax.children(head).findLast((child) => syntax.relation(child) === "conj");
  const isJoined = last !== undefined && last > head && heads.includes(last) && syntax.child(last, "cop") < 0;
  return isJoined ? nounPhrase(syntax, last).last : undefined;
}

/** The mentions at each sentence's `heads`, in order. `passed` is moved to the piece's end. */
export function mentionsOf(document: Document, heads: readonly (readonly number[])[], passed: Passed): Mention[] {
  const voices = voicesOf(document);
  const mentions: Mention[] = [];
  let read = 0;
  for (const [sentence, { tokens }] of document.sentences.entries()) {
    if (tokens.length === 0) continue;
    if (document.text.slice(read, tokens[0].start).includes("\n")) passed.paragraphs++;
    read = tokens[tokens.length - 1].end;
    const [sentenceNumber, paragraph] = [passed.sentences++, passed.paragraphs];
    const syntax = new Syntax(document.text, tokens);
    const add = (head: number, form: Form, first: number, last: number, isGroup: boolean): void => {
      const { word, lemma, core, words, initials } = wordingOf(syntax, { first, last }, head, form);
      const { turn, answers, quotation } = voices.at(tokens[head].start);
      // Field by field, so that all mentions have one shape.
      // biome-ignore format: a list of names
      mentions.push({ syntax, sentence, head, form, first, last, isGroup, sentenceNumber, paragraph,
        word, lemma, core, words, initials, turn, answers, quotation });
    };
    for (const head of heads[sentence] ?? []) {
      const form = formOf(syntax, head);
      const { first, last } = isPronoun(form) ? { first: head, last: head } : nounPhrase(syntax, head);
      add(head, form, first, last, false);
      const end = groupEnd(syntax, head, heads[sentence]);
      if (end !== undefined) add(head, "plural", first, end, true);
    }
  }
  return mentions;
}
