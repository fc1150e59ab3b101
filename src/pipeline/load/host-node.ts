import type { RolesetEntry } from "../../document/rolesets.js";
import type { ModelFiles } from "../../model/files.js";
import type { Runtime } from "../../tensor/runtime.js";
import type { LocalBackend } from "../run/local-backend.js";
import type { FetchOptions } from "./find-model-node.js";
import type { Host } from "./model.js";
import { openLocalBackend } from "./open-backend.js";
import { openReadyModel } from "./ready-model-node.js";

/** What a process needs to load a model. It can go to a child, unless `runtime` is a module. */
export interface ModelSettings {
  readonly model: string;
  /** The model's files, if the parent has downloaded them. */
  readonly downloaded?: ModelFiles;
  readonly rolesets?: readonly RolesetEntry[];
  readonly threads?: number;
  readonly runtime?: Runtime | string;
  readonly executionProviders?: readonly unknown[];
}

export function openInThisProcess(settings: ModelSettings, options: FetchOptions = {}): Promise<LocalBackend> {
  // More threads than one are seldom faster, and are far slower beside other work.
  const { model, downloaded, rolesets, threads = 1, runtime, executionProviders } = settings;
  const host: Host = {
    open: async (name) => (name === model && downloaded) || openReadyModel(name, options),
    async engine() {
      const { loadRuntime } = await import("../../tensor/runtime-node.js");
      return { runtime: await loadRuntime(runtime), executionProviders, threads };
    },
  };
  return openLocalBackend(model, host, { signal: options.signal, rolesets });
}
