import { RolecastError } from "../document/error.js";
import { type Entry, FORMATS, type Format, isTableFormat, type ReadOptions } from "./entry.js";
import { readJsonl } from "./jsonl.js";
import { decode, type Input } from "./lines.js";
import { readLines, readText } from "./plain-text.js";
import { recognise, recogniseDialect, SAMPLE_LENGTH, startsAsJson } from "./recognise.js";
import { readTables } from "./table-reader.js";

export function checkFormat(format: Format | undefined): void {
  if (format === undefined || FORMATS.includes(format)) return;
  throw new RolecastError("invalid-argument", `unknown format "${format}"; use one of ${FORMATS.join(", ")}`);
}

async function readSample(chunks: AsyncIterator<string>): Promise<string> {
  let sample = "";
  while (sample.length < SAMPLE_LENGTH && !startsAsJson(sample)) {
    const next = await chunks.next();
    if (next.done) break;
    sample += next.value;
  }
  return sample;
}

async function* prepended(first: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}

/** Streams the entries of any input format. Input that is no corpus and no JSON is running text. */
export async function* readEntries(input: Input, options: ReadOptions = {}): AsyncGenerator<Entry> {
  const { format, file } = options;
  checkFormat(format);
  const decoded = decode(input, file);
  try {
    if (format === "lines" || format === "tokens") return yield* readLines(decoded, format, file);
    const sample = format === undefined || isTableFormat(format) ? await readSample(decoded) : "";
    const stated = format && isTableFormat(format) ? recogniseDialect(sample, format, file) : format;
    const kind = stated ?? recognise(sample, file);
    const chunks = prepended(sample, decoded);
    if (typeof kind === "object") yield* readTables(chunks, kind, options);
    else yield* kind === "jsonl" ? readJsonl(chunks, file) : readText(chunks, file);
  } finally {
    await decoded.return(undefined);
  }
}

/** Streams a corpus or JSON documents. Unlike `readEntries`, it refuses running text and stops at a bad JSON line. */
export async function* readCorpus(input: Input, options: ReadOptions = {}): AsyncGenerator<Entry> {
  for await (const entry of readEntries(input, options)) {
    const { file, line, error } = entry;
    if (error) throw Object.assign(new RolecastError(error.code, error.message), { file, line });
    if (entry.given === "tokens") yield entry;
    else if (entry.document.text.trim() !== "") {
      const expected =
        "CoNLL-U, CoNLL-2009, CoNLL-2008 or CoNLL-2012 rows with tabs between the columns, or JSON documents";
      throw new RolecastError("invalid-input", `expected a corpus, found plain text; a corpus is ${expected}`, entry);
    }
  }
}
