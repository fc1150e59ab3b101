import { labelOf } from "../../../text/turn-labels.js";
import { type Line, MARKER, type Page } from "./lines.js";

/** A line with what its page says of it. */
interface Placed extends Line {
  readonly page: number;
  /** How far to the right the lines of its column reach. */
  readonly edge: number;
  /** How far they could, where the page has one column with even margins. */
  readonly margin: number;
  /** Whether it is a footnote or turned, and so must not come between two lines of a paragraph. */
  readonly isAside: boolean;
}

const ENDS_SENTENCE = /[.!?。！？]["'”’)\]]*$/;
const ENDS_ITEM = /(?::|;(?: and| or)?)$/;
/** A comma, a hyphen or a short word such as "of" or "the". */
const RUNS_ON = /(?:[,\u00ad-]|(?:^| )(?:\p{Ll}{1,3}|with|from|that))$/u;
const STARTS_SMALL = /^\p{Ll}/u;

function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The font size that most of the text has. */
function bodySize(pages: readonly Page[]): number {
  const lengths = new Map<number, number>();
  for (const { size, text } of pages.flatMap(({ lines }) => lines))
    lengths.set(size, (lengths.get(size) ?? 0) + text.length);
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function placedLines({ lines, width, height }: Page, page: number, body: number): Placed[] {
  const leftmost = lines.reduce((least, { left }) => Math.min(least, left), width);
  const hasColumns = lines.filter(({ left }) => left > 0.45 * width).length >= 3;
  const lastOfBody = lines.findLastIndex(({ size, y }) => size > 0.92 * body || y < height / 2);
  return lines.map((line, at) => {
    const column = lines
      .slice(Math.max(0, at - 12), at + 12)
      .filter(({ left }) => Math.abs(left - line.left) < 4 * line.size);
    const edge = Math.max(line.right, ...column.map(({ right }) => right));
    const isAside = line.isTurned || (lastOfBody >= 0 && at > lastOfBody);
    return { ...line, page, edge, margin: hasColumns ? edge : Math.max(edge, width - leftmost), isAside };
  });
}

/** Whether the next line's first word would have fitted on a line, with some room to spare. */
function hadRoom(line: Placed, next: Placed, edge: number = line.edge): boolean {
  const letters = next.text.split(/[ -]/, 1)[0].length + 3;
  return line.right + (letters * (next.right - next.left)) / next.text.length < edge;
}

/** The distance between the lines of a paragraph, in font sizes, from lines that plainly go on. */
function leadingOf(lines: readonly Placed[]): number {
  const steps = lines.slice(1).flatMap((next, at) => {
    const line = lines[at];
    const step = (next.y - line.y) / line.size;
    const goesOn = STARTS_SMALL.test(next.text) && !MARKER.test(next.text) && !ENDS_ITEM.test(line.text);
    return goesOn && step > 0.8 && step < 3 && !hadRoom(line, next) ? [step] : [];
  });
  return median(steps) ?? 1.3;
}

/** Whether the type's size, a gap or a cell's border parts two lines, whatever they say. */
function standApart(line: Placed, next: Placed, leading: number): boolean {
  // A full line that is mostly code or small capitals is a little smaller, too.
  if (Math.abs(next.size - line.size) > (hadRoom(line, next) ? 0.08 : 0.25) * line.size) return true;
  if (next.page !== line.page) return false;
  const step = (next.y - line.y) / line.size;
  if (step > 0.6) return step > 1.22 * leading;
  const runsToNextColumn = step < -6 || (line.text.length > 30 && STARTS_SMALL.test(next.text));
  return next.left > line.right && !runsToNextColumn;
}

const endsClause = ({ text }: Line): boolean => ENDS_SENTENCE.test(text) || ENDS_ITEM.test(text);
const leadsIn = (line: Line, next: Line): boolean => line.text.endsWith(":") && next.left > line.left + next.size / 2;

/** Whether a list's item ends with `line`. `first` starts its paragraph, and `itemLeft` is an indented list's edge. */
function endsItem(first: Placed, line: Placed, next: Placed, itemLeft?: number): boolean {
  const isMarked = MARKER.test(first.text);
  if (MARKER.test(next.text)) {
    const isFellow = isMarked && Math.abs(next.left - first.left) < line.size;
    if (next.text.startsWith("•") || endsClause(line) || hadRoom(line, next) || isFellow) return true;
  }
  // A quotation is indented after a colon too, and on both sides.
  if (itemLeft === undefined || next.left < itemLeft - 1 || !hadRoom(line, next, line.margin - 8 * line.size))
    return false;
  return endsClause(line) || (!isMarked && (hadRoom(line, next) || !RUNS_ON.test(line.text)));
}

/** Whether a paragraph ends with `line`, by its length and its words. */
function endsParagraph(first: Placed, line: Placed, next: Placed): boolean {
  if (STARTS_SMALL.test(next.text)) return hadRoom(line, next) && ENDS_ITEM.test(line.text);
  const startsTurn = labelOf(next.text, 0) !== undefined;
  if (endsClause(line)) {
    const shifts = Math.abs(next.left - line.left) > line.size / 2 && (line !== first || next.left > line.left);
    return hadRoom(line, next) || next.page !== line.page || next.y <= line.y || shifts || startsTurn;
  }
  if (!hadRoom(line, next, line.margin) || (RUNS_ON.test(line.text) && !startsTurn)) return false;
  const leavesList = MARKER.test(first.text) && next.left < first.left + 1;
  const isHeading = line.right - line.left < 0.7 * (line.edge - line.left) || line.text.length < 25;
  return startsTurn || (line === first ? leavesList || isHeading : leavesList && isHeading);
}

function grouped(lines: readonly Placed[], leading: number): string[][] {
  const paragraphs: Placed[][] = [];
  // Bullets that are drawn are no text, so such a list is known by its indent.
  let itemLeft: number | undefined;
  for (const [at, next] of lines.entries()) {
    const [line, paragraph = []] = [lines[at - 1], paragraphs.at(-1)];
    const [first] = paragraph;
    const starts =
      !line ||
      (line === first && leadsIn(line, next)) ||
      standApart(line, next, leading) ||
      endsItem(first, line, next, itemLeft) ||
      endsParagraph(first, line, next);
    if (!starts) {
      paragraph.push(next);
      continue;
    }
    if (line && leadsIn(line, next)) itemLeft = next.left;
    else if (next.left < (itemLeft ?? 0) - 1) itemLeft = undefined;
    paragraphs.push([next]);
  }
  return paragraphs.map((paragraph) => paragraph.map(({ text }) => text));
}

/** The lines of each paragraph, list item, heading and cell. A paragraph may run over columns and pages. */
export function paragraphsOf(pages: readonly Page[]): string[][] {
  const size = bodySize(pages);
  const lines = pages.flatMap((page, at) => placedLines(page, at, size));
  const leading = leadingOf(lines);
  const [body, asides] = [lines.filter(({ isAside }) => !isAside), lines.filter(({ isAside }) => isAside)];
  return [...grouped(body, leading), ...grouped(asides, leading)];
}
