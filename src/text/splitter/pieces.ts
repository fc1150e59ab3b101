import { abbreviationKind, TITLE } from "./abbreviations.js";
import { hashText, mix } from "./hashing.js";
import { plainForm } from "./plain-form.js";

/** A stretch of text as the classifiers see it. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  /** Whether it touches the piece before it. */
  readonly attached: boolean;
  /** The hash of its plain form in lower case. */
  readonly word: number;
  /** The hash of its pattern of capitals, small letters, digits and marks. */
  readonly shape: number;
  /** The hash of its last letters. */
  readonly ending: number;
  /** The classes of its first and last character. */
  readonly first: number;
  readonly last: number;
}

/** Stands in for the neighbours of a paragraph's first and last piece. */
export const EDGE: Piece = { start: 0, end: 0, attached: false, word: 1, shape: 1, ending: 1, first: 1, last: 1 };

export const SMALL = 97;
export const CAPITAL = 65;
export const DIGIT = 48;
const ENDING_LENGTH = 3;
const SHAPE_LENGTH = 6;

/** Letters and digits fall into three classes. A mark is its own class, or that of the ASCII mark most like it. */
function characterClass(code: number): number {
  if (code >= 97 && code <= 122) return SMALL;
  if (code >= 65 && code <= 90) return CAPITAL;
  if (code >= 48 && code <= 57) return DIGIT;
  if (code < 128) return code === 39 ? 34 : code; // Both quotation marks are one class.
  const character = String.fromCharCode(code);
  if (/\p{Lu}/u.test(character)) return CAPITAL;
  if (/[\p{L}\p{M}]/u.test(character)) return SMALL;
  if (/\p{N}/u.test(character)) return DIGIT;
  return /\p{Sc}/u.test(character) ? 36 : /\p{Sentence_Terminal}/u.test(character) ? 33 : 128;
}

export function isAlphanumeric(kind: number): boolean {
  return kind === SMALL || kind === CAPITAL || kind === DIGIT;
}

/** Runs of one class count twice at most, so "Ada" and "Lovelace" have one shape and "I" has another. */
function shapeOf(word: string): number {
  let shape = 0;
  for (let index = 0, length = 0, previous = 0, run = 0; index < word.length; index++) {
    const kind = characterClass(word.charCodeAt(index));
    run = kind === previous ? run + 1 : 1;
    previous = kind;
    if (run > (kind === SMALL ? 1 : 2)) continue;
    shape = mix(shape, kind);
    if (++length === SHAPE_LENGTH) break;
  }
  return shape;
}

export function wordHash(word: string): number {
  return hashText(plainForm(word).toLowerCase());
}

export function describe(text: string, start: number, end: number, attached: boolean): Piece {
  const plain = plainForm(text.slice(start, end));
  const spelt = plain.toLowerCase();
  // All titles count as one word, so that those which the corpus lacks behave as the rest.
  const isTitle = abbreviationKind(hashText(spelt)) === TITLE && /^[A-Z][a-z]/.test(plain);
  const lower = isTitle ? spelt.replace(/\w+/, "mr") : spelt;
  const word = hashText(lower);
  const ending = lower.length > ENDING_LENGTH ? hashText(lower.slice(-ENDING_LENGTH)) : word;
  const first = characterClass(plain.charCodeAt(0));
  const last = characterClass(plain.charCodeAt(plain.length - 1));
  return { start, end, attached, word, shape: shapeOf(plain), ending, first, last };
}

/** Scripts that are written without spaces, where any character may start a word. */
const UNSPACED = String.raw`\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff`;
const ANY_UNSPACED = new RegExp(`[${UNSPACED}]`);
export const isUnspaced = (text: string): boolean => ANY_UNSPACED.test(text);

const LETTERS = String.raw`[^\P{L}\u02bc${UNSPACED}](?:[^\P{L}\u02bc${UNSPACED}]|[\p{M}\u00ad\u200c\u200d])*`;
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const SYMBOL = String.raw`[^\s\p{Cc}\p{Cf}](?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*`;
const ASCII_WORD = String.raw`(?:O['’](?=[A-Z][a-z]))?[A-Za-z]+(?![A-Za-z\u0080-\u{10ffff}])`;
/** Base64 and the like. Cut at each digit and mark, it would give the model thousands of tokens to no purpose. */
const ENCODED_DATA = String.raw`(?:[A-Za-z\d][\w+/-]{199,}|[A-Za-z\d+/]{60,})={0,2}`;
const ATOM = new RegExp(String.raw`${ENCODED_DATA}|${ASCII_WORD}|${LETTERS}|\d+(?!\p{M})|${FLAG}|${SYMBOL}`, "gu");

/** The runs of letters, runs of digits and single symbols of a text. Spaces and control characters part them. */
export function atomsOf(text: string): Piece[] {
  const atoms: Piece[] = [];
  let end = -1;
  for (let match = ATOM.exec(text); match; match = ATOM.exec(text)) {
    atoms.push(describe(text, match.index, ATOM.lastIndex, match.index === end));
    end = ATOM.lastIndex;
  }
  return atoms;
}
