import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { RolecastError } from "../document/error.js";
import type { ModelSource } from "../model/files.js";
import { folderSource } from "../model/folder.js";
import type { Labeler } from "./api.js";
import { checkLoadArguments, type LoadOptions } from "./load-options.js";
import type { Host } from "./model.js";
import { openLabeler } from "./pipeline.js";
import { urlSource } from "./url-source.js";

export const SHIPPED_MODELS: readonly string[] = ["en", "en-bilstm", "en-dcrf"];

export function shippedModelFolder(name: string): string {
  return fileURLToPath(new URL(`../../models/${name}`, import.meta.url));
}

/** A shipped name wins over a folder of that name, which `./en` reaches. */
export function modelSource(model: string, options: Pick<LoadOptions, "signal" | "onProgress"> = {}): ModelSource {
  if (SHIPPED_MODELS.includes(model)) return folderSource(shippedModelFolder(model));
  if (/^https?:\/\//i.test(model) && URL.canParse(model)) return urlSource(model, options);
  const folder = /^file:\/\//i.test(model) && URL.canParse(model) ? fileURLToPath(model) : model;
  if (existsSync(folder)) return folderSource(folder.replace(/[\\/]manifest\.json$/, ""));
  const message = `no model "${model}"; give a folder, a URL or one of ${SHIPPED_MODELS.join(", ")}`;
  throw new RolecastError("model-not-found", message);
}

/** Loads a model by its shipped name, its folder or its URL. */
export async function load(model: string | URL = "en", options: LoadOptions = {}): Promise<Labeler> {
  checkLoadArguments(model, options);
  const { threads, runtime, executionProviders, frames, signal } = options;
  const host: Host = {
    source: (name) => modelSource(name, options),
    engine: async () => ({
      runtime: runtime ?? createRequire(import.meta.url)("onnxruntime-node"),
      executionProviders,
      threads,
    }),
  };
  const rolesets =
    frames === undefined ? undefined : await (await import("../lexicon/frame-files-node.js")).readFrameFiles(frames);
  return openLabeler(String(model), host, { signal, rolesets });
}
