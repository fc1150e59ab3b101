// Where a browser finds the package's own files: the model `en` and the runtime's WebAssembly.
import { RolecastError } from "../document/error.js";
import { MANIFEST_FILE } from "../model/manifest.js";
import { EN_FILES } from "./vendor/en.js";

const WASM_FILE = "ort-wasm-simd-threaded.wasm";

/** This module or its bundle. One that is no module has no `import.meta`, and knows its address only as it starts. */
const HERE: string | undefined =
  import.meta.url || (globalThis.document?.currentScript as HTMLScriptElement | null)?.src || globalThis.location?.href;

/** Whether a bundler moved this code and not the files that it names, as esbuild does. */
function areLeftBehind(): boolean {
  if (!import.meta.url) return true;
  const asWritten = new URL(["../../../models/en", MANIFEST_FILE].join("/"), HERE);
  return EN_FILES[MANIFEST_FILE].href === asWritten.href;
}

/** Up to Vite 7 the dev server leaves them behind, but serves the package. Else the user copies them beside the bundle. */
function leftBehind(folder: string, name: string): URL {
  const viteCache = (HERE as string).search(/\/\.vite\/deps[^/]*\//);
  return viteCache < 0 ? new URL(name, HERE) : new URL(`${HERE?.slice(0, viteCache)}/rolecast/${folder}/${name}`);
}

export const enFile = (name: string): URL => (areLeftBehind() ? leftBehind("models", `en/${name}`) : EN_FILES[name]);

/** `undefined` when the runtime finds it by itself. */
export const wasmFile = (): URL | undefined =>
  areLeftBehind() ? leftBehind("dist/browser/vendor", WASM_FILE) : undefined;

/** The error for one of these files that could not be read, with the remedy if the bundler is to blame. */
export function missingFile(code: "model-not-found" | "runtime-unavailable", file: URL, cause: unknown): unknown {
  if (!areLeftBehind() || (cause as RolecastError).code === "aborted") return cause;
  const line = `cp -r node_modules/rolecast/models/en node_modules/rolecast/dist/browser/vendor/${WASM_FILE} DIR`;
  const message = `the bundler did not copy this file; add this to your build, with the bundle's folder as DIR: ${line}`;
  return new RolecastError(code, message, { file: file.href, cause });
}
