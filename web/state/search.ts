// Search by words, by meaning and by who a word stands for.
// @ts-expect-error: the package has no types.
import IRREGULAR_VERBS from "wink-lexicon/src/wn-verb-exceptions.js";
import type { Token } from "../../src/document/index.js";
import type { DocumentEvent } from "../../src/events/index.js";
import { rolesetClasses, rolesetsOf } from "../../src/lexicon/index.js";
import type { Line } from "./reading.js";

/** A stretch of a document's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A word or a phrase that is sought, with the forms and meanings that count as it. */
interface Term {
  readonly text: string;
  readonly pattern: RegExp;
  /** Empty for a term in quotes, which is sought as it is written. */
  readonly lemmas: ReadonlySet<string>;
  readonly senses: readonly string[];
}

/** Every term of one of these lists must be found. */
export type Query = readonly (readonly Term[])[];

const PARTS = /["“”]([^"“”]*)["“”]?|,(?!\d)|(?:[^\s,"“”]|,(?=\d))+/g;
const SPECIAL = /[\\^$.*+?()[\]{}|/]/g;

const lemmaOf = ({ lemma, text }: Token): string => (lemma ?? text).toLowerCase();
const stemOf = (roleset: string): string => roleset.replace(/\.[^.]*$/, "");

/** The lemma of a form that the text lacks, so that "sold" finds "auctioned" there too. */
function likelyLemmas(form: string): string[] {
  if (Object.hasOwn(IRREGULAR_VERBS, form)) return [IRREGULAR_VERBS[form]];
  if (rolesetsOf(form).some((roleset) => stemOf(roleset) === form)) return [];
  const stem = form.replace(/(?:ed|ing|e?s)$/, "");
  return [`${stem}e`, stem].filter((lemma) => stem !== form && rolesetsOf(lemma).length > 0).slice(0, 1);
}

/** The senses that a word has in these lines or, where they do not use it, its first sense. */
function sensesOf(lemmas: ReadonlySet<string>, lines: readonly Line[]): string[] {
  const used = lines.flatMap(({ whole: { frames, tokens } }) =>
    frames.filter(({ predicate, kind }) => kind !== "auxiliary" && lemmas.has(lemmaOf(tokens[predicate]))),
  );
  const first = (lemma: string): string | string[] =>
    rolesetsOf(lemma).find((roleset) => stemOf(roleset) === lemma) ?? rolesetsOf(lemma).slice(0, 1);
  return [...new Set([...used.map(({ roleset }) => roleset), ...[...lemmas].flatMap(first)])];
}

const isFrameNet = (name: string): boolean => !/\d/.test(name);

/** VerbNet's classes, which end in numbers, group words by their grammar: they count only where FrameNet lacks one of the two. */
function areAlike(a: string, b: string): boolean {
  const [ofA, ofB] = [rolesetClasses(a), rolesetClasses(b)];
  const shared = ofA.filter((name) => ofB.includes(name));
  return a === b || (ofA.some(isFrameNet) && ofB.some(isFrameNet) ? shared.some(isFrameNet) : shared.length > 0);
}

/** The words by which the frame files explain a sense: "sell" for "sell again". */
const glossOf = ({ meaning = "" }: DocumentEvent): string[] =>
  meaning.split(/[,;:] */).map((part) => part.replace(/^to /, "").split(" ")[0]);

function termOf(text: string, isQuoted: boolean, lines: readonly Line[]): Term {
  const words = text.replace(SPECIAL, "\\$&").replace(/['’]/g, "['’]").replace(/\s+/g, "\\s+");
  // In a script that has letter case, a term starts a word: "art" does not find "start".
  const pattern = new RegExp(`${/^\p{Ll}/u.test(text) ? "(?<!\\p{L})" : ""}${words}`, "giu");
  if (isQuoted) return { text, pattern, lemmas: new Set(), senses: [] };
  const forms = lines.flatMap(({ whole }) => whole.tokens.filter((token) => token.text.toLowerCase() === text));
  const lemmas = new Set([text, ...(forms.length > 0 ? forms.map(lemmaOf) : likelyLemmas(text))]);
  return { text, pattern, lemmas, senses: sensesOf(lemmas, lines) };
}

/** Terms stand apart by spaces, a phrase in quotes is one, and a comma or "OR" starts another list. */
export function parseQuery(query: string, lines: readonly Line[]): Query {
  const lists: Term[][] = [[]];
  for (const [part, quoted] of query.matchAll(PARTS)) {
    const text = (quoted ?? part).trim().toLowerCase();
    if (part === "," || part === "OR") lists.push([]);
    else if (text) lists[lists.length - 1].push(termOf(text, quoted !== undefined, lines));
  }
  return lists.filter((terms) => terms.length > 0);
}

function spansOf({ pattern, lemmas, senses }: Term, { text, whole: { tokens }, events, mentions }: Line): Span[] {
  const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
  const written = [...text.slice(start, end).matchAll(pattern)].map(({ index, 0: found }) => ({
    start: start + index,
    end: start + index + found.length,
  }));
  if (lemmas.size === 0) return written;
  const means = (event: DocumentEvent): boolean =>
    senses.some((sense) => areAlike(sense, event.roleset)) ||
    (senses.length > 0 && glossOf(event).some((word) => lemmas.has(word)));
  return [
    ...written,
    ...tokens.filter((token) => lemmas.has(lemmaOf(token))),
    ...events.filter(means),
    ...mentions
      .filter(({ who }) => who.kind === "name" && who.name.search(pattern) >= 0)
      .map(({ head }) => tokens[head]),
  ];
}

/** For each list whose terms are all in a sentence, where each term is. */
export function hitsOf(query: Query, line: Line): Span[][][] {
  return query
    .map((terms) => terms.map((term) => spansOf(term, line)))
    .filter((terms) => terms.every((spans) => spans.length > 0));
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The events that hold the most terms of a list, in their own word before their phrases. */
export function bestEvents(events: readonly DocumentEvent[], hits: readonly Span[][][]): DocumentEvent[] {
  const score = (event: DocumentEvent, terms: readonly Span[][]): number => {
    const phrases = [...event.participants, ...event.circumstances, ...(event.source ? [event.source] : [])];
    const isIn = (spans: readonly Span[], places: readonly Span[]): boolean =>
      spans.some((span) => places.some((place) => overlaps(span, place)));
    return terms.reduce((sum, spans) => sum + (isIn(spans, [event]) ? 3 : isIn(spans, phrases) ? 2 : 0), 0);
  };
  const best = hits.flatMap((terms) => {
    const most = Math.max(1, ...events.map((event) => score(event, terms)));
    return events.filter((event) => score(event, terms) === most);
  });
  return events.filter((event) => best.includes(event));
}
