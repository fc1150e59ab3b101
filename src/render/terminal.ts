import stringWidth from "string-width";
import { onOneLine } from "../document/spacing.js";

/** What a terminal obeys: controls but the line feed, and the marks that reorder text. */
const OBEYED = /(?!\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/**
 * Text that a terminal only shows. A control character becomes its code, such as `\x1b`; line feeds stay.
 * @param text - Any text.
 * @example
 * console.log(terminalSafe(document.text));
 */
export function terminalSafe(text: string): string {
  return text.replace(OBEYED, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** Users' text as it can stand in one line or one cell. */
export function inline(text: string): string {
  return terminalSafe(onOneLine(text));
}

/** How many terminal columns a text takes. */
export const columnsOf: (text: string) => number = stringWidth;

export function spaces(count: number): string {
  return " ".repeat(Math.max(0, count));
}

/** Breaks a line at its spaces, and inside any word that is wider than a whole line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  const add = (piece: string, gap: string): void => {
    const size = columnsOf(piece);
    const fits = used + gap.length + size <= width;
    if (fits) lines[lines.length - 1] += gap + piece;
    else lines.push(piece);
    used = fits ? used + gap.length + size : size;
  };
  for (const word of text.split(" ").filter(Boolean)) {
    const pieces = columnsOf(word) > width ? [...word] : [word];
    for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? " " : "");
  }
  return lines;
}

/** Rows in columns: the first to the left, the others to the right. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(inline));
  const widths = cells[0].map((_, column) =>
    cells.reduce((most, row) => Math.max(most, columnsOf(row[column] ?? "")), 0),
  );
  const padded = (cell: string, column: number): string => {
    const padding = spaces(widths[column] - columnsOf(cell));
    return column === 0 ? cell + padding : padding + cell;
  };
  return cells.map((row) => `${row.map(padded).join("  ").trimEnd()}\n`).join("");
}
