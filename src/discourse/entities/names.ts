/** The name in a mention, and how two names compare. */
import { NAME_JOINERS } from "../../grammar/english.js";
import { coreOf } from "../../grammar/mentions.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import { hashesOf, type Mention } from "./mentions.js";

export interface Name {
  readonly text: string;
  readonly words: readonly number[];
  readonly initials?: number;
}

/**
 * The words of a mention's name. The tree may hang some elsewhere, as when "San" and "Francisco" both modify "mayor",
 * so it takes in neighbouring proper nouns that none of the sentence's other `heads` claims.
 */
export function nameSpan(mention: Mention, heads: readonly number[]): Span {
  const { syntax, head } = mention;
  const isLoose = (word: number): boolean => {
    const parent = syntax.head(word);
    const isClaimed =
      heads.includes(word) || (heads.includes(parent) && parent !== head && parent !== syntax.head(head));
    return syntax.classOf(word) === "name" && !isClaimed && word !== syntax.head(head);
  };
  let { first, last } = coreOf(syntax, mention, head);
  while (isLoose(first - 1)) first--;
  while (isLoose(last + 1)) last++;
  return { first, last };
}

const isCapital = (syntax: Syntax, word: number): boolean => /^\p{Lu}/u.test(syntax.tokens[word].text);

/** A person's name starts after any title, and at the word that the rest of it hangs from. */
function personSpan({ syntax, head }: Mention, { first, last }: Span, lastTitle: number): Span {
  const startsAtHead =
    syntax.relation(head + 1).startsWith("flat") &&
    syntax.head(head + 1) === head &&
    !syntax.isHyphen(Math.max(0, head - 1));
  return { first: Math.max(startsAtHead ? head : first, lastTitle + 1), last };
}

/** Any other name goes on over capitals and the small words between them: "Rise of the Machines". */
function thingSpan({ syntax, last: end }: Mention, { first, last }: Span): Span {
  for (let word = last + 1; word <= end && (isCapital(syntax, word) || NAME_JOINERS.has(syntax.lower(word))); word++)
    if (isCapital(syntax, word)) last = word;
  return { first, last };
}

/** `lastTitle` is given for a person. Nothing where titles are all that there is: "Mr President". */
export function nameOf(mention: Mention, span: Span, lastTitle?: number): Name | undefined {
  const { syntax, initials } = mention;
  const { first, last } = lastTitle === undefined ? thingSpan(mention, span) : personSpan(mention, span, lastTitle);
  if (first > last) return undefined;
  // "the wizard Merlin"
  let start = first;
  while (start <= last && /^\p{Ll}+$/u.test(syntax.tokens[start].text) && syntax.classOf(start) !== "name") start++;
  const own = syntax.trimmed(start > last ? first : start, last);
  return { text: syntax.line(own), words: hashesOf(syntax, own), initials };
}

/** A mention's words, less the adverbs before it and any clause or aside after it. */
export function descriptionOf({ syntax, head, isGroup, ...span }: Mention): string {
  let { first, last } = span;
  while (
    first < head &&
    syntax.relation(first) === "advmod" &&
    syntax.head(first) === head &&
    syntax.child(head, "cop") >= 0
  )
    first++;
  for (let word = span.last; word > head && !isGroup; word--) {
    if (syntax.lower(word) === ",") last = Math.min(last, word - 1);
    if (syntax.relation(word).startsWith("acl")) last = Math.min(last, syntax.leftEdge(word) - 1);
  }
  return syntax.line(syntax.trimmed(first, Math.max(head, last)));
}

export const abbreviates = (short: Name, long: Name): boolean =>
  short.words.length === 1 && short.words[0] === long.initials;
export const holds = (long: Name, short: Name): boolean => short.words.every((word) => long.words.includes(word));

export function areAlike(one: Name, other: Name): boolean {
  return abbreviates(one, other) || abbreviates(other, one) || one.words.some((word) => other.words.includes(word));
}

/** Two names that differ at one end: "Ann Lind" and "Ann Ek", or "Tower Bridge" and "London Bridge". */
export function areNamesakes(one: Name, other: Name): boolean {
  if (holds(one, other) || holds(other, one)) return false;
  return one.words.at(-1) === other.words.at(-1)
    ? one.text[0] !== other.text[0]
    : one.words.length === 2 && other.words.length === 2 && one.words[0] === other.words[0];
}
