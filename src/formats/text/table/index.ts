import type { Document } from "../../../document/document.js";
import { RolecastError } from "../../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../../document/limits.js";
import { type Entry, type InputOptions, unlabelledEntry } from "../../entry.js";
import { quoted } from "../../lines.js";
import { type DayOrder, datesOfCell, dayOrderOf } from "../cell-dates.js";
import { cellText } from "../markup/cell.js";
import { failedEntry } from "../plain-text.js";
import { columnIndex, findShape, parseRows, type Row, type Shape, sampleRows, width } from "./rows.js";

/** Makes an entry of each row below a table's headings. */
class RowReader {
  private readonly textAt: number;
  private readonly idAt: number;
  private readonly dateAt: number;
  private readonly speakerAt: number;
  private readonly fewestCells: number;
  private order?: DayOrder;

  constructor(
    private readonly shape: Shape,
    firstRows: readonly Row[],
    private readonly options: InputOptions,
  ) {
    const { file, column, idColumn, dateColumn, speakerColumn } = options;
    const at = (name?: string): number => (name === undefined ? -1 : columnIndex(shape.header, name, file));
    this.textAt = columnIndex(shape.header, column, file);
    [this.idAt, this.dateAt, this.speakerAt] = [at(idColumn), at(dateColumn), at(speakerColumn)];
    this.order = firstRows.map(({ cells }) => dayOrderOf(cells[this.dateAt]?.trim() ?? "")).find(Boolean);
    // Some programs leave out last columns that no row fills.
    const longest = firstRows.reduce((most, { cells }) => Math.max(most, cells.length), this.textAt + 1);
    this.fewestCells = Math.min(width(shape.header), firstRows.length > 2 ? longest : Number.POSITIVE_INFINITY);
  }

  async entryOf(row: Row): Promise<Entry> {
    const origin = { format: "jsonl", file: this.options.file, line: row.line } as const;
    const id = row.cells[this.idAt]?.trim() || undefined;
    try {
      return unlabelledEntry({ ...(id && { id }), ...(await this.documentOf(row)) }, { given: "text", ...origin });
    } catch (error) {
      if (!(error instanceof RolecastError)) throw error;
      // A short row may be the second half of a text, and its first cell no id.
      const isWhole = row.cells.length >= this.fewestCells;
      return failedEntry(new RolecastError(error.code, error.message, origin), origin, isWhole ? id : undefined);
    }
  }

  private async documentOf(row: Row): Promise<Document> {
    const fault = this.faultOf(row);
    if (fault) throw new RolecastError("invalid-input", fault);
    const [text, written, speaker] = [this.textAt, this.dateAt, this.speakerAt].map(
      (at) => row.cells[at]?.trim() ?? "",
    );
    if (text.length > INPUT_LIMITS.textLength) throw limitExceeded("textLength");
    const date = written && this.dateOf(written);
    return { ...(date && { date }), ...(speaker && { speaker }), text: await cellText(text), sentences: [] };
  }

  private faultOf(row: Row): string | undefined {
    const { header, options } = this.shape;
    if (row.runsOnTo) {
      return `a quote in this row is not closed, so it runs on to line ${row.runsOnTo}; inside a quoted cell, write " as ""`;
    }
    if (row.cells.length < this.fewestCells) {
      return `expected ${width(header)} cells, found ${row.cells.length}; put quotes around a cell that holds a line break`;
    }
    if (width(row) <= header.cells.length) return undefined;
    const remedy = `put quotes around a cell that holds ${quoted(options.delimiter as string)}`;
    return `expected ${header.cells.length} cells, found ${width(row)}; ${remedy}`;
  }

  private dateOf(written: string): string {
    this.order ??= dayOrderOf(written);
    const [date, other] = datesOfCell(written, this.order);
    if (date && !other) return date;
    const fault = date ? `may be ${date} or ${other}` : "cannot be read";
    throw new RolecastError(
      "invalid-input",
      `the date ${quoted(written)} ${fault}; write the column's dates as 2026-03-10`,
    );
  }
}

/**
 * A document for each row of a CSV or TSV table. `sample` is the start of `chunks`. Without a column of ids, a row is
 * known by its place, so an empty one between others has an empty document.
 */
export async function* readSpreadsheet(
  chunks: AsyncIterable<string>,
  sample: string,
  options: InputOptions,
): AsyncGenerator<Entry> {
  const { file, column, idColumn } = options;
  if (sample.trim() === "") return;
  const shape = await findShape(sample, column);
  if (!shape) throw new RolecastError("invalid-input", "expected a table that starts with a row of headings", { file });
  const { header } = shape;
  const headings = header.cells.join("\t");
  // Joined files each bring their headings.
  const holdsData = ({ cells, line }: Row): boolean =>
    line > header.line && (cells.length === 1 || cells.join("\t") !== headings);
  const reader = new RowReader(shape, (await sampleRows(sample, shape.options)).rows.filter(holdsData), options);
  let last = header.number;
  for await (const row of parseRows(chunks, shape.options, file)) {
    if (!holdsData(row)) continue;
    for (let empty = row.number - last - 1; empty > 0 && idColumn === undefined; empty--) {
      yield unlabelledEntry(
        { text: "", sentences: [] },
        { given: "text", format: "jsonl", file, line: row.line - empty },
      );
    }
    last = row.number;
    yield reader.entryOf(row);
  }
}
