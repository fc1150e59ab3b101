import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { writeError, writeWhole } from "../io/write-whole.js";
import { refuseOthersFile } from "./earlier-output.js";

async function* zipped(chunks: Iterable<string> | AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  yield* pipeline(chunks, createGzip(), () => {});
}

async function writeStandardOutput(chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  const isFile = fstatSync(1).isFile();
  for await (const chunk of chunks) {
    if (!chunk) continue;
    try {
      // To a file, Node's own stream drops the rest of a write that the system cut short, as a full disk does.
      if (isFile) writeFileSync(1, chunk);
      else if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    } catch (cause) {
      throw writeError(cause, "standard output");
    }
  }
}

/**
 * Writes to standard output as the chunks come, or to a file that appears when it is whole, zipped if named `.gz`.
 * @param isPlainText - Whether the output could not be told from a user's own file, and so may replace one.
 */
export async function writeOutput(
  chunks: Iterable<string> | AsyncIterable<string>,
  file?: string,
  isPlainText?: boolean,
): Promise<void> {
  if (file === undefined) return writeStandardOutput(chunks);
  refuseOthersFile(file, isPlainText);
  // Leaving through exit() lets the partial file be removed.
  for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
    process.once(signal, () => process.exit(status));
  }
  await writeWhole(file, /\.gz$/i.test(file) ? zipped(chunks) : chunks);
}
