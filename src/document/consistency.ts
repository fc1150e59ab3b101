import type { Sentence } from "./document.js";

/** The first way in which a sentence's indices and offsets do not fit it, as `path: reason`. */
export function inconsistency({ tokens, frames }: Sentence, documentText: string): string | undefined {
  const outside = (position: number): boolean => position >= tokens.length;
  const range = `expected an index below ${tokens.length}`;
  for (const [i, { text, start, end, head, partOf }] of tokens.entries()) {
    const written = documentText.slice(start, end);
    const isPart = typeof partOf === "string" && written !== "" && partOf.includes(written);
    if (written !== text && !isPart) return `tokens.${i}: text.slice(start, end) is not this word`;
    // The words of a token with too few letters share one.
    const earliest = i === 0 ? 0 : isPart ? tokens[i - 1].start : tokens[i - 1].end;
    if (start < earliest) return `tokens.${i}: it starts before the last token ends`;
    if (outside(head ?? 0)) return `tokens.${i}.head: ${range}`;
  }
  for (const [i, frame] of frames.entries()) {
    if (outside(frame.predicate)) return `frames.${i}.predicate: ${range}`;
    if (i > 0 && frame.predicate <= frames[i - 1].predicate) {
      return `frames.${i}: expected one frame for each predicate, in the order of the words`;
    }
    const stray = frame.arguments.findIndex(({ head, otherHeads }) => outside(head) || otherHeads?.some(outside));
    if (stray >= 0) return `frames.${i}.arguments.${stray}.head: ${range}`;
  }
  return undefined;
}
