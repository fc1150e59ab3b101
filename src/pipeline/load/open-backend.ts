import { throwIfAborted } from "../../document/error.js";
import type { RolesetEntry } from "../../document/rolesets.js";
import { LocalBackend } from "../run/local-backend.js";
import { type Host, loadModel } from "./model.js";

export interface OpenOptions {
  readonly signal?: AbortSignal;
  /** The frame files' rolesets, for descriptions. */
  readonly rolesets?: readonly RolesetEntry[];
}

/** A parser that is named by a relative path stands beside the model's folder, on disk or on a server. */
function parserOf(model: string, parser: string): string {
  return /^\.\.?\//.test(parser) ? `${model.replace(/[\\/](manifest\.json)?$/, "")}/${parser}` : parser;
}

/** Loads a model in any environment. */
export async function openLocalBackend(name: string, host: Host, options: OpenOptions = {}): Promise<LocalBackend> {
  const { signal, rolesets } = options;
  throwIfAborted(signal);
  const model = await loadModel(name, host);
  if (signal?.aborted) await model.analyser.dispose();
  throwIfAborted(signal);
  return new LocalBackend(model, (parser) => loadModel(parserOf(name, parser), host), rolesets);
}
