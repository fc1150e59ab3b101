import { text } from "node:stream/consumers";
import { RolecastError } from "../../document/error.js";
import { readBytes } from "../../io/bytes.js";

/** By sentence id and word index: from 0, it did not happen, to 1, it did. */
export type Votes = ReadonlyMap<string, ReadonlyMap<number, number>>;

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
  let rows: Record<string, string>[];
  try {
    rows = parse(content, { delimiter: "\t", columns: true, quote: false, skip_empty_lines: true });
  } catch (cause) {
    throw refusal(undefined, cause);
  }
  const votes = new Map<string, Map<number, number>>();
  for (const [index, row] of rows.entries()) {
    const [id, word, value] = COLUMNS.map((name) => row[name]);
    if (!id || !(Number(word) >= 1) || !(Math.abs(Number(value || Number.NaN)) <= MOST)) throw refusal(index + 2);
    votes.set(id, (votes.get(id) ?? new Map()).set(Number(word) - 1, (Number(value) + MOST) / (2 * MOST)));
  }
  return votes;
}
