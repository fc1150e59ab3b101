import type { Token } from "./document.js";
import { alignWords } from "./spacing.js";

const bare = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Gives each word its part of a token, from the last: its own letters where the token ends in them, and else those that
 * the first word does not match. So "dámelo" is "dá", "me" and "lo", and "zum", for "zu dem", is "zu" and "m".
 */
export function splitToken({ text: form, start }: Token, words: readonly string[]): Token[] {
  const exact = alignWords(words, form)?.tokens;
  if (exact) return exact.map((token) => ({ ...token, start: start + token.start, end: start + token.end }));
  let matched = 0;
  while (matched < words[0].length && bare(form.charAt(matched)) === bare(words[0][matched])) matched++;
  const tokens: Token[] = [];
  let end = form.length;
  for (let word = words.length - 1; word >= 0; word--) {
    const text = words[word];
    const own = bare(form.slice(0, end)).endsWith(bare(text)) ? end - text.length : matched + word - 1;
    // Each earlier word keeps a letter, if the token has enough; if not, words share its last.
    const from = word === 0 ? 0 : Math.min(end - 1, Math.max(own, word));
    tokens.unshift({ text, start: start + from, end: start + end, partOf: form });
    if (from >= word) end = from;
  }
  return tokens;
}

/** A word's own letters in the text: "l" for the "el" of "al". */
export function asWritten(tokens: readonly Token[], word: number): string {
  const { text, start, end, partOf } = tokens[word];
  if (partOf === undefined) return text;
  let first = word;
  while (tokens[first - 1]?.partOf === partOf && tokens[first - 1].end >= tokens[first].start) first--;
  return partOf.slice(start - tokens[first].start, end - tokens[first].start);
}
