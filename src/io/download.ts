// The one download. It uses nothing of Node's, as browsers load models through it too.
import { RolecastError, throwIfAborted } from "../document/error.js";
import { HttpError, Interrupted, withRetries } from "./retry.js";

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  /** `total` is absent when the server does not state it. */
  onProgress?(progress: { readonly url: string; readonly loaded: number; readonly total?: number }): void;
}

export interface Transfer extends DownloadOptions {
  /** In place of the global one. */
  fetch?(url: string, request: RequestInit): Promise<Response>;
  readonly headers?: Readonly<Record<string, string>>;
  /** Names the file in messages, where the URL may hold a secret. */
  readonly file?: string;
  /** The start of the file, where an earlier download left it. Only the rest is asked for. */
  readonly kept?: Uint8Array;
  /** Sees each new chunk, with its place in the file. */
  keep?(chunk: Uint8Array, position: number): Promise<unknown>;
}

/** A reply that has been read up to its first new bytes. */
interface Connection {
  readonly reader: ReadableStreamDefaultReader<Uint8Array>;
  /** Absent at the file's end. */
  readonly first?: Uint8Array;
  readonly total?: number;
}

/** Asks for a file from a byte on. A server may ignore that and send it all, so what comes before is passed over. */
async function connect(url: string, from: number, transfer: Transfer): Promise<Connection> {
  const { signal, fetch: ask = fetch } = transfer;
  const response = await ask(url, {
    signal,
    headers: { ...transfer.headers, ...(from > 0 && { range: `bytes=${from}-` }) },
  });
  const { ok, status, body, headers } = response;
  if (!ok || !body) {
    await body?.cancel();
    throw new HttpError(response);
  }
  let position = status === 206 ? Number(/\d+/.exec(headers.get("content-range") ?? "")?.[0] ?? from) : 0;
  const length = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  const total = length ? position + length : undefined;
  // Not every browser can iterate over a body.
  const reader = body.getReader();
  for (;;) {
    const { value } = await reader.read().catch((cause) => Promise.reject(new Interrupted(cause)));
    if (!value || position + value.length > from) return { reader, first: value?.subarray(from - position), total };
    position += value.length;
  }
}

/** The chunks of a file. A reply that is cut off is taken up where it stopped, for as long as each brings more. */
async function* chunksOf(url: string, opened: Connection, transfer: Transfer): AsyncGenerator<Uint8Array> {
  const { signal, kept, keep, onProgress } = transfer;
  let { reader, first: chunk } = opened;
  let loaded = kept?.length ?? 0;
  try {
    if (kept) yield kept;
    while (chunk) {
      yield chunk;
      await keep?.(chunk, loaded);
      loaded += chunk.length;
      onProgress?.({ url, loaded, total: opened.total });
      try {
        chunk = (await reader.read()).value;
      } catch {
        if (loaded === opened.total) return;
        ({ reader, first: chunk } = await withRetries(() => connect(url, loaded, transfer), signal, true));
      }
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Gives `consume` the chunks at a URL, and turns any failure that outlasts the retries into a `download-failed`. */
export async function download<Result>(
  url: string,
  transfer: Transfer,
  consume: (chunks: AsyncIterable<Uint8Array>, total?: number) => Promise<Result>,
): Promise<Result> {
  const { signal, file = url, kept } = transfer;
  try {
    const opened = await withRetries(() => connect(url, kept?.length ?? 0, transfer), signal);
    return await consume(chunksOf(url, opened, transfer), opened.total);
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
