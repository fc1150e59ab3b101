import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { Parser } from "tar";
import { RolecastError, throwIfAborted } from "../document/error.js";

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  /** `total` is absent when the server does not state it. */
  onProgress?(progress: { readonly url: string; readonly loaded: number; readonly total?: number }): void;
}

async function download<Result>(
  url: string,
  { signal, onProgress }: DownloadOptions,
  consume: (chunks: AsyncIterable<Uint8Array>) => Promise<Result>,
): Promise<Result> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const { ok, status, statusText, body, headers } = await fetch(url, { signal });
    if (!ok || !body) throw new Error(`the server answered ${status} ${statusText}`);
    const total = (!headers.has("content-encoding") && Number(headers.get("content-length"))) || undefined;
    let loaded = 0;
    for await (const chunk of body) {
      loaded += chunk.length;
      onProgress?.({ url, loaded, total });
      yield Buffer.from(chunk);
    }
  }
  try {
    return await consume(chunks());
  } catch (cause) {
    throwIfAborted(signal);
    const { message } = ((cause as Error).cause ?? cause) as Error;
    throw new RolecastError("download-failed", `cannot download it: ${message}`, { file: url, cause });
  }
}

export function downloadFile(url: string, options: DownloadOptions): Promise<Buffer> {
  return download(url, options, buffer);
}

/** The files of a `.tar.gz` whose paths match, by the pattern's first group. Nothing is unpacked to disk. */
export function downloadArchive(url: string, wanted: RegExp, options: DownloadOptions): Promise<Map<string, Buffer>> {
  return download(url, options, async (chunks) => {
    const files = new Map<string, Buffer>();
    const parser = new Parser({
      strict: true,
      filter: (path) => wanted.test(path),
      onReadEntry(entry) {
        const parts: Buffer[] = [];
        entry.on("data", (part) => parts.push(part));
        entry.on("end", () => files.set(entry.path.replace(wanted, "$1"), Buffer.concat(parts)));
      },
    });
    const source = Readable.from(chunks);
    await new Promise((resolve, reject) => {
      parser.on("error", reject).on("end", resolve);
      source.on("error", reject).pipe(parser as NodeJS.WritableStream);
    }).finally(() => source.destroy());
    return files;
  });
}

export function sha256(content: Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function checkHash(content: Uint8Array, expected: string, file: string): void {
  const found = sha256(content);
  if (found === expected) return;
  const message = `wrong hash: expected SHA-256 ${expected}, found ${found}; the file was not written`;
  throw new RolecastError("download-failed", message, { file });
}
