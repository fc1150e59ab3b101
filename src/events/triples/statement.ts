import { PLURAL_PRONOUNS } from "../../grammar/english.js";
import type { Phrase } from "../../grammar/mentions.js";
import { withoutPreposition } from "../../grammar/mentions.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";
import type { Reading } from "../status/index.js";
import type { WEIGHTS } from "./confidence-weights.js";

/** What a statement's confidence goes by: how it is built, and how sure the model was. */
export type Trait = keyof typeof WEIGHTS;
export type Traits = Partial<Readonly<Record<Trait, number>>>;

/** A subject, relation, object or extra. */
export interface Part {
  readonly text: string;
  /** Its words. None where the text only implies it, as it does the "is" of an apposition. */
  readonly spans: readonly Span[];
  /** The word that says which entity it is. */
  readonly head?: number;
  /** Set where its words are in another sentence: that which leads in to a list. */
  readonly reading?: Reading;
}

/** A triple, still in its sentence's terms. */
export interface Statement {
  readonly subject: Part;
  readonly relation: Part;
  readonly object?: Part;
  readonly extras: readonly Part[];
  /** The word whose status it has. */
  readonly word: number;
  /** Its phrases of time. */
  readonly when?: readonly Span[];
  /** Whether it is true as it is worded, if the writer is right. */
  readonly holds: boolean;
  /** Worked out only for the statements that become triples. */
  traits(): Traits;
}

export const implied = (text: string): Part => ({ text, spans: [] });

export const partOf = (syntax: Syntax, phrase: Span & { readonly head?: number }): Part => ({
  text: syntax.line(phrase),
  spans: [phrase],
  head: phrase.head,
});

/** Without the capital that it has for starting a sentence. */
export const inLowerCase = (part: Part): Part => ({
  ...part,
  text: part.text.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()),
});

/** Parts as one, which has the head of the first. */
export function joinedParts(...parts: readonly (Part | undefined)[]): Part {
  let text = "";
  const spans: Span[] = [];
  for (const part of parts) {
    if (!part) continue;
    text += text ? ` ${part.text}` : part.text;
    if (!part.reading) spans.push(...part.spans);
  }
  return { text, spans, head: parts[0]?.head };
}

/** Whether a word of the sentence is in one of these parts. */
export const isAmong = (parts: readonly (Part | undefined)[], word: number): boolean =>
  parts.some((part) => part && !part.reading && part.spans.some(({ first, last }) => first <= word && word <= last));

/** A phrase without what a comma or a bracket sets off after its head: an apposition, or a clause that only comments. */
export function withoutAsides(syntax: Syntax, phrase: Phrase): Phrase {
  const { first, last, head } = phrase;
  if (head === last || syntax.isVerb(head)) return phrase;
  const subject = syntax.child(head, "nsubj");
  if (subject >= first && subject <= last) return phrase;
  const lastConjunct = syntax.children(head).findLast((child) => child <= last && syntax.relation(child) === "conj");
  for (let word = Math.max(head, lastConjunct ?? head) + 1; word <= last; word++) {
    const relation = syntax.relation(word);
    if (relation === "appos" ? syntax.head(word) !== head : !relation.startsWith("acl")) continue;
    const edge = syntax.leftEdge(word);
    const isSetOff = syntax.classOf(edge) === "punctuation" || syntax.classOf(edge - 1) === "punctuation";
    if (edge > head && isSetOff) return { first, last: Math.max(head, syntax.trimmed(first, edge - 1).last), head };
  }
  return phrase;
}

/** A filler's own words, without its preposition or its asides. A phrase that a person has given keeps those. */
export function barePhrase(syntax: Syntax, filler: Filler): Phrase {
  const bare = withoutPreposition(syntax, filler);
  return filler.corrected ? bare : withoutAsides(syntax, bare);
}

/** Some of a filler's words, with its later pieces and its owner. */
export function fillerPart(syntax: Syntax, { rest, owner }: Filler, own: Part): Part {
  if (!rest && !owner) return own;
  const of = owner ? [implied("of"), partOf(syntax, withoutPreposition(syntax, owner))] : [];
  return joinedParts(own, ...(rest ?? []).map((piece) => partOf(syntax, piece)), ...of);
}

/** The preposition that ties a filler to its verb, in lower case if it starts the sentence. */
export function prepositionPart(syntax: Syntax, filler: Filler): Part | undefined {
  const span = filler.preposition ?? { first: filler.first, last: withoutPreposition(syntax, filler).first - 1 };
  // "Kent, where she sang"
  const isSetting = filler.isAntecedent && (filler.name.modifier === "LOC" || filler.name.modifier === "TMP");
  if (span.last < span.first) return isSetting ? implied("in") : undefined;
  return inLowerCase(partOf(syntax, span));
}

/** The form of "be" that a subject takes, for a relation that the text only implies. */
export function linkingVerb(syntax: Syntax, subject: number, past = false): Part {
  const word = syntax.lower(subject);
  const isPlural = syntax.tag(subject) === "NNS" || PLURAL_PRONOUNS.has(word);
  if (past) return implied(isPlural ? "were" : "was");
  return implied(isPlural ? "are" : word === "i" ? "am" : "is");
}

/** A filler as a subject or an object. */
export const wholePart = (syntax: Syntax, filler: Filler): Part =>
  fillerPart(syntax, filler, partOf(syntax, barePhrase(syntax, filler)));
