import type { LabelledDocument } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { DEFAULT_MODEL } from "../model/catalogue.js";
import { type ModelFiles, type ModelSource, openModel, readManifest } from "../model/files.js";
import { MANIFEST_FILE } from "../model/manifest.js";
import { type Host, type Labeler, openLocalBackend, Pipeline, urlSource } from "../pipeline/index.js";
import { checkLoadArguments, type LoadOptions } from "../pipeline/load/load-options.js";
import type { Runtime } from "../tensor/runtime.js";
import { EN_FILES } from "./vendor/en.js";

/**
 * Up to Vite 7, the dev server moves this code into a cache and leaves the files that it names behind. They are then
 * asked for in the installed package.
 */
function movedByVite(path: string): URL | undefined {
  const here = import.meta.url;
  const cache = here.search(/\/\.vite\/deps[^/]*\//);
  const isMoved = cache >= 0 && !EN_FILES[MANIFEST_FILE].pathname.includes("rolecast/models/");
  return isMoved ? new URL(`${here.slice(0, cache)}/rolecast/${path}`) : undefined;
}

function modelSource(model: string, { signal, onProgress }: LoadOptions): ModelSource {
  const locate = (name: string): URL => movedByVite(`models/en/${name}`) ?? EN_FILES[name];
  if (model === DEFAULT_MODEL) return urlSource(locate(MANIFEST_FILE), { signal, onProgress, locate });
  if (model.includes("/")) return urlSource(new URL(model, location.href), { signal, onProgress });
  const message = `only en is bundled for browsers; serve the folder of "${model}" and give its URL, such as /models/${model}`;
  throw new RolecastError("model-not-found", message);
}

async function openWhole(source: ModelSource): Promise<ModelFiles> {
  const manifest = await readManifest(source);
  if (!manifest.base) return openModel(source, manifest);
  const message = `the model lacks its base encoder; serve the folder that "rolecast fetch MODEL --out DIR" writes`;
  throw new RolecastError("model-not-found", message, { file: source.location });
}

async function bundledRuntime(threads?: number): Promise<Runtime> {
  const runtime = await import("./vendor/ort.wasm.bundle.min.mjs");
  // On WebAssembly the threads belong to the runtime and not to a session.
  if (threads) runtime.env.wasm.numThreads = threads;
  const wasm = movedByVite("dist/browser/vendor/ort-wasm-simd-threaded.wasm");
  if (wasm) runtime.env.wasm.wasmPaths = { wasm };
  return runtime;
}

/**
 * Loads a model in a browser.
 *
 * @param model `en`, which a bundler carries along, or the URL of a model's folder.
 * @param options As in Node, without `jobs` and `frames`.
 * @example
 * const labeler = await load("en", { onProgress: ({ loaded, total }) => console.log(loaded / total) });
 * const { sentences } = await labeler.label("Ada sold the loom.");
 */
export async function load(
  model: string | URL = DEFAULT_MODEL,
  options: LoadOptions = {},
): Promise<Labeler<LabelledDocument>> {
  checkLoadArguments(model, options);
  const { threads, runtime, executionProviders, frames, jobs, describe, signal } = options;
  if (frames !== undefined)
    throw new RolecastError("invalid-argument", "frames names a folder, so it needs Node; use describe instead");
  if (jobs)
    throw new RolecastError("invalid-argument", "jobs starts processes, so it needs Node; load in a Worker instead");
  if (!crypto.subtle) {
    throw new RolecastError("download-failed", "a browser can check a model's hashes only over HTTPS or on localhost");
  }
  const host: Host = {
    open: (name) => openWhole(modelSource(name, options)),
    engine: async () => ({
      runtime: typeof runtime === "object" ? runtime : await bundledRuntime(threads),
      executionProviders,
      threads,
    }),
  };
  return new Pipeline(await openLocalBackend(String(model), host, { signal }), { describe });
}
