// "Ann and Bo bought a kayak and a tent, respectively" is two events.
import { laterConjuncts } from "../grammar/clauses.js";
import { conjunctSpans } from "../grammar/conjuncts.js";
import { withoutPreposition } from "../grammar/mentions.js";
import type { Span, Syntax } from "../grammar/syntax.js";
import type { FilledFrame, Filler } from "./fillers.js";

/** Where "respectively" stands in or beside a frame's phrases, or -1. */
export function respectivelyIn(syntax: Syntax, { frame, fillers }: FilledFrame): number {
  const last = Math.max(frame.predicate, fillers.at(-1)?.last ?? 0) + 2;
  for (let word = fillers[0]?.first ?? last; word <= last; word++) {
    if (syntax.lower(word) !== "respectively") continue;
    const inner = fillers.find((filler) => filler.first < word && word <= filler.last);
    return inner && hasVerb(syntax, inner) ? -1 : word;
  }
  return -1;
}

function hasVerb(syntax: Syntax, { first, last }: Span): boolean {
  for (let word = first; word <= last; word++) if (/^(?:VB[DPZ]|MD)$/.test(syntax.tag(word))) return true;
  return false;
}

/** Where the first conjunct of a list starts. The "the" of "the red and green wires" is no part of it. */
function listStart(syntax: Syntax, filler: Filler, head: number): number {
  const first = head === filler.head ? filler.first : Math.max(filler.first, syntax.leftEdge(head));
  return withoutPreposition(syntax, { first, last: head, head }).first;
}

/** A phrase once for each item of the first list in it: "the red wires" and "the green wires". */
function strandsOf(syntax: Syntax, filler: Filler): Filler[] {
  let head = filler.first;
  while (head < filler.last && !laterConjuncts(syntax, head).some((next) => next <= filler.last)) head++;
  if (head === filler.last || filler.rest) return [filler];
  const first = Math.min(head, listStart(syntax, filler, head));
  const items = conjunctSpans(syntax, { first, last: filler.last, head });
  const before = { first: filler.first, last: first - 1 };
  const after = { first: (items.at(-1)?.last ?? filler.last) + 1, last: filler.last };
  const bare = withoutPreposition(syntax, filler).first;
  return items.map((whole) => {
    const item = whole.head === head ? whole : withoutPreposition(syntax, whole);
    const pieces = [{ ...before, first: bare }, item, after].filter((piece) => piece.first <= piece.last);
    const [start, ...rest] = joined(pieces);
    const own = head === filler.head ? item.head : filler.head;
    const preposition = bare > filler.first ? { first: filler.first, last: bare - 1 } : filler.preposition;
    return {
      ...filler,
      ...start,
      head: Math.min(Math.max(own, start.first), start.last),
      preposition,
      confidence: undefined,
      rest: rest.length > 0 ? rest : undefined,
    };
  });
}

/** The same words in as few runs as may be. */
function joined(pieces: readonly Span[]): Span[] {
  const runs: Span[] = [];
  for (const { first, last } of pieces) {
    const touches = runs.at(-1)?.last === first - 1;
    runs.push({ first: touches ? (runs.pop() as Span).first : first, last });
  }
  return runs;
}

/** A frame once for each pair that "respectively" makes, or else as it is. */
export function paired<Filled extends FilledFrame>(syntax: Syntax, filled: Filled): Filled[] {
  const word = respectivelyIn(syntax, filled);
  if (word < 0) return [filled];
  const strands = filled.fillers
    .filter(({ head }) => head !== word)
    .map((filler) =>
      filler.last === word
        ? { ...filler, last: Math.max(filler.head, syntax.trimmed(filler.first, word - 1).last) }
        : filler,
    )
    .map((filler) => strandsOf(syntax, filler));
  const lists = strands.filter(({ length }) => length > 1);
  if (lists.length < 2 || lists.some(({ length }) => length !== lists[0].length)) return [filled];
  return lists[0].map((_, index) => ({ ...filled, fillers: strands.map((own) => own[index] ?? own[0]) }));
}
