import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { RolecastError } from "../document/error.js";
import type { Runtime } from "../graph/runtime.js";
import type { ModelSource } from "../model/files.js";
import { folderSource } from "../model/folder.js";
import type { Labeler } from "./api.js";
import { checkOptions, type OptionRules, SIGNAL_RULE, wrongArgument } from "./arguments.js";
import type { Host } from "./model.js";
import { openLabeler } from "./pipeline.js";
import { type LoadProgress, urlSource } from "./url-source.js";

export const SHIPPED_MODELS: readonly string[] = ["en", "en-bilstm", "en-dcrf"];

export interface LoadOptions {
  /** How many threads the runtime computes with; one for each core when absent. */
  readonly threads?: number;
  /** Another ONNX Runtime module than the one that rolecast depends on. */
  readonly runtime?: Runtime;
  /** Passed to the runtime as they are, such as `["cuda"]`. */
  readonly executionProviders?: readonly unknown[];
  /** A folder or `.tar.gz` of PropBank's frame files. Frames and arguments then have a `description`. */
  readonly frames?: string;
  readonly signal?: AbortSignal;
  /** Called while a model is downloaded from a URL. */
  onProgress?(progress: LoadProgress): void;
}

const LOAD_RULES: OptionRules<LoadOptions> = {
  threads: ["a whole number from 1", (value) => Number.isInteger(value) && Number(value) >= 1],
  runtime: ["an ONNX Runtime module", (value) => Boolean((value as Runtime | null)?.InferenceSession)],
  executionProviders: ["a list", Array.isArray],
  frames: ["a path", (value) => typeof value === "string"],
  signal: SIGNAL_RULE,
  onProgress: ["a function", (value) => typeof value === "function"],
};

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
  if (typeof model !== "string" && !(model instanceof URL)) {
    throw wrongArgument("model", "a name, a folder or a URL", model, 'options come second, as in load("en", options)');
  }
  checkOptions(options, LOAD_RULES);
  const { threads, runtime, executionProviders, frames, signal } = options;
  const host: Host = {
    source: (name) => modelSource(name, options),
    engine: async () => ({
      runtime: runtime ?? createRequire(import.meta.url)("onnxruntime-node"),
      executionProviders,
      threads,
    }),
  };
  const rolesets = frames === undefined ? undefined : await (await import("../files/frames.js")).readFrameFiles(frames);
  return openLabeler(String(model), host, { signal, rolesets });
}
