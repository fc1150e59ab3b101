import type { Analysis, HeadRole } from "./analysis.js";
import type { Argument, Frame, Sentence, Token } from "./document.js";

/** A frame's roles word by word, in the order of their heads: a phrase with several heads gives one for each. */
export function headRoles(frame: Frame): HeadRole[] {
  const roles: HeadRole[] = [];
  for (const { role, head, otherHeads } of frame.arguments) {
    roles.push({ role, head });
    for (const other of otherHeads ?? []) roles.push({ role, head: other });
  }
  return roles.sort((a, b) => a.head - b.head);
}

/** A sentence as models learn it and as head scores count it. */
export function toAnalysis(sentence: Sentence): Analysis {
  return {
    words: sentence.tokens,
    frames: sentence.frames.map((frame) => ({
      predicate: frame.predicate,
      roleset: frame.roleset,
      arguments: headRoles(frame),
    })),
  };
}

/** How many tokens pass a test that holds for a prefix of them. */
function prefixLength(tokens: readonly Token[], holds: (token: Token) => boolean): number {
  let low = 0;
  let high = tokens.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(tokens[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first and last token of an argument's phrase; `undefined` when only its head is known. */
export function tokenRange(
  sentence: Sentence,
  { start, end }: Pick<Argument, "start" | "end">,
): [first: number, last: number] | undefined {
  if (start === undefined || end === undefined) return undefined;
  const first = prefixLength(sentence.tokens, (token) => token.end <= start);
  const last = prefixLength(sentence.tokens, (token) => token.start < end) - 1;
  return first <= last ? [first, last] : undefined;
}
