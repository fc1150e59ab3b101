import { readBytes } from "../io/bytes.js";
import type { Entry, InputOptions } from "./entry.js";
import { readCorpus, readEntries } from "./read.js";

/**
 * Streams a corpus or a file of JSON documents, zipped or not. Plain text and bad lines are refused.
 * @param path The file.
 * @param options Its format, where the content does not tell.
 * @example
 * for await (const { document } of readCorpusFile("dev.conllu.gz")) console.log(document.text);
 */
export function readCorpusFile(path: string, options: InputOptions = {}): AsyncGenerator<Entry> {
  return readCorpus(readBytes(path, path), { file: path, ...options });
}

/**
 * Streams input of any format, zipped or not.
 * @param source A path, or a stream such as standard input.
 * @param options Its format, where its name and content do not tell, and a table's columns.
 * @example
 * for await (const document of labeler.stream(readInput("reviews.csv", { column: "review" }))) console.log(document);
 */
export function readInput(
  source: string | AsyncIterable<Uint8Array>,
  options: InputOptions = {},
): AsyncGenerator<Entry> {
  const file = options.file ?? (typeof source === "string" ? source : "stdin");
  return readEntries(readBytes(source, file), { ...options, file });
}
