import { readBytes } from "../io/bytes.js";
import type { Entry, ReadOptions } from "./entry.js";
import { readCorpus, readEntries } from "./read.js";

/** Streams a corpus or a file of JSON documents, zipped or not. Plain text and bad lines are refused. */
export function readCorpusFile(path: string, options: ReadOptions = {}): AsyncGenerator<Entry> {
  return readCorpus(readBytes(path, path), { file: path, ...options });
}

/** Streams input of any format from a path or from a stream such as standard input, zipped or not. */
export function readInput(
  source: string | AsyncIterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<Entry> {
  const file = options.file ?? (typeof source === "string" ? source : "stdin");
  return readEntries(readBytes(source, file), { ...options, file });
}
