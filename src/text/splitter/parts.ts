import type { Marker } from "./list-markers.js";
import { DIGIT, isAlphanumeric, type Piece } from "./pieces.js";

/** The part that a token plays around a sentence's end. Trained weights depend on the numbers. */
export const Part = {
  word: 0,
  stop: 1,
  /** A bracket or a mark of emphasis. */
  opener: 2,
  closer: 3,
  openingQuote: 4,
  closingQuote: 5,
  emoji: 6,
  /** Any token of a footnote's mark, or of a link's target. */
  note: 7,
  /** Any token of a list item's marker. */
  marker: 8,
  other: 9,
} as const;

const QUOTE_CLASS = 34;
const KEYCAP = "\u20e3";
const NOTE_TOKENS = 8;
const EMOJI = /^(?:[\p{Extended_Pictographic}\p{Regional_Indicator}]|[:;]-?[()DP]+$)/u;
const SENTENCE_TERMINAL = /^[\p{Sentence_Terminal}…]+$/u;

/** The index of the last token of a note that starts here, after a stop, or -1. */
function noteEnd(text: string, tokens: readonly Piece[], index: number): number {
  const { start, attached, first, last } = tokens[index];
  if (attached && first === DIGIT && last === DIGIT) return index;
  const closing = text[start] === "[" ? "]" : text[start] === "(" ? ")" : undefined;
  if (!closing || !(attached || (closing === "]" && tokens[index + 1]?.first === DIGIT))) return -1;
  for (let at = index; at < Math.min(tokens.length, index + NOTE_TOKENS); at++) {
    if (text[tokens[at].end - 1] === closing) return at;
  }
  return -1;
}

/** The `Part` of each token of a paragraph. */
export function partsOf(text: string, tokens: readonly Piece[], markers: readonly Marker[]): Uint8Array {
  const parts = new Uint8Array(tokens.length);
  for (const { token, end } of markers) {
    for (let index = token; tokens[index]?.start < end; index++) parts[index] = Part.marker;
  }
  let [afterEnd, quoted] = [false, false];

  const partOfMark = (index: number): number => {
    const { start, end, attached, first, last } = tokens[index];
    const mark = text.slice(start, end);
    if (SENTENCE_TERMINAL.test(mark)) return Part.stop;
    if (EMOJI.test(mark) || mark.endsWith(KEYCAP)) return Part.emoji;
    if (isAlphanumeric(first) || isAlphanumeric(last)) return Part.word;
    if (/^\p{Ps}/u.test(mark) && first !== QUOTE_CLASS) return Part.opener;
    if (/^\p{Pe}/u.test(mark)) return Part.closer;
    const previous = parts[index - 1];
    const closes = attached && previous !== Part.opener && previous !== Part.openingQuote;
    const opens = tokens[index + 1]?.attached;
    if (first === QUOTE_CLASS) {
      const spacedOpens = /\p{Pi}/u.test(mark) || (!/\p{Pf}/u.test(mark) && !quoted);
      quoted = !closes && (opens || spacedOpens);
      return quoted ? Part.openingQuote : Part.closingQuote;
    }
    if (/^[,;:\p{Pd}]/u.test(mark)) return Part.other;
    return closes ? Part.closer : opens ? Part.opener : Part.other;
  };

  for (let index = 0; index < tokens.length; index++) {
    if (parts[index] === Part.marker) continue;
    const noteLast = afterEnd ? noteEnd(text, tokens, index) : -1;
    if (noteLast >= 0) {
      parts.fill(Part.note, index, noteLast + 1);
      index = noteLast;
      continue;
    }
    parts[index] =
      isAlphanumeric(tokens[index].first) && text[tokens[index].end - 1] !== KEYCAP ? Part.word : partOfMark(index);
    afterEnd =
      parts[index] === Part.stop || text[tokens[index].end - 1] === "." || (afterEnd && parts[index] !== Part.word);
  }
  return parts;
}
