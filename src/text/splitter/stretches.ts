import type { Token } from "../../document/document.js";

/** About the longest sentence that a model meets in training. */
const PART_WORDS = 100;

/** How good a place the gap between two tokens is for a cut: a line break, a mark and a space, a space, or none. */
function gapRank(text: string, before: Token, after: Token): number {
  const gap = text.slice(before.end, after.start);
  if (/[\r\n]/.test(gap)) return 3;
  if (!gap) return 0;
  return /^\p{Terminal_Punctuation}$/u.test(before.text) ? 2 : 1;
}

/**
 * Cuts a stretch that is too long to be a sentence, such as a table, into parts of at most 100 tokens.
 *
 * @param text The text that the tokens point into.
 * @param tokens The stretch. Each token comes back once, in order.
 * @example
 * splitter.split(text).flatMap((tokens) => (tokens.length > 10_000 ? cutStretch(text, tokens) : [tokens]));
 */
export function cutStretch(text: string, tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [];
  let start = 0;
  while (tokens.length - start > PART_WORDS) {
    let [cut, best] = [start, 0];
    for (let index = start + PART_WORDS / 4; index <= start + PART_WORDS; index++) {
      const rank = gapRank(text, tokens[index - 1], tokens[index]);
      if (rank >= best) [cut, best] = [index, rank];
    }
    parts.push(tokens.slice(start, cut));
    start = cut;
  }
  return start < tokens.length ? [...parts, tokens.slice(start)] : parts;
}
