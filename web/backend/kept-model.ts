import { PATIENCE_SECONDS } from "./backend.js";

/** Set by the build: the size of the model and the runtime together, and a hash of them. */
declare const MODEL_DOWNLOAD: { readonly bytes: number; readonly key: string };

export const DOWNLOAD_BYTES: number = MODEL_DOWNLOAD.bytes;

/** The page and its worker are in one folder. Other copies of the site on this host have caches of their own. */
const FOLDER = import.meta.url.replace(/[^/]*$/, "");
const CACHE = `${FOLDER} ${MODEL_DOWNLOAD.key}`;
const COMPLETE = `${FOLDER}complete`;

/** A browser may refuse storage, and the model is then downloaded on each visit. */
const openCache = async (): Promise<Cache | undefined> => globalThis.caches?.open(CACHE).catch(() => undefined);

export async function isKept(): Promise<boolean> {
  return (await (await openCache())?.match(COMPLETE)) !== undefined;
}

/** Fetches through the browser's cache storage, counts the bytes, and gives up on a silent server. */
export class KeptDownloads {
  /** Why a download failed, if one has. */
  fault?: string;
  private readonly network = fetch.bind(globalThis);
  private readonly silence = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;
  private active = 0;
  private loaded = 0;
  private allKept = true;

  constructor(private readonly onProgress: (loaded: number) => void) {}

  async fetch(url: RequestInfo | URL): Promise<Response> {
    const cache = await openCache();
    const kept = await cache?.match(url);
    if (kept) {
      this.loaded += Number(kept.headers.get("Content-Length"));
      return kept;
    }
    const response = await this.download(url);
    await cache?.put(url, response.clone()).catch(() => {
      this.allKept = false;
    });
    return response;
  }

  /** Notes that the model is whole, and drops the models of this site's earlier builds. */
  async complete(): Promise<void> {
    const cache = await openCache();
    if (!cache) return;
    for (const name of await caches.keys())
      if (name.startsWith(`${FOLDER} `) && name !== CACHE) await caches.delete(name);
    if (this.allKept) await cache.put(COMPLETE, new Response());
  }

  async discard(): Promise<void> {
    if (await openCache()) await caches.delete(CACHE);
  }

  private async download(url: RequestInfo | URL): Promise<Response> {
    this.watch(1);
    try {
      const response = await this.network(url, { signal: this.silence.signal, cache: "no-cache" });
      if (!response.ok) {
        this.fault ??= `the server answered “${`${response.status} ${response.statusText}`.trim()}”`;
        throw new Error(this.fault);
      }
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, controller) => {
          this.loaded += chunk.length;
          this.watch(0);
          this.onProgress(this.loaded);
          controller.enqueue(chunk);
        },
      });
      const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
      const type = response.headers.get("Content-Type") ?? "application/octet-stream";
      return new Response(body, { headers: { "Content-Type": type, "Content-Length": String(body.byteLength) } });
    } catch (error) {
      this.fault ??= this.silence.signal.aborted
        ? `nothing came for ${PATIENCE_SECONDS} seconds`
        : "the connection broke";
      throw error;
    } finally {
      this.watch(-1);
    }
  }

  private watch(moreActive: number): void {
    this.active += moreActive;
    clearTimeout(this.timer);
    if (this.active > 0) this.timer = setTimeout(() => this.silence.abort(), PATIENCE_SECONDS * 1000);
  }
}
