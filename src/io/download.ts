// The one download. It uses nothing of Node's, as browsers load models through it too.
import { RolecastError, throwIfAborted } from "../document/error.js";

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  /** `total` is absent when the server does not state it. */
  onProgress?(progress: { readonly url: string; readonly loaded: number; readonly total?: number }): void;
}

export interface Transfer extends DownloadOptions {
  /** In place of the global one. */
  fetch?(url: string, request: RequestInit): Promise<Response>;
  /** Names the file in messages, where the URL may hold a secret. */
  readonly file?: string;
}

/** The cause of a failed download that the server refused. */
export class HttpError extends Error {
  readonly status: number;

  constructor({ status, statusText }: Response) {
    super(`the server answered ${status} ${statusText}`.trim());
    this.status = status;
  }
}

/** Gives `consume` the chunks at a URL, and turns any failure into a `download-failed`. */
export async function download<Result>(
  url: string,
  { signal, onProgress, fetch: ask = fetch, file = url }: Transfer,
  consume: (chunks: AsyncIterable<Uint8Array>, total?: number) => Promise<Result>,
): Promise<Result> {
  // Not every browser can iterate over a body.
  async function* chunks(reader: ReadableStreamDefaultReader<Uint8Array>, total?: number): AsyncGenerator<Uint8Array> {
    try {
      for (let loaded = 0, part = await reader.read(); !part.done; part = await reader.read()) {
        loaded += part.value.length;
        yield part.value;
        onProgress?.({ url, loaded, total });
      }
    } finally {
      reader.cancel().catch(() => {});
    }
  }
  try {
    const response = await ask(url, { signal });
    const { ok, body, headers } = response;
    if (!ok || !body) {
      await body?.cancel();
      throw new HttpError(response);
    }
    const total = (!headers.has("content-encoding") && Number(headers.get("content-length"))) || undefined;
    return await consume(chunks(body.getReader(), total), total);
  } catch (cause) {
    throwIfAborted(signal);
    if (cause instanceof RolecastError) throw cause;
    throw new RolecastError("download-failed", `cannot download it: ${reasonOf(cause)}`, { file, cause });
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in the cause. */
export function reasonOf(failure: unknown): string {
  if (!(failure instanceof Error)) return String(failure);
  return (failure.cause instanceof Error && reasonOf(failure.cause)) || failure.message;
}

/** The bytes at a URL. `checkSize` sees how many have come, and may stop the download by throwing. */
export function downloadFile(
  url: string,
  transfer: Transfer,
  checkSize?: (bytes: number) => void,
): Promise<Uint8Array> {
  return download(url, transfer, async (chunks, total = 0) => {
    checkSize?.(total);
    let content = new Uint8Array(total);
    let size = 0;
    for await (const chunk of chunks) {
      checkSize?.(size + chunk.length);
      if (size + chunk.length > content.length) {
        const larger = new Uint8Array(2 * size + chunk.length);
        larger.set(content.subarray(0, size));
        content = larger;
      }
      content.set(chunk, size);
      size += chunk.length;
    }
    return size === content.length ? content : content.slice(0, size);
  });
}
