// The output of the commands that label or convert.
import { randomUUID } from "node:crypto";
import { appendFileSync, createReadStream, openSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RolecastError } from "../document/error.js";
import { writeError } from "../io/write-whole.js";
import type { OutputOptions } from "../render/output.js";
import { endingOf, JSON_LINES, type OutputFormat } from "../render/output-formats.js";
import { type CorpusFlags, outputOptions } from "./corpus-options.js";
import { writeOutput } from "./write-output.js";

type Chunks = AsyncIterable<string>;

/** The formats whose output may look like any file of a user's. Unlabelled `jsonl` does too. */
const PLAIN: readonly (OutputFormat | undefined)[] = ["text", "lines", "tokens"];

/** Keeps text on the disk until the end, in a file without a name, which no failure can leave behind. */
class Spool {
  private descriptor?: number;

  readonly add = (text: string): void => {
    try {
      if (this.descriptor === undefined) {
        const path = join(tmpdir(), `rolecast-${randomUUID()}`);
        this.descriptor = openSync(path, "wx+", 0o600);
        unlinkSync(path);
      }
      appendFileSync(this.descriptor, text);
    } catch (cause) {
      throw writeError(cause, `a temporary file in ${tmpdir()}`);
    }
  };

  async *after(chunks: Chunks): AsyncGenerator<string> {
    yield* chunks;
    if (this.descriptor !== undefined) yield* createReadStream("", { fd: this.descriptor, start: 0, encoding: "utf8" });
  }
}

/** JSON lines as one array. */
async function* asArray(chunks: Chunks): AsyncGenerator<string> {
  let count = 0;
  for await (const chunk of chunks) {
    const lines = chunk.split(/[\r\n]+/).filter((line) => line.trim() !== "");
    yield lines.map((line) => `${count++ === 0 ? "[" : ","}\n${line}`).join("");
  }
  yield count === 0 ? "[]\n" : "\n]\n";
}

/** Without a byte-order mark, Excel reads UTF-8 as another encoding. */
async function* marked(chunks: Chunks): AsyncGenerator<string> {
  yield "\uFEFF";
  yield* chunks;
}

/** Writes a command's output where its flags say, in the form that a file's name promises. */
export async function writeCorpus(
  flags: CorpusFlags,
  produce: (options: OutputOptions) => Chunks,
  { mayCopyInput = false }: { readonly mayCopyInput?: boolean } = {},
): Promise<void> {
  const { output: file } = flags;
  const spool = new Spool();
  const options = { ...outputOptions(flags), postpone: spool.add };
  const { format } = options;
  const chunks = spool.after(produce(options));
  const ending = endingOf(file ?? "");
  const isArray = ending === "json" && JSON_LINES.includes(format as OutputFormat);
  const isPlain = PLAIN.includes(format) || (mayCopyInput && format === "jsonl");
  await writeOutput(isArray ? asArray(chunks) : ending === "csv" ? marked(chunks) : chunks, file, isPlain);
}

/** Ends a run in which every entry has failed, before its output can take a file's place. */
export function refuseIfAllFailed(failed: number, count: number, { output }: CorpusFlags): void {
  if (output !== undefined && count > 0 && failed === count)
    throw new RolecastError("invalid-input", "not written, since no line of the input could be used", { file: output });
}
