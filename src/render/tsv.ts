import type { Document, Json } from "../document/document.js";
import { EVENT_COLUMNS } from "../events/graph/table.js";
import { TRIPLE_COLUMNS, tripleCells } from "../events/lines.js";
import type { Triple } from "../events/types.js";
import { idTitle, phraseOf } from "./phrases.js";
import { inline } from "./terminal.js";

const COLUMNS = [
  ...["document", "sentence", "predicate", "predicate_text", "roleset", "kind", "frame_confidence"],
  ...["role", "head", "text", "start", "end", "confidence", "roleset_description", "role_description", "file"],
];

export const TSV_HEADER = `${COLUMNS.join("\t")}\n`;

export const TRIPLES_HEADER = `${TRIPLE_COLUMNS.join("\t")}\n`;

export const CSV_HEADER = `${EVENT_COLUMNS.join(",")}\n`;

/** What starts a formula, also in the full-width forms that some spreadsheets take for it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** A cell that a spreadsheet takes as text: no formula, and no quotation that swallows the next cells. */
function cell(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = inline(value);
  if (FORMULA.test(text)) return `'${text}`;
  return text.startsWith('"') ? quoted(text) : text;
}

function csvCell(value: Json | undefined): string {
  if (value === undefined || value === "" || typeof value === "number") return String(value ?? "");
  const text = inline(typeof value === "string" ? value : JSON.stringify(value));
  return quoted(FORMULA.test(text) ? `'${text}` : text);
}

export function csvRows(rows: readonly (readonly (Json | undefined)[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

/** A row for each argument, and one for each frame that has none. `number` names a document that has no id. */
export function tsvRows(document: Document, number: number): string {
  const name = typeof document.id === "number" ? document.id : (idTitle(document) ?? number);
  let rows = "";
  for (const [index, sentence] of document.sentences.entries()) {
    for (const frame of sentence.frames) {
      const { predicate, roleset, kind } = frame;
      const shared = [name, index, predicate, sentence.tokens[predicate].text, roleset, kind, frame.confidence];
      for (const argument of frame.arguments.length > 0 ? frame.arguments : [undefined]) {
        const { role, head, start, end, confidence, description } = argument ?? {};
        const own = [role, head, argument && phraseOf(sentence, argument), start, end, confidence];
        rows += `${[...shared, ...own, frame.description, description, document.file].map(cell).join("\t")}\n`;
      }
    }
  }
  return rows;
}

export function tripleRows(triples: readonly Triple[]): string {
  return triples.map((triple) => `${tripleCells(triple).map(cell).join("\t")}\n`).join("");
}
