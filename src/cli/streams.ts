import { once } from "node:events";
import { createReadStream, existsSync, fstatSync, type Stats, statSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { RolecastError } from "../document/error.js";
import type { Entry, InputOptions } from "../formats/entry.js";
import { readInput } from "../formats/files-node.js";
import { fileError } from "../io/bytes.js";
import { writeError, writeWhole } from "../io/write-whole.js";
import { tell } from "./terminal.js";

const STANDARD_INPUT = "-";

function statOf(file: string): Stats {
  try {
    return file === STANDARD_INPUT ? fstatSync(0) : statSync(file);
  } catch (cause) {
    throw fileError(cause, file);
  }
}

/** A command's input files, all known to exist before any is read. */
export class InputFiles {
  private readonly stats: readonly Stats[];
  private readonly names: ReadonlySet<string>;
  /** Unknown when one is a pipe. */
  readonly totalBytes?: number;
  bytesRead: number = 0;

  constructor(readonly files: readonly string[]) {
    if (files.filter((file) => file === STANDARD_INPUT).length > 1) {
      throw new RolecastError("invalid-argument", `only one input can be ${STANDARD_INPUT}, standard input`);
    }
    this.stats = files.map(statOf);
    this.names = new Set(files);
    if (this.stats.every((stats) => stats.isFile()))
      this.totalBytes = this.stats.reduce((sum, { size }) => sum + size, 0);
  }

  static orStandardInput(files: readonly string[]): InputFiles {
    return new InputFiles(files.length > 0 ? files : [STANDARD_INPUT]);
  }

  /** Refuses an output, or a redirected standard output, that is one of these files under any name. */
  protectFrom(output?: string): void {
    const target = output === undefined ? fstatSync(1) : existsSync(output) ? statSync(output) : undefined;
    const same = this.stats.findIndex(({ dev, ino }) => target?.isFile() && dev === target.dev && ino === target.ino);
    if (same >= 0)
      throw new RolecastError("invalid-argument", "the output is also the input; write to another file", {
        file: output ?? this.files[same],
      });
  }

  /** The bytes of one of the files, and its name for messages. */
  open(file: string): [bytes: AsyncIterable<Uint8Array>, name: string] {
    return [this.counted(file), file === STANDARD_INPUT ? "stdin" : file];
  }

  async *entries(options: InputOptions): AsyncGenerator<Entry> {
    for (const path of this.files) {
      const [bytes, file] = this.open(path);
      yield* readInput(bytes, { ...options, file });
    }
  }

  /** The entry with its file's name on its document, if it was read by name. A stored document keeps its own. */
  named(entry: Entry): Entry {
    const { file, document } = entry;
    if (file === undefined || document.file !== undefined || !this.names.has(file)) return entry;
    return { ...entry, document: { ...document, file } };
  }

  private async *counted(file: string): AsyncGenerator<Uint8Array> {
    if (file === STANDARD_INPUT && process.stdin.isTTY) tell("reading standard input; Ctrl-D ends it");
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }
}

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

/** Writes to standard output as the chunks come, or to a file that appears when it is whole, zipped if named `.gz`. */
export async function writeOutput(chunks: Iterable<string> | AsyncIterable<string>, file?: string): Promise<void> {
  if (file === undefined) return writeStandardOutput(chunks);
  // Leaving through exit() lets the partial file be removed.
  for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
    process.once(signal, () => process.exit(status));
  }
  await writeWhole(file, file.endsWith(".gz") ? zipped(chunks) : chunks);
}
