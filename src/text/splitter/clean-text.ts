import { escapedMark, LINE_END, TERMINAL_CODE, TREEBANK_ESCAPE } from "./plain-form.js";

/** A text rewritten for the classifiers, and the way back to the user's offsets. */
export interface CleanText {
  readonly text: string;
  /** The source offset for a token that starts, or ends, at this offset. */
  start(offset: number): number;
  end(offset: number): number;
}

/** Replaces each match by one character or none. A character that stands for the match spans it all, unless it is the match's own first. */
function rewrite(source: CleanText, pattern: RegExp, replacement: (match: RegExpExecArray) => string): CleanText {
  const matches = [...source.text.matchAll(pattern)];
  if (matches.length === 0) return source;
  const [starts, ends] = [new Int32Array(source.text.length + 1), new Int32Array(source.text.length + 1)];
  let [text, read] = ["", 0];
  const place = (at: number, start: number, end: number): void => {
    starts[at] = source.start(start);
    ends[at + 1] = source.end(end);
  };
  const copyUpTo = (end: number): void => {
    for (let offset = read; offset < end; offset++) place(text.length + offset - read, offset, offset + 1);
    text += source.text.slice(read, end);
  };
  for (const match of matches) {
    copyUpTo(match.index);
    read = match.index + match[0].length;
    const character = replacement(match);
    if (character) place(text.length, match.index, match[0][0] === character ? match.index + 1 : read);
    text += character;
  }
  copyUpTo(source.text.length);
  return { text, start: (offset) => starts[offset], end: (offset) => ends[offset] };
}

const TERMINAL_CODES = new RegExp(TERMINAL_CODE, "g");
const GRAVE_FOR_APOSTROPHE = String.raw`\x60(?<=(?:^|[\s"(])\p{L}{1,30}\x60)(?=\p{Ll}{1,2}(?![\p{L}\x60]))`;
const STAND_INS = new RegExp(`${TREEBANK_ESCAPE}|${GRAVE_FOR_APOSTROPHE}`, "gu");

/** The text without a terminal's codes, and with the marks that Treebank escapes stand for. */
export function cleanText(text: string): CleanText {
  const shown = rewrite({ text, start: (offset) => offset, end: (offset) => offset }, TERMINAL_CODES, () => "");
  return rewrite(shown, STAND_INS, ([written]) => (written === "`" ? "'" : escapedMark(written)));
}

const HALF = String.raw`\p{L}[\p{L}\p{M}]{0,39}`;
const BROKEN_WORD = new RegExp(String.raw`([-\u2010\u00ad])(?<=(${HALF}).)${LINE_END}(?=(${HALF}))`, "gu");

/** Closes each line break after a word's hyphen. The hyphen goes too, where it is soft or the halves are one word. */
export function joinBrokenWords(source: CleanText, areOneWord: (left: string, right: string) => boolean): CleanText {
  return rewrite(source, BROKEN_WORD, ([, hyphen, left, right]) =>
    hyphen === "\u00ad" || (!/^\p{Lu}\p{Ll}/u.test(right) && areOneWord(left, right)) ? "" : hyphen,
  );
}
