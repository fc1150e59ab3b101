import { RolecastError } from "../document/error.js";
import type { ModelSource } from "../model/files.js";
import { MANIFEST_FILE } from "../model/manifest.js";
import { type Host, type Labeler, openLabeler, urlSource } from "../pipeline/index.js";
import { checkLoadArguments, type LoadOptions } from "../pipeline/load-options.js";
import type { Runtime } from "../tensor/runtime.js";
import { EN_FILES } from "./vendor/en.js";

function modelSource(model: string, options: LoadOptions): ModelSource {
  if (model === "en") return urlSource(EN_FILES[MANIFEST_FILE], { ...options, locate: (name) => EN_FILES[name] });
  if (model.includes("/")) return urlSource(new URL(model, location.href), options);
  const message = `only en is bundled for browsers; serve the folder of "${model}" and give its URL, such as /models/${model}`;
  throw new RolecastError("model-not-found", message);
}

async function bundledRuntime(threads?: number): Promise<Runtime> {
  const runtime = await import("./vendor/ort.wasm.bundle.min.mjs");
  // On WebAssembly the threads belong to the runtime and not to a session.
  if (threads) runtime.env.wasm.numThreads = threads;
  return runtime;
}

/** Loads `en`, which a bundler carries along, or the model at a URL. */
export async function load(model: string | URL = "en", options: LoadOptions = {}): Promise<Labeler> {
  checkLoadArguments(model, options);
  const { threads, runtime, executionProviders, frames, signal } = options;
  if (frames !== undefined)
    throw new RolecastError("invalid-argument", "frames names a folder, so it needs Node; leave it out");
  if (!crypto.subtle) {
    throw new RolecastError("download-failed", "a browser can check a model's hashes only over HTTPS or on localhost");
  }
  const host: Host = {
    source: (name) => modelSource(name, options),
    engine: async () => ({ runtime: runtime ?? (await bundledRuntime(threads)), executionProviders, threads }),
  };
  return openLabeler(String(model), host, { signal });
}
