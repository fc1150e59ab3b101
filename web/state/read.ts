import { RolecastError } from "../../src/document/error.js";
import type { Entry, InputOptions } from "../../src/formats/entry.js";
import { readEntries } from "../../src/formats/read.js";
import type { Options } from "./settings.js";

/** Typed text, or files. */
export type Source = string | readonly File[];

/** The page keeps every result in memory, where the command line streams. */
const LARGEST_INPUT = 5_000_000;
const NOT_TEXT = /^(?:image|audio|video|font)\/|^application\/(?:pdf|zip|msword|vnd\.(?:openxml|oasis))/;

function tooLarge(file?: string): RolecastError {
  const message = `the input is over the page's limit of ${LARGEST_INPUT / 1e6} MB, unzipped; use the command rolecast label`;
  return new RolecastError("limit-exceeded", message, { file });
}

/** `room` is what all the files may still take. */
async function* fileBytes(file: File, room: { bytes: number }): AsyncGenerator<Uint8Array> {
  const fail = (reason: string) => (cause: unknown) => {
    throw new RolecastError("file-error", reason, { file: file.name, cause });
  };
  const unreadable = fail("cannot read it; choose a file, and not a folder");
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer().catch(unreadable));
  const zipped = first === 0x1f && second === 0x8b;
  const reader = (zipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  for (;;) {
    const { done, value } = await reader
      .read()
      .catch(zipped ? fail("the gzip data is damaged or cut off") : unreadable);
    if (done) return;
    room.bytes -= value.length;
    if (room.bytes < 0) throw tooLarge(file.name);
    yield value;
  }
}

async function* entriesOf(source: Source, options: InputOptions): AsyncGenerator<Entry> {
  if (typeof source === "string") {
    if (source.length > LARGEST_INPUT) throw tooLarge();
    return yield* readEntries(source, options);
  }
  const room = { bytes: LARGEST_INPUT };
  for (const file of source) {
    if (NOT_TEXT.test(file.type) && !options.format) {
      const kind = file.type.startsWith("image/") ? "a picture" : "no plain text";
      const remedy = "copy its words into the box, or open text, Markdown, HTML, CSV, JSON or a corpus";
      throw new RolecastError("invalid-input", `this is ${kind}; ${remedy}`, { file: file.name });
    }
    yield* readEntries(fileBytes(file, room), { ...options, file: file.name });
  }
}

/** Reads as the command does: the format comes from the options, else from a file's name or the content. */
export async function readSource(source: Source, { format, column, idColumn, goldSyntax }: Options): Promise<Entry[]> {
  const options: InputOptions = {
    format: format || undefined,
    column: column || undefined,
    idColumn: idColumn || undefined,
    columns: goldSyntax ? "gold" : undefined,
  };
  const entries: Entry[] = [];
  for await (const entry of entriesOf(source, options)) entries.push(entry);
  if (entries.some(({ document, error }) => error || document.text.trim())) return entries;
  if (typeof source === "string") throw new Error("There is no text to label. Type or paste some, or open a file.");
  throw new Error(`There is no text in ${source.map(({ name }) => name).join(", ")}. Open another file.`);
}
