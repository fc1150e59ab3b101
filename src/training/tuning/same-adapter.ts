/** A model goes on in the adapter that it has, so that the result is as small as the start. */
import { isAdapter } from "../../layers/adapter.js";
import { modelFile, openModel } from "../../model/files.js";
import { decodeSafetensors } from "../../model/safetensors.js";
import { WEIGHTS_FILE } from "../../neural/model.js";
import { modelSource } from "../../pipeline/load/find-model-node.js";
import { type NamedTensors, toFloats } from "../../tensor/storage.js";
import { type FoundEncoder, readEncoder } from "../pretrained-sources.js";

/** The published encoder under a model, with its adapter among the tensors; nothing for a model that is stored whole. */
export async function readAdaptedEncoder(model: string, layers?: number): Promise<FoundEncoder | undefined> {
  const stored = await openModel(modelSource(model));
  const { base } = stored.manifest;
  if (!base) return undefined;
  const encoder = await readEncoder(base.model, layers, base.commit);
  const { tensors } = decodeSafetensors(modelFile(stored, WEIGHTS_FILE), WEIGHTS_FILE);
  const adapter: NamedTensors = [...tensors]
    .filter(([name]) => isAdapter(name))
    .map(([name, { shape }]) => [name, { dtype: "F32", shape, data: toFloats(name, tensors) }]);
  return { ...encoder, tensors: [...encoder.tensors, ...adapter] };
}
