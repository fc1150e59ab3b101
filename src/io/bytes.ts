import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { RolecastError } from "../document/error.js";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "expected a file, found a folder",
  EACCES: "no permission to read it",
  Z_BUF_ERROR: "the gzip data is cut off",
  Z_DATA_ERROR: "the gzip data is damaged",
};

export function fileError(cause: unknown, file: string): RolecastError {
  if (cause instanceof RolecastError) return cause;
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return new RolecastError("file-error", REASONS[code] ?? `cannot read it: ${message}`, { file, cause });
}

/** No UTF-8 text starts with gzip's first byte, a control character, and then its second. */
function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && (start.length === 1 || start[1] === 0x8b);
}

/** The bytes of a file or a stream, unzipped if they are gzip's. `file` names it in messages. */
export async function* readBytes(source: string | AsyncIterable<Uint8Array>, file: string): AsyncGenerator<Uint8Array> {
  const chunks: AsyncIterator<Uint8Array> = (typeof source === "string" ? createReadStream(source) : source)[
    Symbol.asyncIterator
  ]();
  try {
    const first = await chunks.next();
    if (first.done) return;
    const all = (async function* (): AsyncGenerator<Uint8Array> {
      yield first.value;
      yield* { [Symbol.asyncIterator]: () => chunks };
    })();
    if (!isGzip(first.value)) return yield* all;
    // A failure reaches this loop through the last stream, so the callback has nothing to do.
    yield* pipeline(Readable.from(all, { objectMode: false }), createGunzip({ chunkSize: 1 << 16 }), () => {});
  } catch (cause) {
    throw fileError(cause, file);
  } finally {
    await chunks.return?.();
  }
}
