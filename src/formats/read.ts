import { RolecastError } from "../document/error.js";
import type { Layout } from "./conll/layout.js";
import { readTables } from "./conll/table-reader.js";
import { type Entry, FORMATS, INPUT_FORMATS, type InputFormat, type InputOptions, isTableFormat } from "./entry.js";
import { readJsonValues } from "./json/json-values.js";
import { readJsonl } from "./json/jsonl.js";
import { decode, type Input } from "./lines.js";
import { checkOrigin, withOrigin } from "./origin.js";
import { formatOfName, recognise, recogniseDialect, SAMPLE_LENGTH, startsAsJson } from "./recognise.js";
import { readMarkup } from "./text/markup-reader.js";
import { readLines, readText } from "./text/plain-text.js";
import { readSpreadsheet } from "./text/spreadsheet.js";

export function checkFormat(format: InputFormat | undefined, known: readonly InputFormat[] = FORMATS): void {
  if (format === undefined || known.includes(format)) return;
  throw new RolecastError("invalid-argument", `unknown format "${format}"; use one of ${known.join(", ")}`);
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

function readerOf(
  kind: Layout | InputFormat,
  chunks: AsyncIterable<string>,
  options: InputOptions,
  sample: string,
): AsyncGenerator<Entry> {
  const { file } = options;
  if (typeof kind === "object") return readTables(chunks, kind, options);
  if (kind === "lines" || kind === "tokens") return readLines(chunks, kind, file);
  if (kind === "markdown" || kind === "html") return readMarkup(chunks, kind, file);
  if (kind === "table") return readSpreadsheet(chunks, sample, options);
  if (kind === "json") return readJsonValues(chunks, file);
  return kind === "jsonl" ? readJsonl(chunks, file) : readText(chunks, file);
}

/**
 * Streams the entries of any input format. Input that is nothing else is running text.
 * @param input Text or UTF-8 bytes, whole or in chunks.
 * @param options Its name, its format where name and content do not tell, and a table's columns.
 * @example
 * for await (const { document } of readEntries("# Looms\n\nAda *sold* one.", { format: "markdown" })) console.log(document.text);
 */
export async function* readEntries(input: Input, options: InputOptions = {}): AsyncGenerator<Entry> {
  const { file, format = formatOfName(options) } = options;
  checkFormat(format, INPUT_FORMATS);
  checkOrigin(options);
  const decoded = decode(input, file);
  try {
    const sample = format === undefined || format === "table" || isTableFormat(format) ? await readSample(decoded) : "";
    const stated = format && isTableFormat(format) ? recogniseDialect(sample, format, file) : format;
    const entries = readerOf(stated ?? recognise(sample, options), prepended(sample, decoded), options, sample);
    for await (const entry of entries) yield withOrigin(entry, options);
  } finally {
    await decoded.return(undefined);
  }
}

/**
 * Streams a corpus or JSON documents. Unlike `readEntries`, it refuses running text and stops at a bad JSON line.
 * @param input Text or UTF-8 bytes, whole or in chunks.
 * @param options Its name, and its format where the content does not tell.
 * @example
 * const scores = await score(readCorpus(goldText), readCorpus(systemText));
 */
export async function* readCorpus(input: Input, options: InputOptions = {}): AsyncGenerator<Entry> {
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
