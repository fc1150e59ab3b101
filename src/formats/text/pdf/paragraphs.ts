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
function hadRoom(line: Placed, next: Placed, edge: number): boolean {
  const letters = next.text.split(/[ -]/, 1)[0].length + 3;
  return line.right + (letters * (next.right - next.left)) / next.text.length < edge;
}

/** The distance between the lines of a paragraph, in font sizes, from lines that plainly go on. */
function leadingOf(lines: readonly Placed[]): number {
  const steps = lines.slice(1).flatMap((next, at) => {
    const line = lines[at];
    const step = (next.y - line.y) / line.size;
    const goesOn = STARTS_SMALL.test(next.text) && !MARKER.test(next.text) && !ENDS_ITEM.test(line.text);
    return goesOn && step > 0.8 && step < 3 && !hadRoom(line, next, line.edge) ? [step] : [];
  });
  return median(steps) ?? 1.3;
}

class Paragraphs {
  /** The lines of each. */
  readonly all: string[][] = [];
  private first?: Placed;
  private last?: Placed;
  /** Where the items of the present list start, if it has no markers, as when its bullets are drawn. */
  private itemLeft?: number;

  constructor(private readonly leading: number) {}

  /** Adds a line, and tells whether it starts a paragraph. */
  add(next: Placed): boolean {
    const { last } = this;
    const startsList = last?.text.endsWith(":") && next.left > last.left + next.size / 2 && last === this.first;
    const starts = !last || startsList || this.endsBefore(last, next);
    if (starts) {
      if (last?.text.endsWith(":") && next.left > last.left + next.size / 2) this.itemLeft = next.left;
      else if (next.left < (this.itemLeft ?? 0) - 1) this.itemLeft = undefined;
      this.all.push([]);
      this.first = next;
    }
    this.all[this.all.length - 1].push(next.text);
    this.last = next;
    return starts;
  }

  private endsBefore(line: Placed, next: Placed): boolean {
    const step = (next.y - line.y) / line.size;
    const isBelow = next.page === line.page && step > 0.6;
    const goesOn = line.text.length > 30 && STARTS_SMALL.test(next.text);
    const isNextCell = next.page === line.page && !isBelow && step > -6 && next.left > line.right && !goesOn;
    const endsClause = ENDS_SENTENCE.test(line.text) || ENDS_ITEM.test(line.text);
    const isShort = hadRoom(line, next, line.edge);
    // A line that is mostly code or small capitals is a little smaller, too.
    if (Math.abs(next.size - line.size) > (isShort ? 0.08 : 0.25) * line.size || isNextCell) return true;
    if (isBelow && step > 1.22 * this.leading) return true;
    if (MARKER.test(next.text)) {
      const isNextItem =
        MARKER.test(this.first?.text ?? "") && Math.abs(next.left - (this.first?.left ?? 0)) < line.size;
      if (next.text.startsWith("•") || endsClause || isShort || isNextItem) return true;
    }
    if (this.itemLeft !== undefined && next.left > this.itemLeft - 1 && hadRoom(line, next, line.margin)) {
      if (endsClause || !MARKER.test(this.first?.text ?? "")) return true;
    }
    if (STARTS_SMALL.test(next.text)) return isShort && ENDS_ITEM.test(line.text);
    const shifts = Math.abs(next.left - line.left) > line.size / 2 && (line !== this.first || next.left > line.left);
    if (endsClause) return isShort || !isBelow || shifts || labelOf(next.text, 0) !== undefined;
    if (labelOf(next.text, 0) && hadRoom(line, next, line.margin)) return true;
    if (RUNS_ON.test(line.text) || !hadRoom(line, next, line.margin)) return false;
    const endsItem = MARKER.test(this.first?.text ?? "") && next.left < (this.first?.left ?? 0) + 1;
    const isHeading = line.right - line.left < 0.7 * (line.edge - line.left) || line.text.length < 25;
    return line === this.first ? endsItem || isHeading : endsItem && isHeading;
  }
}

/** The lines of each paragraph, list item, heading and cell. A paragraph may run over columns and pages. */
export function paragraphsOf(pages: readonly Page[]): string[][] {
  const body = bodySize(pages);
  const lines = pages.flatMap((page, at) => placedLines(page, at, body));
  const leading = leadingOf(lines);
  const [main, asides] = [new Paragraphs(leading), new Paragraphs(leading)];
  for (const line of lines) (line.isAside ? asides : main).add(line);
  return [...main.all, ...asides.all];
}
