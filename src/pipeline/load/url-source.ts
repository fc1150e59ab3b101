import { RolecastError } from "../../document/error.js";
import { downloadFile, HttpError, type Transfer } from "../../io/download.js";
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
      const file = `${location}/${name}`;
      const most = bytes ?? MANIFEST_BYTES;
      let own = 0;
      const transfer: Transfer = {
        file,
        signal,
        fetch,
        onProgress(progress) {
          if (bytes === undefined) return;
          loaded += progress.loaded - own;
          own = progress.loaded;
          onProgress?.({ file: name, loaded, total });
        },
      };
      const checkSize = (size: number): void => {
        if (size <= most) return;
        throw new RolecastError("model-damaged", `the file is longer than the ${most} bytes expected`, { file });
      };
      return downloadFile(String(locate?.(name) ?? new URL(name + base.search, base)), transfer, checkSize).catch(
        (error: RolecastError) => {
          const { cause } = error;
          const absent = name === MANIFEST_FILE && cause instanceof HttpError && cause.status === 404;
          throw absent ? new RolecastError("model-not-found", cause.message, { file }) : error;
        },
      );
    },
  };
}
