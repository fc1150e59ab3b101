import { escapeMarkup } from "./markup.js";
import { columnsOf, inline, wrap } from "./terminal.js";

/** SVG elements, and the room that they take from the origin. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly body: string;
}

export const WORD_SIZE = 16;
export const LABEL_SIZE = 11;
export const NOTE_HEIGHT = 13;
const LONGEST_WORD = 48;
const MEANING_COLUMNS = 20;
const MEANING_LINES = 3;

/** Rough widths in ems for Helvetica and its likes. The first pattern that matches a character counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[acehnopqsuvxyzbdgk\d]/, 0.54],
  [/[ijl'‘’|]/, 0.23],
  [/[ ftrI.,:;!()[\]/"“”*-]/, 0.3],
  [/[mwMW@%—…]/, 0.86],
  [/\p{Lu}/u, 0.69],
];

export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text)
    ems += WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 0.57 * columnsOf(character);
  return Math.ceil(ems * size);
}

/** The room that a bold label takes. */
export function labelWidth(label: string): number {
  return textWidth(label, LABEL_SIZE * 1.16);
}

/** A picture cannot wrap a word, so a very long one ends in an ellipsis. */
export function shortened(word: string, most: number = LONGEST_WORD): string {
  const characters = [...word];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : word;
}

/** A small label in the colour of its group. */
export function drawLabel(label: string, x: number, y: number, anchor: "start" | "middle" = "middle"): string {
  const style = `font-size="${LABEL_SIZE}" font-weight="bold" text-anchor="${anchor}" fill="currentColor"`;
  return `<text x="${x}" y="${y}" ${style}>${escapeMarkup(label)}</text>`;
}

/** A meaning as a few short lines to stand under a word. */
export function meaningLines(meaning = ""): string[] {
  const lines = wrap(inline(meaning), MEANING_COLUMNS);
  return lines.length > MEANING_LINES ? [...lines.slice(0, MEANING_LINES - 1), `${lines[MEANING_LINES - 1]}…`] : lines;
}

/** Labels one under another, the first on the baseline `y`. */
export function drawNotes(notes: readonly string[], x: number, y: number, anchor?: "start"): string {
  return notes.map((note, line) => drawLabel(note, x, y + line * NOTE_HEIGHT, anchor)).join("");
}

export function notesWidth(notes: readonly string[]): number {
  return notes.reduce((most, note) => Math.max(most, labelWidth(note)), 0);
}

/** Drawings one under another. */
export function stack(drawings: readonly Drawing[], gap: number, margin = 0): Drawing {
  let [width, y, body] = [0, margin, ""];
  for (const drawing of drawings) {
    body += `<g transform="translate(${margin} ${y})">${drawing.body}</g>\n`;
    width = Math.max(width, drawing.width);
    y += drawing.height + gap;
  }
  return { width: width + 2 * margin, height: y + margin - (drawings.length ? gap : 0), body };
}

/** `description` is what a screen reader says in place of the picture. */
export function svgElement({ width, height, body }: Drawing, description: string, root?: string): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const font = `font-family="Helvetica, Arial, sans-serif" font-size="${WORD_SIZE}"`;
  const name = `${root ? `class="${root}" ` : ""}role="img" aria-label="${escapeMarkup(description)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} ${name}>${body}</svg>`;
}
