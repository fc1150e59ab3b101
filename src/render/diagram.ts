import {
  type Drawing,
  drawLabel,
  drawNotes,
  labelWidth,
  NOTE_HEIGHT,
  notesWidth,
  shortened,
  stack,
  textWidth,
  WORD_SIZE,
} from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import type { Hue } from "./palette.js";

/** One word of a diagram, with notes under it. */
export interface Column {
  readonly word: string;
  readonly notes: readonly string[];
  readonly hue?: Hue;
}

/** From column to column; the arc of a tree's root starts at `null`. */
export interface Arc {
  readonly from: number | null;
  readonly to: number;
  readonly label: string;
  readonly hue: Hue;
}

/** Columns `first` to `last`, on a ground of one colour. */
export interface Tint {
  readonly first: number;
  readonly last: number;
  readonly hue: Hue;
}

export interface Diagram {
  readonly columns: readonly Column[];
  readonly arcs: readonly Arc[];
  readonly tints: readonly Tint[];
}

interface Place {
  readonly line: number;
  readonly left: number;
  readonly middle: number;
  readonly right: number;
}

/** The part of an arc on one line, from `start` to `end` in pixels. An end that is on no word is at the line's edge. */
interface Segment {
  readonly start: number;
  readonly end: number;
  readonly leavesWord: boolean;
  readonly reachesWord: boolean;
  readonly label: string;
  readonly labelAt: number;
  readonly hue: Hue;
}

const LEVEL = 22;
const PADDING = 6;
const CORNER = 8;
/** How far from a word's middle its lowest arcs leave. Higher ones leave nearer, so that nested arcs do not cross. */
const FAN = 15;
/** The room at a line's edge for the arcs that go on in another line. */
const MARGIN = 14;
const FAR_WORD = 14;
/** What may stand in the margin, so that it starts no line. */
const CLOSING = /^[.,;:!?)]$/;

/** The label of the part of a cut arc that stands at the word `own`. It names the word at the other end. */
function cutLabel(columns: readonly Column[], { from, to, label }: Arc, own: number): string {
  const far = shortened(columns[own === to ? (from ?? to) : to].word, FAR_WORD);
  return own === to ? `${label} of ${far}` : `${label}: ${far}`;
}

/**
 * Each column's line and edges, with room between two words for the label of an arc that joins them. With `wraps`, there
 * is room for such a label between a word and the edge at which its arc is cut, too.
 */
function placeColumns({ columns, arcs }: Diagram, width: number, wraps = false): Place[] {
  const [starting, ending] = [columns.map((): Arc[] => []), columns.map((): Arc[] => [])];
  for (const arc of arcs) {
    ending[Math.max(arc.from ?? arc.to, arc.to)].push(arc);
    if (arc.from !== null) starting[Math.min(arc.from, arc.to)].push(arc);
  }
  const roomAt = (index: number, cut: readonly Arc[]): number =>
    Math.min(
      Math.floor(width / 2.5),
      cut.reduce((most, arc) => Math.max(most, labelWidth(cutLabel(columns, arc, index)) + MARGIN + FAN), 0),
    );
  const places: Place[] = [];
  for (const [index, { word, notes }] of columns.entries()) {
    let { line, right } = places.at(-1) ?? { line: 0, right: 0 };
    let [own, middle] = [Math.max(textWidth(word, WORD_SIZE), notesWidth(notes)), 0];
    for (const { from, to, label } of ending[index]) {
      const [origin, room] = [places[Math.min(from ?? to, to)], labelWidth(label) + 2 * CORNER];
      if (!origin) own = Math.max(own, room);
      else if (origin.line === line) middle = Math.max(middle, origin.middle + room + FAN);
    }
    const half = Math.ceil(own / 2) + PADDING;
    middle = Math.max(middle, right + half);
    const cutBefore = (at: number): Arc[] =>
      ending[index].filter(({ from, to }) => places[Math.min(from ?? to, to)]?.line < at);
    middle = Math.max(middle, roomAt(index, cutBefore(line)));
    const spare = CLOSING.test(word) && right <= width - MARGIN ? 2 * half : 0;
    const after = Math.max(half + MARGIN, wraps ? roomAt(index, starting[index]) : 0);
    if (index > 0 && middle + after > width + spare) {
      line++;
      middle = Math.max(MARGIN + half, Math.min(roomAt(index, cutBefore(line)), width - half));
    }
    places.push({ line, left: middle - half, middle, right: middle + half });
  }
  return places;
}

/** Each line's segments. An arc between two lines is cut in two, and each part names the word at the other end. */
function cutArcs({ columns, arcs }: Diagram, places: readonly Place[], width: number): Segment[][] {
  const lines = Array.from({ length: (places.at(-1)?.line ?? -1) + 1 }, (): Segment[] => []);
  for (const arc of arcs) {
    const { from, to, label, hue } = arc;
    const add = (line: number, start: number, end: number, ends: [boolean, boolean], text: string): void => {
      const half = labelWidth(text) / 2 + 3;
      const labelAt = Math.round(Math.max(half, Math.min((start + end) / 2, width - half)));
      lines[line].push({ start, end, leavesWord: ends[0], reachesWord: ends[1], label: text, labelAt, hue });
    };
    const [origin, target] = [places[from ?? to], places[to]];
    if (from === null || origin.line === target.line) {
      add(target.line, origin.middle - (from === to ? 2 * CORNER : 0), target.middle, [from !== null, true], label);
      continue;
    }
    const [exit, entry] = from < to ? [width, 0] : [0, width];
    add(origin.line, origin.middle, exit, [true, false], cutLabel(columns, arc, from));
    add(target.line, entry, target.middle, [false, true], cutLabel(columns, arc, to));
  }
  return lines;
}

/** Each segment's level: one above the shorter ones that it or its label overlaps. The root's arc tops them all. */
function levelsOf(segments: readonly Segment[]): Map<Segment, number> {
  const length = ({ start, end }: Segment): number => Math.abs(end - start) || Number.MAX_SAFE_INTEGER;
  const placed: [left: number, right: number, level: number][] = [];
  const levels = new Map<Segment, number>();
  for (const segment of segments.toSorted((a, b) => length(a) - length(b))) {
    const { start, end, label, labelAt } = segment;
    const half = labelWidth(label) / 2 + 3;
    const [left, right] = [Math.min(start, end, labelAt - half), Math.max(start, end, labelAt + half)];
    const below = placed.reduce((most, [l, r, level]) => (l < right && left < r ? Math.max(most, level) : most), 0);
    placed.push([left, right, below + 1]);
    levels.set(segment, below + 1);
  }
  return levels;
}

function drawSegment(segment: Segment, level: number, ground: number): string {
  const { start, end, leavesWord, reachesWord, hue } = segment;
  const [top, turn] = [ground - level * LEVEL, Math.sign(end - start) * CORNER];
  const fan = Math.abs(end - start) > FAN + 2 * CORNER ? Math.sign(turn) * Math.max(3, FAN - 3 * level) : 0;
  const rise = leavesWord
    ? `M${start + fan} ${ground}V${top + CORNER}q0 ${-CORNER} ${turn} ${-CORNER}`
    : `M${start} ${top}`;
  const fall = reachesWord ? `H${end - turn}q${turn} 0 ${turn} ${CORNER}V${ground - 5}` : `H${end}`;
  const dashes = turn && leavesWord !== reachesWord ? ' stroke-dasharray="5 3"' : "";
  const line = `<path d="${rise}${fall}" fill="none" stroke="currentColor" stroke-width="1.4"${dashes}/>`;
  const arrow = reachesWord ? `<path d="M${end} ${ground}l-4 -7h8z" fill="currentColor"/>` : "";
  return `<g class="${hue}">${line}${arrow}</g>`;
}

function drawSegmentLabel({ label, labelAt, hue }: Segment, y: number): string {
  const width = labelWidth(label) + 6;
  const ground = `<rect class="paper" x="${labelAt - width / 2}" y="${y - 7}" width="${width}" height="14" rx="4"/>`;
  return `<g class="${hue}">${ground}${drawLabel(label, labelAt, y + 4)}</g>`;
}

/** The line that holds the columns `first` to `last`. */
function drawLine(
  { columns, tints }: Diagram,
  places: readonly Place[],
  segments: readonly Segment[],
  first: number,
  last: number,
): Omit<Drawing, "width"> {
  const levels = levelsOf(segments);
  const ground = Math.max(0, ...levels.values()) * LEVEL + 8;
  let body = "";
  for (const [segment, level] of levels) body += drawSegment(segment, level, ground);
  for (const [segment, level] of levels) body += drawSegmentLabel(segment, ground - level * LEVEL);
  for (const tint of tints.filter((own) => own.first <= last && first <= own.last)) {
    const [{ left }, { right }] = [places[Math.max(tint.first, first)], places[Math.min(tint.last, last)]];
    const box = `x="${left + 1}" y="${ground + 3}" width="${right - left - 2}" height="26" rx="6"`;
    body += `<rect class="${tint.hue}" ${box} fill="currentColor" opacity=".14"/>`;
  }
  let noteLines = 0;
  for (let index = first; index <= last; index++) {
    const [{ word, notes, hue = "quiet" }, { middle }] = [columns[index], places[index]];
    body += `<text class="ink" x="${middle}" y="${ground + 22}" text-anchor="middle">${escapeMarkup(word)}</text>`;
    if (notes.length) body += `<g class="${hue}">${drawNotes(notes, middle, ground + 43)}</g>`;
    noteLines = Math.max(noteLines, notes.length);
  }
  return { height: ground + 35 + noteLines * NOTE_HEIGHT, body };
}

export function fitsOneLine(diagram: Diagram, limit: number): boolean {
  return placeColumns(diagram, limit).every(({ line }) => line === 0);
}

/** Words under their arcs, in as many lines as it takes to fit `limit` pixels. */
export function drawDiagram(diagram: Diagram, limit: number): Drawing {
  const wraps = !fitsOneLine(diagram, limit);
  const places = placeColumns(diagram, limit, wraps);
  const width = places.reduce((most, { right }) => Math.max(most, right), wraps ? limit : 0);
  let first = 0;
  const lines = cutArcs(diagram, places, width).map((segments, line) => {
    let last = first;
    while (places[last + 1]?.line === line) last++;
    const drawing = drawLine(diagram, places, segments, first, last);
    first = last + 1;
    return { ...drawing, width };
  });
  return stack(lines, PADDING);
}
