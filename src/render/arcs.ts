import type { Frame, Sentence } from "../document/document.js";
import { type Arc, type Column, drawDiagram, fitsOneLine, type Tint } from "./diagram.js";
import { type Drawing, meaningLines, shortened } from "./drawing.js";
import { drawOutline } from "./outline.js";
import { argumentMark, caption, frameRuns, headsOf, type Mark, PICTURE_WIDTH, predicateMark } from "./phrases.js";

/** Under this width, the arcs of a tree that is cut into lines cannot be followed. */
const NARROW = 560;

/** An arc from the predicate to each argument's head, over words tinted by their phrase. A head has its meaning under it. */
export function drawFrameArcs(sentence: Sentence, frame: Frame, width: number = PICTURE_WIDTH): Drawing {
  const runs = frameRuns(sentence, frame);
  const columns: Column[] = runs[0].first > 0 ? [{ word: "…", notes: [] }] : [];
  const shift = columns.length - runs[0].first;
  const tints: Tint[] = [];
  for (const { first, last, marks } of runs) {
    if (marks.length) tints.push({ first: first + shift, last: last + shift, hue: marks[0].hue });
    for (const { text } of sentence.tokens.slice(first, last + 1)) columns.push({ word: shortened(text), notes: [] });
  }
  if (columns.length - shift < sentence.tokens.length) columns.push({ word: "…", notes: [] });
  const explain = (word: number, { meaning, hue }: Mark, ...more: string[]): void => {
    const column = columns[word + shift];
    columns[word + shift] = { hue, ...column, notes: [...column.notes, ...meaningLines(meaning), ...more] };
  };
  const sense = predicateMark(frame);
  explain(frame.predicate, sense, caption(sense));
  const arcs = frame.arguments.flatMap((argument, at) => {
    const mark = argumentMark(frame, at);
    const from = frame.predicate + shift;
    explain(argument.head, mark);
    return headsOf(argument).map((head): Arc => ({ from, to: head + shift, label: caption(mark), hue: mark.hue }));
  });
  return drawDiagram({ columns, arcs, tints }, width);
}

export function hasTree({ tokens }: Sentence): boolean {
  return tokens.some(({ head }) => head !== undefined);
}

/** The dependency tree, with each word's tag under it. */
export function drawTree({ tokens }: Sentence, width: number = PICTURE_WIDTH): Drawing {
  const columns = tokens.map(({ text, pos }): Column => ({ word: shortened(text), notes: pos ? [pos] : [] }));
  const arcs = tokens.flatMap(({ head, relation = "" }, to): Arc[] =>
    head === undefined ? [] : [{ from: head, to, label: relation, hue: head === null ? "predicate" : "quiet" }],
  );
  const diagram = { columns, arcs, tints: [] };
  return width < NARROW && !fitsOneLine(diagram, width) ? drawOutline(tokens, width) : drawDiagram(diagram, width);
}

/** The tree in words, for those who cannot see its picture. */
export function describeTree({ tokens }: Sentence): string {
  return tokens
    .map(({ text, head, relation = "" }) => `${text}: ${relation}${head == null ? "" : ` of ${tokens[head].text}`}`)
    .join("; ");
}
