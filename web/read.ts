import { type Entry, RolecastError, readEntries } from "../src/formats/index.js";

/** The page keeps every result in memory, where the command line streams. */
const LARGEST_FILE = 5_000_000;

async function* fileBytes(file: File): AsyncGenerator<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const zipped = first === 0x1f && second === 0x8b;
  const reader = (zipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  for (let size = 0; ; ) {
    const { done, value } = await reader.read().catch((cause) => {
      const reason = zipped ? "the gzip data is damaged or cut off" : "cannot read it";
      throw new RolecastError("file-error", reason, { file: file.name, cause });
    });
    if (done) return;
    size += value.length;
    if (size > LARGEST_FILE) {
      const message = `it is over the page's limit of ${LARGEST_FILE / 1e6} MB, unzipped; use the command rolecast label`;
      throw new RolecastError("limit-exceeded", message, { file: file.name });
    }
    yield value;
  }
}

/** Typed text is running text. A file's format is recognised from its content. */
export async function readSource(source: string | File): Promise<Entry[]> {
  const entries: Entry[] = [];
  const reading =
    typeof source === "string"
      ? readEntries(source, { format: "text" })
      : readEntries(fileBytes(source), { file: source.name });
  for await (const entry of reading) entries.push(entry);
  return entries;
}
