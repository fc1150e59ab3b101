import type { LabelledDocument } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { downloadFile } from "../io/download.js";
import { DEFAULT_MODEL } from "../model/catalogue.js";
import { type ModelFiles, type ModelSource, openModel, readManifest } from "../model/files.js";
import { MANIFEST_FILE } from "../model/manifest.js";
import { withSharedInventory } from "../model/shared-inventory.js";
import { type Host, type Labeler, openLocalBackend, Pipeline, urlSource } from "../pipeline/index.js";
import { checkLoadArguments, type LoadOptions } from "../pipeline/load/load-options.js";
import type { Runtime } from "../tensor/runtime.js";
import { enFile, missingFile, wasmFile } from "./package-files.js";

const enSource = ({ signal, onProgress }: LoadOptions): ModelSource =>
  urlSource(enFile(MANIFEST_FILE), { signal, onProgress, locate: enFile });

function modelSource(model: string, { signal, onProgress }: LoadOptions): ModelSource {
  if (model === DEFAULT_MODEL) return enSource({ signal, onProgress });
  if (model.includes("/")) {
    return withSharedInventory(urlSource(new URL(model, location.href), { signal, onProgress }), () =>
      enSource({ signal }),
    );
  }
  const message = `only en is bundled for browsers; serve the folder of "${model}" and give its URL, such as /models/${model}`;
  throw new RolecastError("model-not-found", message);
}

async function openWhole(model: string, options: LoadOptions): Promise<ModelFiles> {
  const source = modelSource(model, options);
  const manifest = await readManifest(source).catch((error) => {
    throw model === DEFAULT_MODEL ? missingFile("model-not-found", enFile(MANIFEST_FILE), error) : error;
  });
  if (!manifest.base) return openModel(source, manifest);
  const message = `the model lacks its base encoder; serve the folder that "rolecast fetch MODEL --out DIR" writes`;
  throw new RolecastError("model-not-found", message, { file: source.location });
}

async function readWasm(file: URL, signal?: AbortSignal): Promise<Uint8Array> {
  try {
    const bytes = await downloadFile(file.href, { signal });
    if (bytes[0] !== 0) throw new RolecastError("download-failed", "the reply is no WebAssembly", { file: file.href });
    return bytes;
  } catch (error) {
    throw missingFile("runtime-unavailable", file, error);
  }
}

async function bundledRuntime({ threads, signal }: LoadOptions): Promise<Runtime> {
  const runtime = await import("./vendor/ort.wasm.bundle.min.mjs");
  // On WebAssembly the threads belong to the runtime and not to a session.
  if (threads) runtime.env.wasm.numThreads = threads;
  const file = wasmFile();
  if (file) runtime.env.wasm.wasmBinary ??= await readWasm(file, signal);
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
    open: (name) => openWhole(name, options),
    engine: async () => ({
      runtime: typeof runtime === "object" ? runtime : await bundledRuntime(options),
      executionProviders,
      threads,
    }),
  };
  return new Pipeline(await openLocalBackend(String(model), host, { signal }), { describe });
}
