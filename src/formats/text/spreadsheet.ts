import type { Options } from "csv-parse/browser/esm";
import { RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import { type Cells, filledWidth } from "../conll/table.js";
import { type Entry, type InputOptions, unlabelledEntry } from "../entry.js";
import { countLineEnds, linesOf, quoted } from "../lines.js";
import { datesOfCell, dayOrderOf } from "./cell-dates.js";
import { failedEntry } from "./plain-text.js";

interface Row {
  readonly cells: Cells;
  readonly line: number;
}

/** How a table is written, and its row of headings. */
interface Shape {
  readonly options: Options;
  readonly header: Row;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** A table of one column has no delimiter, and its cells may hold any of them unquoted. */
const NO_DELIMITER = "\uFFFF";
/** The headings may have a title and notes above them. */
const HEADER_ROWS = 30;
const SAMPLE_LINES = 200;

const folded = (heading: string): string => heading.normalize().trim().replace(/\s+/g, " ").toLowerCase();
const width = ({ cells }: Row): number => filledWidth(cells.map((cell) => cell.trim()));

/** The rows that are not empty. The parser's build for browsers runs in Node too, and the other needs Node. */
async function* parseRows(
  chunks: Iterable<string> | AsyncIterable<string>,
  options: Options,
  file?: string,
): AsyncGenerator<Row> {
  const { Parser } = await import("csv-parse/browser/esm");
  const rows: Row[] = [];
  let line = 1;
  const parser = new Parser({
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ["\r\n", "\n", "\r"],
    max_record_size: INPUT_LIMITS.recordLength,
    ...options,
    on_record(cells: Cells) {
      if (cells.some((cell) => cell.trim())) rows.push({ cells, line });
      line += 1 + countLineEnds(cells.join(" "));
      return null;
    },
  });
  const ended = new Promise<{ code?: string } | undefined>((resolve) =>
    parser.on("error", resolve).on("end", resolve).resume(),
  );
  let failed: unknown;
  for await (const chunk of chunks) {
    if (chunk) failed = await new Promise((resolve) => parser.write(chunk, resolve));
    yield* rows.splice(0);
    if (failed) break;
  }
  if (!failed) parser.end();
  const error = await ended;
  yield* rows;
  if (error?.code === "CSV_MAX_RECORD_SIZE") throw limitExceeded("recordLength", { file, line });
  const message = 'a quote in this row is never closed; inside a quoted cell, write " as ""';
  if (error) throw new RolecastError("invalid-input", message, { file, line, cause: error });
}

/** The rows before any fault, and that fault's code. The sample may well end inside a quoted cell. */
async function sampleRows(sample: string, options: Options): Promise<{ rows: Row[]; fault?: string }> {
  const rows: Row[] = [];
  try {
    for await (const row of parseRows([sample], options)) rows.push(row);
    return { rows };
  } catch (error) {
    return { rows, fault: ((error as Error).cause as { code?: string })?.code };
  }
}

/** Spreadsheets quote cells between tabs as they do between commas; most other programs never do. */
async function quotesCells(sample: string, isWhole: boolean): Promise<boolean> {
  const { fault } = await sampleRows(sample, { delimiter: "\t", relax_quotes: false });
  return fault === undefined || (fault === "CSV_QUOTE_NOT_CLOSED" && !isWhole);
}

/** Each row near the top that could be the headings, under each delimiter. */
async function candidateShapes(start: string): Promise<(Shape & { readonly alike: number })[]> {
  const lines = linesOf(start);
  const sample = lines.slice(0, SAMPLE_LINES).join("");
  const shapes = [];
  for (const delimiter of DELIMITERS) {
    const options = {
      delimiter,
      quote: delimiter !== "\t" || (await quotesCells(sample, lines.length <= SAMPLE_LINES)),
    };
    const { rows } = await sampleRows(sample, options);
    for (const [index, header] of rows.slice(0, HEADER_ROWS).entries()) {
      const alike = rows.slice(index).filter(({ cells }) => cells.length === header.cells.length).length;
      shapes.push({ options, header, alike: alike / rows.length });
    }
  }
  return shapes;
}

const widest = <Item extends Shape>(shapes: readonly Item[]): Item | undefined =>
  shapes.reduce<Item | undefined>(
    (best, next) => (best && width(best.header) >= width(next.header) ? best : next),
    undefined,
  );

/** The widest row that names the column or, when none does, the widest whose length most rows share. */
async function findShape(sample: string, column?: string): Promise<Shape | undefined> {
  const shapes = await candidateShapes(sample);
  const named = shapes.filter(({ header }) => header.cells.some((cell) => column && folded(cell) === folded(column)));
  const shape = widest(named) ?? widest(shapes.filter(({ alike }) => alike > 0.5)) ?? shapes[0];
  const isSingle =
    shape && shapes.every(({ header }) => header.line !== shape.header.line || header.cells.length === 1);
  if (!isSingle) return shape;
  const quote = shapes.every(({ options }) => options.quote);
  return { header: shape.header, options: { delimiter: NO_DELIMITER, quote } };
}

function columnIndex({ cells, line }: Row, name: string | undefined, file?: string): number {
  const matching = (test: (cell: string) => boolean): number[] =>
    [...cells.keys()].filter((index) => test(cells[index]));
  const exact = matching((cell) => cell.trim() === name);
  const found = exact.length > 0 ? exact : matching((cell) => name !== undefined && folded(cell) === folded(name));
  if (found.length === 1) return found[0];
  const columns = cells.map((cell) => cell.trim()).filter(Boolean);
  const fault =
    name === undefined
      ? "this is a table, so name the column that holds the text with --column"
      : `the table has ${found.length > 0 ? "more than one" : "no"} column ${quoted(name)}`;
  const message = `${fault}; its columns are ${columns.slice(0, 50).map(quoted).join(", ")}${columns.length > 50 ? ", …" : ""}`;
  throw Object.assign(new RolecastError("invalid-argument", message, { file, line }), { columns });
}

/** A document for each row of a CSV or TSV table that is not empty. `sample` is the start of `chunks`. */
export async function* readSpreadsheet(
  chunks: AsyncIterable<string>,
  sample: string,
  { file, column, idColumn, dateColumn, speakerColumn }: InputOptions,
): AsyncGenerator<Entry> {
  if (sample.trim() === "") return;
  const shape = await findShape(sample, column);
  if (!shape) throw new RolecastError("invalid-input", "expected a table that starts with a row of headings", { file });
  const { header, options } = shape;
  const textAt = columnIndex(header, column, file);
  const [idAt, dateAt, speakerAt] = [idColumn, dateColumn, speakerColumn].map((name) =>
    name === undefined ? -1 : columnIndex(header, name, file),
  );
  const sampled = dateAt < 0 ? [] : (await sampleRows(sample, options)).rows;
  let order = sampled.map(({ cells }) => dayOrderOf(cells[dateAt]?.trim() ?? "")).find(Boolean);
  const headings = header.cells.join("\t");
  for await (const row of parseRows(chunks, options, file)) {
    const { cells, line } = row;
    // Joined files each bring their headings.
    if (line <= header.line || (cells.length > 1 && cells.join("\t") === headings)) continue;
    const origin = { format: "jsonl", file, line } as const;
    const id = cells[idAt]?.trim() || undefined;
    const text = cells[textAt]?.trim() ?? "";
    const [written, speaker] = [cells[dateAt]?.trim(), cells[speakerAt]?.trim()];
    order ??= dayOrderOf(written ?? "");
    const [date, otherDate] = written ? datesOfCell(written, order) : [];
    if (width(row) > header.cells.length) {
      const remedy = `put quotes around a cell that holds ${quoted(options.delimiter as string)}`;
      const message = `expected ${header.cells.length} cells, found ${width(row)}; ${remedy}`;
      yield failedEntry(new RolecastError("invalid-input", message, origin), origin, id);
    } else if (text.length > INPUT_LIMITS.textLength)
      yield failedEntry(limitExceeded("textLength", origin), origin, id);
    else if (written && (!date || otherDate)) {
      const fault = date ? `may be ${date} or ${otherDate}` : "cannot be read";
      const message = `the date ${quoted(written)} ${fault}; write the column's dates as 2026-03-10`;
      yield failedEntry(new RolecastError("invalid-input", message, origin), origin, id);
    } else
      yield unlabelledEntry(
        { ...(id && { id }), ...(date && { date }), ...(speaker && { speaker }), text, sentences: [] },
        { given: "text", ...origin },
      );
  }
}
