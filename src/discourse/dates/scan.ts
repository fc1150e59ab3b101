import type { Sentence } from "../../document/document.js";
import { Syntax } from "../../grammar/syntax.js";
import type { Expression, Form, Place } from "./expression.js";
import { FOREIGN_FORMS } from "./foreign-forms.js";
import { NAMED_FORMS } from "./named-forms.js";
import { NUMBER_FORMS } from "./number-forms.js";
import { RELATIVE_FORMS } from "./relative-forms.js";

/** An expression at its offsets in the document. */
export interface Found {
  readonly start: number;
  readonly end: number;
  readonly expression: Expression;
  readonly place: Place;
}

/** Each group of forms, after what any of them needs, which most sentences lack. Of two equal matches the first wins. */
const FORMS: readonly (readonly [cue: RegExp, forms: readonly Form[]])[] = [
  [
    /\b(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|spring|summer|autumn|fall|winter|q\d|quarter|half|christmas|hallow|weekend|new year)|day\b|\d[a-z]/,
    NAMED_FORMS,
  ],
  [/day|night|week|month|quarter|year|decade|centur|morning|noon|evening|morrow/, RELATIVE_FORMS],
  [/\d|teen|twenty|centur/, NUMBER_FORMS],
  [/\d{4}/, FOREIGN_FORMS],
];

/** How much of the text on either side a form may look at. */
const CONTEXT = 60;
const ADDRESS = /\S*(?::\/\/|www\.|@)\S*$/;

/** The same length, in lower case and with one kind of hyphen and of apostrophe. */
function plain(text: string): string {
  return text
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(/[‐-―−]/g, "-")
    .replaceAll("’", "'");
}

/** The dates of a sentence, in order. Of those that overlap, the earliest and then the longest stands. */
export function scanSentence(text: string, { tokens, frames }: Sentence): Found[] {
  if (tokens.length === 0) return [];
  const offset = tokens[0].start;
  const line = plain(text.slice(offset, tokens[tokens.length - 1].end));
  const happened = (word: number): number | undefined => frames.find(({ predicate }) => predicate === word)?.happened;
  let syntax: Syntax | undefined;
  const found: Found[] = [];
  for (const { pattern, read } of FORMS.flatMap(([cue, forms]) => (cue.test(line) ? forms : []))) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
      const [from, to] = [match.index, pattern.lastIndex];
      const [start, end] = [offset + from, offset + to];
      syntax ??= new Syntax(text, tokens);
      const place: Place = {
        syntax,
        before: line.slice(Math.max(0, from - CONTEXT), from),
        after: line.slice(to, to + CONTEXT),
        written: text.slice(start, end),
        first: tokens.findIndex((token) => token.end > start),
        last: tokens.findLastIndex((token) => token.start < end),
        happened,
      };
      const expression = ADDRESS.test(place.before) ? undefined : read(match.groups ?? {}, place);
      if (expression) found.push({ start, end, expression, place });
      else pattern.lastIndex = from + 1;
    }
  }
  found.sort((a, b) => a.start - b.start || b.end - a.end);
  let reached = 0;
  return found.filter(({ start, end }) => {
    if (start < reached) return false;
    reached = end;
    return true;
  });
}
