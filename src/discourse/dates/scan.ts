import type { Sentence } from "../../document/document.js";
import { Syntax } from "../../grammar/syntax.js";
import { firstEndingAfter } from "../speakers/quotations.js";
import type { Expression, Place } from "./expression.js";
import { FOREIGN_FORMS } from "./forms/foreign.js";
import type { Form } from "./forms/form.js";
import { NAMED_FORMS } from "./forms/named.js";
import { NUMBER_FORMS } from "./forms/numbers.js";
import { RELATIVE_FORMS } from "./forms/relative.js";
import { YEAR_FORMS } from "./forms/years.js";

/** An expression at its offsets in the document. */
export interface Found {
  readonly start: number;
  readonly end: number;
  readonly expression: Expression;
  readonly place: Place;
}

const NAMED_CUE =
  /\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|spr|summ|aut|fall|wint|q\d|quart|half|chris|hall|new y)|day|weekend|\d[a-z]/;
/** Each group of forms, after what any of them needs, which most sentences lack. Of two equal matches the first wins. */
const FORMS: readonly (readonly [cue: RegExp, forms: readonly Form[]])[] = [
  [NAMED_CUE, NAMED_FORMS],
  [/day|night|week|month|quarter|year|decade|centur|morning|noon|evening|morrow/, RELATIVE_FORMS],
  [/\d|centur/, NUMBER_FORMS],
  [/\d|teen|twenty/, YEAR_FORMS],
  [/\d{4}/, FOREIGN_FORMS],
];

/** How much of the text on either side a form may look at. */
const CONTEXT = 60;
const ADDRESS = /(?::\/\/|www\.|@|[!-~]{40})[!-~]*$/;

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
        frames,
        before: line.slice(Math.max(0, from - CONTEXT), from),
        after: line.slice(to, to + CONTEXT),
        written: text.slice(start, end),
        first: firstEndingAfter(tokens, start),
        last: firstEndingAfter(tokens, end - 1),
      };
      const expression = ADDRESS.test(place.before) ? undefined : read(match.groups ?? {}, place);
      if (expression) found.push({ start, end, expression, place });
      // A shorter match inside this one may be needed, should another date overlap its start.
      pattern.lastIndex = from + 1;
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
