import type { Word } from "../document/document.js";
import { plainForm } from "../text/splitter/plain-form.js";

/** The first and last word of a phrase. */
export type Range = [first: number, last: number];

const PUNCTUATION = /^[\p{P}`]+$/u;
const WORDLIKE = /^[%#&@]$/;
const PAIRS: ReadonlyMap<string, string> = new Map(
  Object.entries({ '"': '"', "'": "'", "(": ")", "[": "]", "{": "}" }),
);

/** Most words do, and need no closer look. */
function startsWithLetter(text: string): boolean {
  const lowerCase = text.charCodeAt(0) | 0x20;
  return lowerCase >= 0x61 && lowerCase <= 0x7a;
}

export function isPunctuation({ text, pos, relation }: Word): boolean {
  if (pos === "PUNCT") return true;
  if (relation === "case" || startsWithLetter(text)) return false;
  const plain = plainForm(text);
  return PUNCTUATION.test(plain) && !WORDLIKE.test(plain);
}

/** Takes outer punctuation off a phrase, but for quotes around it and a mark whose partner stays inside. */
export function trimmed(words: readonly Word[], outerFirst: number, outerLast: number, head: number): Range {
  let first = outerFirst;
  let last = outerLast;
  while (first < head && isPunctuation(words[first])) first++;
  while (last > head && isPunctuation(words[last])) last--;
  const before = first > outerFirst ? plainForm(words[first - 1].text) : undefined;
  const after = last < outerLast ? plainForm(words[last + 1].text) : undefined;
  if (before === '"' && after === '"') return [first - 1, last + 1];
  const partner = before === undefined ? undefined : PAIRS.get(before);
  if (partner === undefined && (after === undefined || !'")]}'.includes(after))) return [first, last];
  const unclosed: (string | undefined)[] = [];
  let isOpened = false;
  for (let at = first; at <= last; at++) {
    if (startsWithLetter(words[at].text)) continue;
    const text = plainForm(words[at].text);
    if (text === unclosed.at(-1)) unclosed.pop();
    else if (text !== "'" && PAIRS.has(text)) unclosed.push(PAIRS.get(text));
    else isOpened ||= text === partner && text !== "'";
  }
  if (after !== undefined && after === unclosed.at(-1)) last++;
  else isOpened ||= partner === '"' && unclosed.at(-1) === '"';
  return [isOpened ? first - 1 : first, last];
}
