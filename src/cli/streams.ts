import { createReadStream, existsSync, fstatSync, type Stats, statSync } from "node:fs";
import { RolecastError } from "../document/error.js";
import type { Entry, InputOptions } from "../formats/entry.js";
import { readInput } from "../formats/files-node.js";
import { fileError } from "../io/bytes.js";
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
