import type { Frame, Sentence } from "../document/document.js";
import { type Drawing, drawLabel, labelWidth, shortened, textWidth, WORD_SIZE } from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import type { Hue } from "./palette.js";
import { argumentMark, caption, frameRuns, headsOf, predicateMark } from "./phrases.js";

/** One word of a diagram, with a note under it. */
interface Column {
  readonly word: string;
  readonly note?: string;
  readonly hue?: Hue;
}

/** From column to column; the arc of a tree's root starts at `null`. */
interface Arc {
  readonly from: number | null;
  readonly to: number;
  readonly label: string;
  readonly hue: Hue;
}

/** Columns `first` to `last`, on a ground of one colour. */
interface Tint {
  readonly first: number;
  readonly last: number;
  readonly hue: Hue;
}

interface Place {
  readonly left: number;
  readonly middle: number;
  readonly right: number;
}

const LEVEL = 24;
const PADDING = 6;
const CORNER = 8;
/** How far from a word's middle its lowest arcs leave. Higher ones leave nearer, so that nested arcs do not cross. */
const FAN = 15;

const ends = ({ from, to }: Arc): [number, number] => [Math.min(from ?? to, to), Math.max(from ?? to, to)];

/** Each arc's level: one above the shorter arcs that share a gap with it. The root's arc tops them all. */
function levelsOf(arcs: readonly Arc[], columns: number): Map<Arc, number> {
  const gaps: number[] = new Array(columns + 1).fill(0);
  const length = (arc: Arc): number => (arc.from === null ? columns : Math.abs(arc.from - arc.to));
  const levels = new Map<Arc, number>();
  for (const arc of arcs.toSorted((a, b) => length(a) - length(b))) {
    const [left, right] = ends(arc);
    const [first, end] = left === right ? [left, right + 2] : [left + 1, right + 1];
    const level = Math.max(...gaps.slice(first, end)) + 1;
    if (arc.from !== null) gaps.fill(level, first, end);
    levels.set(arc, level);
  }
  return levels;
}

/** Each column's edges, with room between two words for the label of an arc that joins them. */
function placeColumns(columns: readonly Column[], arcs: readonly Arc[]): Place[] {
  const ending = new Map<number, Arc[]>();
  for (const arc of arcs) ending.set(ends(arc)[1], [...(ending.get(ends(arc)[1]) ?? []), arc]);
  const places: Place[] = [];
  for (const [index, { word, note = "" }] of columns.entries()) {
    let width = Math.max(textWidth(word, WORD_SIZE), labelWidth(note));
    let middle = 0;
    for (const arc of ending.get(index) ?? []) {
      const [origin, room] = [ends(arc)[0], labelWidth(arc.label) + 2 * CORNER];
      if (origin === index) width = Math.max(width, room);
      else middle = Math.max(middle, places[origin].middle + room + FAN);
    }
    const half = Math.ceil(width / 2) + PADDING;
    middle = Math.max(middle, (places.at(-1)?.right ?? 0) + half);
    places.push({ left: middle - half, middle, right: middle + half });
  }
  return places;
}

function drawArc({ from, to, label, hue }: Arc, middles: readonly number[], level: number, ground: number): string {
  const [x, top] = [middles[to], ground - level * LEVEL];
  const side = from !== null && from > to ? -1 : 1;
  const start = from === null ? x : from === to ? x - 2 * CORNER : middles[from] + side * Math.max(3, FAN - 3 * level);
  const path =
    from === null
      ? `M${x} ${top}V${ground - 5}`
      : `M${start} ${ground}V${top + CORNER}q0 ${-CORNER} ${side * CORNER} ${-CORNER}H${x - side * CORNER}` +
        `q${side * CORNER} 0 ${side * CORNER} ${CORNER}V${ground - 5}`;
  const [middle, width] = [Math.round((start + x) / 2), labelWidth(label) + 6];
  return (
    `<g class="${hue}"><path d="${path}" fill="none" stroke="currentColor" stroke-width="1.4"/>` +
    `<path d="M${x} ${ground}l-4 -7h8z" fill="currentColor"/>` +
    `<rect class="paper" x="${middle - width / 2}" y="${top - 7}" width="${width}" height="14" rx="4"/>` +
    `${drawLabel(label, middle, top + 4)}</g>`
  );
}

function drawDiagram(columns: readonly Column[], arcs: readonly Arc[], tints: readonly Tint[] = []): Drawing {
  const places = placeColumns(columns, arcs);
  const middles = places.map(({ middle }) => middle);
  const levels = levelsOf(arcs, columns.length);
  const ground = Math.max(0, ...levels.values()) * LEVEL + 8;
  const lines = [...levels].reverse().map(([arc, level]) => drawArc(arc, middles, level, ground));
  const grounds = tints.map(({ first, last, hue }) => {
    const box = `x="${places[first].left + 1}" y="${ground + 3}" width="${places[last].right - places[first].left - 2}"`;
    return `<rect class="${hue}" ${box} height="26" rx="6" fill="currentColor" opacity=".14"/>`;
  });
  const words = columns.map(({ word, note, hue = "quiet" }, index) => {
    const x = middles[index];
    const text = `<text class="ink" x="${x}" y="${ground + 22}" text-anchor="middle">${escapeMarkup(word)}</text>`;
    return note ? `${text}<g class="${hue}">${drawLabel(note, x, ground + 43)}</g>` : text;
  });
  return { width: places.at(-1)?.right ?? 0, height: ground + 48, body: [...lines, ...grounds, ...words].join("") };
}

/** An arc from the predicate to each argument's head, over words tinted by their phrase. */
export function drawFrameArcs(sentence: Sentence, frame: Frame): Drawing {
  const runs = frameRuns(sentence, frame);
  const columns: Column[] = runs[0].first > 0 ? [{ word: "…" }] : [];
  const shift = columns.length - runs[0].first;
  const tints: Tint[] = [];
  for (const { first, last, marks } of runs) {
    if (marks.length) tints.push({ first: first + shift, last: last + shift, hue: marks[0].hue });
    for (let index = first; index <= last; index++) {
      const note = index === frame.predicate ? caption(predicateMark(frame)) : undefined;
      columns.push({ word: shortened(sentence.tokens[index].text), note, hue: marks[0]?.hue });
    }
  }
  if (columns.length - shift < sentence.tokens.length) columns.push({ word: "…" });
  const arcs = frame.arguments.flatMap((argument) => {
    const mark = argumentMark(argument);
    const from = frame.predicate + shift;
    return headsOf(argument).map((head): Arc => ({ from, to: head + shift, label: caption(mark), hue: mark.hue }));
  });
  return drawDiagram(columns, arcs, tints);
}

/** The dependency tree, with each word's tag under it. */
export function drawTree({ tokens }: Sentence): Drawing {
  const columns = tokens.map(({ text, pos }): Column => ({ word: shortened(text), note: pos }));
  const arcs = tokens.flatMap(({ head, relation = "" }, to): Arc[] =>
    head === undefined ? [] : [{ from: head, to, label: relation, hue: head === null ? "predicate" : "quiet" }],
  );
  return drawDiagram(columns, arcs);
}
