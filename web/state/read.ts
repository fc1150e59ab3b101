import { type Entry, INPUT_LIMITS, type InputOptions, RolecastError, readEntries } from "../../src/formats/index.js";
import { NO_COLUMNS, type Options } from "./settings.js";

/** Typed text, or files. */
export type Source = string | readonly File[];

/** The page keeps every result in memory, where the command line streams. */
const LARGEST_TEXT = 5_000_000;
/** Word and PDF files, and mail, are mostly pictures and fonts, which are not kept. */
const LARGEST_FILES = 50_000_000;

function tooLarge(limit: string, file?: string): RolecastError {
  const message = `the input is over the page's limit of ${limit}; use the command rolecast label`;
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
    if (room.bytes < 0) throw tooLarge(`${LARGEST_FILES / 1e6} MB of files, unzipped`, file.name);
    yield value;
  }
}

async function* entriesOf(source: Source, options: InputOptions): AsyncGenerator<Entry> {
  if (typeof source === "string") return yield* readEntries(source, options);
  const room = { bytes: LARGEST_FILES };
  for (const file of source) yield* readEntries(fileBytes(file, room), { ...options, file: file.name });
}

/** The reader cuts a long text into pieces. They are joined again, as far as one document may be long. */
function append(entries: Entry[], entry: Entry): void {
  const { piece, ...document } = entry.document;
  const last = entries.at(-1);
  const text = `${last?.document.text}${document.text}`;
  if (entry.format !== "text" || !piece) entries.push(entry);
  else if (!last || piece.number === 0 || text.length > INPUT_LIMITS.textLength) entries.push({ ...entry, document });
  else entries[entries.length - 1] = { ...last, document: { ...last.document, text } };
}

async function readAll(source: Source, options: Options): Promise<Entry[]> {
  const { format, column, idColumn, dateColumn, speakerColumn, date, speaker, goldSyntax } = options;
  const given = Object.entries({
    format,
    column,
    idColumn,
    dateColumn,
    speakerColumn,
    date,
    speaker,
    columns: goldSyntax && "gold",
  });
  const entries: Entry[] = [];
  let length = 0;
  for await (const entry of entriesOf(source, Object.fromEntries(given.filter(([, value]) => value)))) {
    length += entry.source?.text.length ?? entry.document.text.length;
    if (length > LARGEST_TEXT) throw tooLarge(`${LARGEST_TEXT / 1e6} MB of text`, entry.file);
    append(entries, entry);
  }
  if (entries.some(({ document, error }) => error || document.text.trim())) return entries;
  if (typeof source === "string") throw new Error("There is no text to label. Type or paste some, or open a file.");
  throw new Error(`There is no text in ${source.map(({ name }) => name).join(", ")}. Open another file.`);
}

/**
 * Reads as the command does: the format comes from the options, else from a file's name or the content. The columns of an
 * earlier table are let go where the source lacks them, so the options come back as they were used.
 */
export async function readSource(source: Source, options: Options): Promise<{ entries: Entry[]; options: Options }> {
  try {
    return { entries: await readAll(source, options), options };
  } catch (error) {
    if (Object.keys(NO_COLUMNS).every((name) => !options[name as keyof Options])) throw error;
    const isTable = typeof source !== "string" && source.some(({ name }) => /\.[ct]sv(\.gz)?$/i.test(name));
    if (isTable && !(error as { columns?: unknown }).columns) throw error;
    return readSource(source, { ...options, ...NO_COLUMNS });
  }
}
