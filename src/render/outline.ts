import type { Token } from "../document/document.js";
import { type Drawing, drawLabel, labelWidth, shortened, textWidth, WORD_SIZE } from "./drawing.js";
import { escapeMarkup } from "./markup.js";

const ROW = 22;
const INDENT = 14;
const LONGEST_WORD = 18;

/** A corpus's heads may run in a circle, so the count stops at the sentence's length. */
function depthOf(tokens: readonly Token[], word: number): number {
  let depth = 0;
  for (let at = tokens[word].head; at != null && depth < tokens.length; at = tokens[at].head) depth++;
  return depth;
}

/** A tree for a narrow picture: a word a row, each indented under its head and joined to it by a line. */
export function drawOutline(tokens: readonly Token[], width: number): Drawing {
  const rows = tokens.map(({ text, relation, pos }, at) => {
    const [word, label] = [shortened(text, LONGEST_WORD), [relation ?? [], pos ?? []].flat().join(" · ")];
    // The reader's font may be wider than the one that was measured.
    const length = 1.15 * textWidth(word, WORD_SIZE) + 8;
    return { word, label, length, depth: depthOf(tokens, at), room: width - INDENT - length - labelWidth(label) };
  });
  const indent = rows.reduce((least, { room, depth }) => Math.min(least, Math.max(0, room) / (depth || 1)), INDENT);
  const left = (at: number): number => Math.floor(rows[at].depth * indent) + 4;
  const middle = (at: number): number => at * ROW + ROW / 2;
  const parts = rows.map(({ word, label, length }, at) => {
    const { head } = tokens[at];
    const [x, y] = [left(at), middle(at)];
    const path =
      head == null ? "" : `<path d="M${left(head)} ${middle(head)}V${y}H${x}" fill="none" stroke="currentColor"/>`;
    const text = `<text class="ink" x="${x + 7}" y="${y + 5}">${escapeMarkup(word)}</text>`;
    const dot = `<circle cx="${x}" cy="${y}" r="2.5" fill="currentColor"/>`;
    const note = drawLabel(label, Math.round(x + 7 + length), y + 4, "start");
    return `<g class="${head === null ? "predicate" : "quiet"}">${path}${dot}${text}${note}</g>`;
  });
  return { width, height: tokens.length * ROW, body: parts.join("") };
}
