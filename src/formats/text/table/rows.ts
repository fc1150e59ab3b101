import type { Options } from "csv-parse/browser/esm";
import { RolecastError } from "../../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../../document/limits.js";
import { type Cells, filledWidth } from "../../conll/table.js";
import { countLineEnds, linesOf, quoted } from "../../lines.js";

export interface Row {
  readonly cells: Cells;
  readonly line: number;
  /** Its number in the sheet, in which empty rows count too. */
  readonly number: number;
  /** The last line, if a quote that is not closed makes it run on over others. */
  readonly runsOnTo?: number;
}

/** How a table is written, and its row of headings. */
export interface Shape {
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
export const width = ({ cells }: Row): number => filledWidth(cells.map((cell) => cell.trim()));

/** Whether a cell of several lines is not written as a quoted cell must be. It then took a later row's quote for its end. */
function hasLooseQuote(cells: Cells, raw: string): boolean {
  return cells.some((cell) => /[\r\n]/.test(cell) && !raw.includes(`"${cell.replaceAll('"', '""')}"`));
}

/** The rows that are not empty. The parser's build for browsers runs in Node too, and the other needs Node. */
export async function* parseRows(
  chunks: Iterable<string> | AsyncIterable<string>,
  options: Options,
  file?: string,
): AsyncGenerator<Row> {
  const { Parser } = await import("csv-parse/browser/esm");
  const rows: Row[] = [];
  let [line, number] = [1, 0];
  const parser = new Parser({
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ["\r\n", "\n", "\r"],
    max_record_size: INPUT_LIMITS.recordLength,
    ...options,
    raw: true,
    on_record(parsed: unknown) {
      const { record: cells, raw } = parsed as { record: Cells; raw: string };
      const last = line + countLineEnds(cells.join(" "));
      const runsOn = last > line && hasLooseQuote(cells, raw);
      number++;
      if (cells.some((cell) => cell.trim())) rows.push({ cells, line, number, ...(runsOn && { runsOnTo: last }) });
      line = last + 1;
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
export async function sampleRows(sample: string, options: Options): Promise<{ rows: Row[]; fault?: string }> {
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
export async function findShape(sample: string, column?: string): Promise<Shape | undefined> {
  const shapes = await candidateShapes(sample);
  const named = shapes.filter(({ header }) => header.cells.some((cell) => column && folded(cell) === folded(column)));
  const shape = widest(named) ?? widest(shapes.filter(({ alike }) => alike > 0.5)) ?? shapes[0];
  const isSingle =
    shape && shapes.every(({ header }) => header.line !== shape.header.line || header.cells.length === 1);
  if (!isSingle) return shape;
  const quote = shapes.every(({ options }) => options.quote);
  return { header: shape.header, options: { delimiter: NO_DELIMITER, quote } };
}

export function columnIndex({ cells, line }: Row, name: string | undefined, file?: string): number {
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
