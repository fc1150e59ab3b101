import { text } from "node:stream/consumers";
import { RolecastError } from "../../document/error.js";
import { readBytes } from "../../io/bytes.js";

/** By sentence id and word index: from 0, it did not happen, to 1, it did. */
export type Votes = ReadonlyMap<string, ReadonlyMap<number, number>>;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const COLUMNS = ["sent_id", "word", "happened"];
const MOST = 3;

/** Reads a table with a `sent_id`, a `word` from one, and `happened` from −3 to 3. */
export async function readHappened(file: string): Promise<Votes> {
  const { parse } = await import("csv-parse/sync");
  const refusal = (line?: number, cause?: unknown): RolecastError =>
    new RolecastError(
      "invalid-corpus",
      `expected the columns ${COLUMNS.join(", ")} parted by tabs, with values from -3 to 3`,
      { file, line, cause },
    );
  const content = await text(readBytes(file, file));
  // A word may be a lone quotation mark, so quotes cannot group cells. A spreadsheet's are only taken off.
  const bare = (cell: string): string => cell.trim().replace(/^"(.*)"$/, "$1");
  let rows: Row[];
  try {
    rows = parse<Row, Record<string, string>>(content, {
      delimiter: "\t",
      record_delimiter: ["\r\n", "\n", "\r"],
      columns: (names) => names.map((name) => bare(name).toLowerCase()),
      quote: false,
      relax_column_count_less: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record: (row, { lines }) => ({ line: lines, cells: COLUMNS.map((name) => bare(row[name] ?? "")) }),
    });
  } catch (cause) {
    throw refusal((cause as { lines?: number }).lines, cause);
  }
  if (rows.length === 0) throw new RolecastError("invalid-corpus", "the table has no votes", { file });
  const votes = new Map<string, Map<number, number>>();
  for (const { line, cells } of rows) {
    const [id, word, value] = cells;
    if (!id || !(Number(word) >= 1) || !(Math.abs(Number(value || Number.NaN)) <= MOST)) throw refusal(line);
    votes.set(id, (votes.get(id) ?? new Map()).set(Number(word) - 1, (Number(value) + MOST) / (2 * MOST)));
  }
  return votes;
}
