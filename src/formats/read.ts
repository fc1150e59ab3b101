import { RolecastError } from "../document/error.js";
import type { Layout } from "./conll/layout.js";
import { readTables } from "./conll/table-reader.js";
import {
  type Entry,
  FORMATS,
  INPUT_FORMATS,
  type InputFormat,
  type InputOptions,
  isTableFormat,
  PROSE_FORMATS,
  type ProseFormat,
} from "./entry.js";
import { formatOfName, formatOfStart } from "./file-kinds.js";
import { readJsonValues } from "./json/json-values.js";
import { readJsonl } from "./json/jsonl.js";
import { type Chunk, chunksOf, decode, type Input } from "./lines.js";
import { checkOrigin, withOrigin } from "./origin.js";
import { recognise, recogniseDialect, SAMPLE_LENGTH, startsAsJson } from "./recognise.js";
import { readLines, readText } from "./text/plain-text.js";
import { readProse } from "./text/prose-reader.js";
import { readSpreadsheet } from "./text/table/index.js";

export function checkFormat(format: InputFormat | undefined, known: readonly InputFormat[] = FORMATS): void {
  if (format === undefined || known.includes(format)) return;
  throw new RolecastError("invalid-argument", `unknown format "${format}"; use one of ${known.join(", ")}`);
}

/** The input's start as text, whatever its bytes are, and then the whole input again. */
async function sampled(chunks: AsyncGenerator<Chunk>): Promise<[sample: string, all: AsyncIterable<Chunk>]> {
  const decoder = new TextDecoder();
  const taken: Chunk[] = [];
  let sample = "";
  while (sample.length < SAMPLE_LENGTH && !startsAsJson(sample)) {
    const { done, value } = await chunks.next();
    if (done) break;
    // A source may fill the same bytes again.
    taken.push(typeof value === "string" ? value : new Uint8Array(value));
    sample +=
      typeof value === "string" ? value : decoder.decode(value.subarray(0, 4 * SAMPLE_LENGTH), { stream: true });
  }
  async function* all(): AsyncGenerator<Chunk> {
    yield* taken.splice(0);
    yield* chunks;
  }
  return [sample.replace(/^\uFEFF/, ""), all()];
}

const isProseFormat = (kind: unknown): kind is ProseFormat => PROSE_FORMATS.includes(kind as ProseFormat);

function readerOf(
  kind: Layout | InputFormat,
  input: AsyncIterable<Chunk>,
  options: InputOptions,
  sample: string,
): AsyncGenerator<Entry> {
  const { file } = options;
  if (isProseFormat(kind)) return readProse(input, kind, file);
  const chunks = decode(input, file, kind === "jsonl");
  if (typeof kind === "object") return readTables(chunks, kind, options);
  if (kind === "lines" || kind === "tokens") return readLines(chunks, kind, file);
  if (kind === "table") return readSpreadsheet(chunks, sample, options);
  if (kind === "json") return readJsonValues(chunks, file);
  return kind === "jsonl" ? readJsonl(chunks, file) : readText(chunks, file);
}

/**
 * Streams the entries of any input format. Input that is nothing else is running text.
 * @param input Text or bytes, whole or in chunks.
 * @param options Its name, its format where name and content do not tell, and a table's columns.
 * @example
 * for await (const { document } of readEntries("# Looms\n\nAda *sold* one.", { format: "markdown" })) console.log(document.text);
 */
export async function* readEntries(input: Input, options: InputOptions = {}): AsyncGenerator<Entry> {
  const { file, format = formatOfName(options) } = options;
  checkFormat(format, INPUT_FORMATS);
  checkOrigin(options);
  const chunks = chunksOf(input);
  try {
    const needsSample = format === undefined || format === "table" || isTableFormat(format);
    const [sample, all] = needsSample ? await sampled(chunks) : ["", chunks];
    const stated = format && isTableFormat(format) ? recogniseDialect(sample, format, file) : format;
    const kind = stated ?? formatOfStart(sample, file) ?? recognise(sample, options);
    for await (const entry of readerOf(kind, all, options, sample)) yield withOrigin(entry, options);
  } finally {
    await chunks.return(undefined);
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
