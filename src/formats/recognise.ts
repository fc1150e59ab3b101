import { RolecastError } from "../document/error.js";
import { type Block, BlockCollector, lineKind } from "./conll/blocks.js";
import { isNumber, type Layout } from "./conll/layout.js";
import { candidateLayouts, declaredLayout, layoutOf } from "./conll/layouts.js";
import { Table } from "./conll/table.js";
import { readTable } from "./conll/table-reader.js";
import type { InputFormat, InputOptions, TableFormat } from "./entry.js";
import { hasEnding } from "./file-kinds.js";
import { linesOf } from "./lines.js";

/** How many characters and lines of the input's start are looked at. */
export const SAMPLE_LENGTH = 200_000;
const SAMPLE_LINES = 1_000;

/** A numbered row with a `_` among its cells, as a spreadsheet exports it. */
const SPREADSHEET_ROW = /^(?:\d+[,;]|"\d+"[,;\t]).*[,;\t]"?_"?(?:[,;\t]|\s*$)/;

/** Whether the input starts as JSON does. The first key settles it, so that a live stream is not kept waiting. */
export function startsAsJson(sample: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*(?:"[^"\n]*"\s*:|\})/.test(sample);
}

/** Whether a line starts as Python prints a dict. The reader of JSON lines says what is wrong with it. */
export function startsAsPython(line: string): boolean {
  return /^\s*\{\s*'[^'\n]*'\s*:/.test(line);
}

function sampleLines(sample: string): string[] {
  return linesOf(sample.slice(0, SAMPLE_LENGTH)).slice(0, SAMPLE_LINES);
}

function sampleTables(sample: string, file?: string): Table[] {
  const collector = new BlockCollector(file);
  const blocks = [...sampleLines(sample).map((line) => collector.add(line)), collector.finish()];
  return blocks.filter((block): block is Block => block !== undefined).map((block) => new Table(block, file));
}

function isReadable(table: Table, layout: Layout): boolean {
  try {
    readTable(table, layout);
    return true;
  } catch (error) {
    if (error instanceof RolecastError) return false;
    throw error;
  }
}

/** A point for each row that looks like the layout's, and another when its whole sentence can be read so. */
function fit(tables: readonly Table[], layout: Layout): number {
  let points = 0;
  for (const table of tables) {
    const alike = table.rows.filter((cells) => isNumber(cells[layout.id.column]) && layout.resembles(cells)).length;
    points += alike === table.rows.length && isReadable(table, layout) ? 2 * alike : alike;
  }
  return points;
}

function bestLayout(tables: readonly Table[], format?: TableFormat): { layout: Layout; points: number } {
  const declared = tables[0] && (format ?? "conllu") === "conllu" && declaredLayout(tables[0]);
  if (declared) return { layout: declared, points: Number.POSITIVE_INFINITY };
  return candidateLayouts(tables)
    .filter((layout) => format === undefined || layout.format === format)
    .map((layout) => ({ layout, points: fit(tables, layout) }))
    .reduce((best, next) => (next.points > best.points ? next : best));
}

/** The dialect of a stated format that the start of the input has. */
export function recogniseDialect(sample: string, format: TableFormat, file?: string): Layout {
  return bestLayout(sampleTables(sample, file), format).layout;
}

/** Whether the input starts as an array of texts or objects does, or as an object that is spread over lines. */
function isJsonValue(sample: string, file?: string): boolean {
  if (startsAsJson(sample)) return /^\s*(?:\[|\{[ \t]*[\r\n])/.test(sample);
  if (/^\s*\[/.test(sample) && hasEnding(file, "json")) return true;
  return /^\s*\[\s*(?:\]\s*$|"(?:[^"\\\n]|\\.)*(?:"\s*(?:,\s*(?:["{[\d-]|null)|\]\s*$)|\\?$))/.test(
    sample.slice(0, SAMPLE_LENGTH),
  );
}

/** What the start of the input is. Most of its lines decide, so that one bad row does not turn a corpus into text. */
export function recognise(sample: string, { file, column }: InputOptions): Layout | InputFormat {
  const lines = sampleLines(sample).filter((line) => lineKind(line) === "row");
  const most = (test: (line: string) => boolean): boolean =>
    lines.length > 0 && lines.filter(test).length * 2 >= lines.length;
  if (isJsonValue(sample, file)) return "json";
  if (startsAsJson(sample) || most(startsAsJson) || most(startsAsPython)) return "jsonl";
  // Beside other files, one that is named as text is not the table that the column is for.
  if (column !== undefined && !hasEnding(file, "txt|conll[a-z\\d]*")) return "table";
  const { layout, points } = bestLayout(sampleTables(sample, file));
  if (points > 0 && points * 2 >= lines.length) return layout;
  if (hasEnding(file, "csv|tsv") && !most((line) => SPREADSHEET_ROW.test(line))) return "table";
  // Numbered rows of many cells are a corpus even so. Its reader will say what is wrong with them.
  if (most((line) => /^\d[^\t]{0,9}(?:\t[^\t]*){5}/.test(line)))
    return points > 0 ? layout : layoutOf("conllu", "plain");
  if (most((line) => SPREADSHEET_ROW.test(line))) {
    const message = "this corpus has commas, semicolons or quotes around its cells; save it with tabs and no quotes";
    throw new RolecastError("invalid-input", message, { file, line: 1 });
  }
  if (hasEnding(file, "jsonl|ndjson")) return "jsonl";
  return hasEnding(file, "json") ? "json" : "text";
}
