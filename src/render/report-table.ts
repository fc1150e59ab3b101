import { escapeMarkup } from "./markup.js";
import type { Rows } from "./score-tables.js";

/** A heading longer than this, as a system's name may be, is wrapped. */
const LONG = 20;

const header = (text: string, scope: "col" | "row"): string =>
  `<th scope="${scope}"${text.length > LONG ? ' class="long"' : ""}>${escapeMarkup(text)}</th>`;

/** `cell` makes each data cell's HTML. */
export function htmlTable(
  [heading, ...rows]: Rows,
  cell = (text: string, _row: number, _column: number): string => `<td>${escapeMarkup(text)}</td>`,
): string {
  const head = heading.map((text) => header(text, "col")).join("");
  const body = rows.map(([name, ...cells], row) => {
    const data = cells.map((text, column) => cell(text, row, column)).join("");
    return `<tr>${header(name, "row")}${data}</tr>\n`;
  });
  return `<div class="wide"><table><thead><tr>${head}</tr></thead>\n<tbody>${body.join("")}</tbody></table></div>\n`;
}
