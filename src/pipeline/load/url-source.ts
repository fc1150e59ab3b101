import { RolecastError } from "../../document/error.js";
import { downloadFile, type Transfer } from "../../io/download.js";
import { HttpError } from "../../io/retry.js";
import type { ModelSource } from "../../model/files.js";
import { MANIFEST_FILE } from "../../model/manifest.js";

export interface LoadProgress {
  /** The file of which a part has just arrived. */
  readonly file: string;
  /** Bytes so far, over all of the model's files. */
  readonly loaded: number;
  readonly total: number;
}

export interface UrlSourceOptions extends Pick<Transfer, "signal" | "fetch"> {
  onProgress?(progress: LoadProgress): void;
  /** Where a file is, if not under the model's URL by its own name. */
  locate?(name: string): URL;
}

const MANIFEST_BYTES = 16_000_000;

/** A model folder behind HTTP. The URL is the folder's or its manifest's. */
export function urlSource(url: string | URL, options: UrlSourceOptions = {}): ModelSource {
  const { signal, onProgress, locate, fetch } = options;
  const base = new URL(url);
  base.pathname = `${base.pathname.replace(/\/(?:manifest\.json)?$/, "")}/`;
  const location = base.href.replace(/\/(?:[?#].*)?$/, "");
  let [loaded, total] = [0, 0];

  return {
    location,
    async read(name: string, bytes?: number): Promise<Uint8Array> {
      // All files are asked for at once, so the total is whole before the first byte arrives.
      total += bytes ?? 0;
      const file = locate?.(name)?.href ?? `${location}/${name}`;
      const most = bytes ?? MANIFEST_BYTES;
      let own = 0;
      const report = (reached: number): void => {
        if (bytes === undefined || reached === own) return;
        loaded += reached - own;
        own = reached;
        onProgress?.({ file: name, loaded, total });
      };
      const transfer: Transfer = { file, signal, fetch, onProgress: (progress) => report(progress.loaded) };
      const checkSize = (size: number): void => {
        if (size <= most) return;
        throw new RolecastError("model-damaged", `the file is longer than the ${most} bytes expected`, { file });
      };
      const address = String(locate?.(name) ?? new URL(name + base.search, base));
      const content = await downloadFile(address, transfer, checkSize).catch((error: RolecastError) => {
        const { cause } = error;
        if (!(cause instanceof HttpError && cause.status === 404)) throw error;
        // The model may yet be whole, if it shares this file with `en`.
        report(most);
        throw name === MANIFEST_FILE ? new RolecastError("model-not-found", cause.message, { file }) : error;
      });
      report(most);
      return content;
    },
  };
}
