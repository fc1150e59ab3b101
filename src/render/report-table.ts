import { escapeMarkup } from "./markup.js";
import type { Rows } from "./score-tables.js";

/** `cell` makes each data cell's HTML. */
export function htmlTable(
  [heading, ...rows]: Rows,
  cell = (text: string, _row: number, _column: number): string => `<td>${escapeMarkup(text)}</td>`,
): string {
  const head = heading.map((text) => `<th scope="col">${escapeMarkup(text)}</th>`).join("");
  const body = rows.map(([name, ...cells], row) => {
    const data = cells.map((text, column) => cell(text, row, column)).join("");
    return `<tr><th scope="row">${escapeMarkup(name)}</th>${data}</tr>\n`;
  });
  return `<div class="wide"><table><thead><tr>${head}</tr></thead>\n<tbody>${body.join("")}</tbody></table></div>\n`;
}
