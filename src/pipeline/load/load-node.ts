import type { LabelledDocument } from "../../document/document.js";
import { RolecastError, throwIfAborted } from "../../document/error.js";
import type { RolesetEntry } from "../../document/rolesets.js";
import { DEFAULT_MODEL } from "../../model/catalogue.js";
import type { Runtime } from "../../tensor/runtime.js";
import type { Labeler } from "../api.js";
import type { Jobs } from "../children/children-node.js";
import { Pipeline } from "../run/pipeline.js";
import { checkLoadArguments, type LoadOptions } from "./load-options.js";

export { modelSource, shippedModelFolder } from "./find-model-node.js";

/** What the command line may ask for beyond the library's options. */
export interface NodeOptions extends Omit<LoadOptions, "runtime" | "jobs"> {
  /** Also a package's name or path. */
  readonly runtime?: Runtime | string;
  readonly jobs?: Jobs;
}

export async function readRolesets(frames?: string): Promise<readonly RolesetEntry[] | undefined> {
  return frames === undefined ? undefined : (await import("../../lexicon/frame-files-node.js")).readFrameFiles(frames);
}

/** Loads only the code of the side that it needs, so that a parent of children starts them soon. */
export async function openPipeline(model: string, options: NodeOptions): Promise<Pipeline> {
  const { jobs, frames, describe, signal, onProgress, threads, runtime, executionProviders } = options;
  throwIfAborted(signal);
  const rolesets = await readRolesets(frames);
  const settings = { model, rolesets, threads, runtime, executionProviders };
  const backend = jobs
    ? await (await import("../children/pool-backend-node.js")).openPoolBackend(settings, jobs, { signal, onProgress })
    : await (await import("./host-node.js")).openInThisProcess(settings, { signal, onProgress });
  return new Pipeline(backend, { describe });
}

/**
 * Loads a model.
 *
 * @param model A name that `rolecast models` lists, a folder, or the URL of a folder.
 * @param options Where and how the model runs.
 * @example
 * const labeler = await load("en", { jobs: 2 });
 * const { sentences } = await labeler.label("Ada sold the loom.");
 * await labeler.dispose();
 */
export async function load(
  model: string | URL = DEFAULT_MODEL,
  options: LoadOptions = {},
): Promise<Labeler<LabelledDocument>> {
  checkLoadArguments(model, options);
  if (options.jobs && typeof options.runtime === "object") {
    const message =
      'a runtime module cannot be handed to child processes; leave out jobs, or give "wasm" or no runtime';
    throw new RolecastError("invalid-argument", message);
  }
  const { jobs } = options;
  return openPipeline(String(model), { ...options, jobs: jobs ? { least: jobs, most: jobs } : undefined });
}
