import { RolecastError, throwIfAborted } from "../document/error.js";
import type { ModelSource } from "../model/files.js";
import { MANIFEST_FILE } from "../model/manifest.js";

export interface LoadProgress {
  /** The file of which a part has just arrived. */
  readonly file: string;
  /** Bytes so far, over all of the model's files. */
  readonly loaded: number;
  readonly total: number;
}

export interface UrlSourceOptions {
  readonly signal?: AbortSignal;
  onProgress?(progress: LoadProgress): void;
  /** Where a file is, if not under the model's URL by its own name. */
  locate?(name: string): URL;
}

const MANIFEST_BYTES = 16_000_000;

/** A model folder behind HTTP. The URL is the folder's or its manifest's. */
export function urlSource(url: string | URL, { signal, onProgress, locate }: UrlSourceOptions = {}): ModelSource {
  const base = new URL(url);
  base.pathname = `${base.pathname.replace(/\/(?:manifest\.json)?$/, "")}/`;
  const location = base.href.replace(/\/(?:[?#].*)?$/, "");
  let [loaded, total] = [0, 0];

  async function download(name: string, bytes?: number): Promise<Uint8Array> {
    const place = { file: `${location}/${name}` };
    const response = await fetch(locate?.(name) ?? new URL(name + base.search, base), { signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      const code = name === MANIFEST_FILE && response.status === 404 ? "model-not-found" : "download-failed";
      throw new RolecastError(code, `the server answered ${response.status} ${response.statusText}`.trim(), place);
    }
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > (bytes ?? MANIFEST_BYTES)) {
        await reader.cancel();
        throw new RolecastError(
          "model-damaged",
          `the file is longer than the ${bytes ?? MANIFEST_BYTES} bytes expected`,
          place,
        );
      }
      chunks.push(part.value);
      if (bytes === undefined) continue;
      loaded += part.value.length;
      onProgress?.({ file: name, loaded, total });
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  return {
    location,
    async read(name: string, bytes?: number): Promise<Uint8Array> {
      // All files are asked for at once, so the total is whole before the first byte arrives.
      total += bytes ?? 0;
      try {
        return await download(name, bytes);
      } catch (cause) {
        throwIfAborted(signal);
        if (cause instanceof RolecastError) throw cause;
        const { message } = ((cause as Error).cause ?? cause) as Error;
        throw new RolecastError("download-failed", `cannot download it: ${message}`, {
          file: `${location}/${name}`,
          cause,
        });
      }
    },
  };
}
