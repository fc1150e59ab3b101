import type { Linker } from "../../discourse/entities/index.js";
import type { Analyser } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import type { ModelFiles } from "../../model/files.js";
import type { Manifest } from "../../model/manifest.js";
import type { Engine } from "../../tensor/runtime.js";
import { SPLITTER_FILE, Splitter } from "../../text/splitter/splitter.js";
import { linkerOf } from "./linker.js";

/** What differs between Node and a browser. */
export interface Host {
  /** The checked files of a model, be it the caller's or the one that its manifest names as its parser. */
  open(model: string): Promise<ModelFiles>;
  /** Called only when a neural model is loaded. */
  engine(): Promise<Engine>;
}

export interface LoadedModel {
  readonly manifest: Manifest;
  readonly analyser: Analyser;
  readonly splitter?: Splitter;
  readonly linker?: Linker;
}

async function neuralAnalyser(model: ModelFiles, host: Host): Promise<Analyser> {
  const [{ loadNeural }, engine] = await Promise.all([import("../../neural/analyser.js"), host.engine()]);
  try {
    return await loadNeural(model, engine);
  } catch (cause) {
    if (cause instanceof RolecastError || !engine.executionProviders) throw cause;
    const providers = JSON.stringify(engine.executionProviders);
    const message = `the runtime cannot run the model with the execution providers ${providers}: ${(cause as Error).message}`;
    throw new RolecastError("invalid-argument", message, { cause });
  }
}

/** Loads the code of a model's own architecture only. */
export async function loadModel(name: string, host: Host): Promise<LoadedModel> {
  const model = await host.open(name);
  const splitterBytes = model.files.get(SPLITTER_FILE);
  const splitter = splitterBytes && Splitter.decode(splitterBytes);
  const linker = await linkerOf(model);
  const analyser =
    model.manifest.architecture === "dcrf"
      ? await (await import("../../dcrf/analyser.js")).loadDcrf(model)
      : await neuralAnalyser(model, host);
  return { manifest: model.manifest, analyser, splitter, linker };
}
