/** A run of text as PDF.js gives it, or the start or end of marked content. */
export interface Item {
  readonly str?: string;
  readonly transform?: readonly number[];
  readonly width?: number;
  readonly type?: string;
  readonly tag?: string | null;
}

/** A line of a page, or one cell's share of a line. Points count from the top left corner. */
export interface Line {
  text: string;
  readonly left: number;
  right: number;
  /** Its baseline. */
  y: number;
  size: number;
  /** Whether the file marks it as no part of the content. */
  readonly isArtifact: boolean;
  /** Whether it does not run across the page, as a watermark does not. */
  readonly isTurned: boolean;
}

export interface Page {
  readonly width: number;
  readonly height: number;
  readonly lines: readonly Line[];
}

/** Symbol fonts have their bullets among the control and private characters. */
const BULLET = /^[\p{Co}\x7f●○■□▪◦‣·∙➢➤✓](?=\s|$)/u;
export const MARKER = /^(?:[•*–-]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]|\d{1,2}(?:\.\d{1,2})+\.?)(?=\s|$)/;
/** In font sizes: a wider gap parts two words, and two cells. */
const [WORD_GAP, CELL_GAP] = [0.15, 2.2];

/** A run in the page's own directions. `view` is the matrix that turns the page upright. */
function runOf({ str = "", transform = [], width = 0 }: Item, view: readonly number[], isArtifact: boolean): Line {
  const [a, b, c, d, x, y] = transform;
  const left = view[0] * x + view[2] * y + view[4];
  const [across, down] = [view[0] * a + view[2] * b, view[1] * a + view[3] * b];
  const text = str.replace(BULLET, "•");
  const place = { left, right: left + width, y: view[1] * x + view[3] * y + view[5] };
  return { text, ...place, size: Math.hypot(c, d), isArtifact, isTurned: Math.abs(down) > 0.2 * Math.abs(across) };
}

function isOnLine(run: Line, line: Line): boolean {
  const size = Math.max(run.size, line.size);
  if (Math.abs(run.y - line.y) > 0.6 * size || run.isTurned !== line.isTurned) return false;
  const isAfterMarker = MARKER.exec(line.text)?.[0] === line.text.trim();
  return run.left - line.right < (isAfterMarker ? 8 : CELL_GAP) * size && run.right > line.left - CELL_GAP * size;
}

function extend(line: Line, run: Line): void {
  const isRaised = run.size < 0.85 * line.size && line.y - run.y > 0.2 * line.size && /^[\d,*†‡ ]+$/.test(run.text);
  // After a word or a stop it marks a note. After a number or a unit it is a power.
  if (isRaised) line.text += /(?:\p{L}{3}|\p{P})\s?$/u.test(line.text) ? "" : `^${run.text}`;
  else line.text += (run.left - line.right > WORD_GAP * line.size ? " " : "") + run.text;
  line.right = Math.max(line.right, run.right);
  // A line may start with a note's mark, or with a large initial.
  if (!isRaised && run.text.length > line.text.length / 2) [line.y, line.size] = [run.y, run.size];
}

/** A page's lines, in the order in which the file draws them. That is the order of reading, columns and all. */
export function linesOf(items: readonly Item[], view: readonly number[]): Line[] {
  const lines: Line[] = [];
  const marks: boolean[] = [];
  let previous: Line | undefined;
  for (const item of items) {
    if (item.type === "endMarkedContent") marks.pop();
    else if (item.type) marks.push(item.tag === "Artifact" || marks.at(-1) === true);
    if (!item.str?.trim()) continue;
    const run = runOf(item, view, marks.at(-1) === true);
    // Bold type is at times the same text drawn twice.
    if (run.text === previous?.text && Math.hypot(run.left - previous.left, run.y - previous.y) < 0.1 * run.size)
      continue;
    previous = run;
    const line = lines.at(-1);
    if (line && isOnLine(run, line)) extend(line, run);
    else lines.push({ ...run });
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, " ").trim() }));
}
