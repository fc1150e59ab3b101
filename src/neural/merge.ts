/** A large model is stored as an adapter, its heads, and the input ranges with which to quantise the merged layers. */
import { isAdapter, mergeAdapters } from "../layers/adapter.js";
import { type ModelFiles, modelFile, sha256 } from "../model/files.js";
import { parseModelJson } from "../model/manifest.js";
import { decodeSafetensors } from "../model/safetensors.js";
import { asFloat16, type InputRange, type NamedTensors } from "../tensor/storage.js";
import { Weights } from "../tensor/weights.js";
import { PIECES_FILE } from "./encoders/pieces.js";
import { convertPretrained, PRETRAINED_FILES, type PretrainedFiles } from "./encoders/pretrained.js";
import { encodeWeights, WEIGHTS_FILE } from "./model.js";
import { packWeights } from "./pack.js";
import { VOCABULARY_FILE, vocabularySchema } from "./vocabulary.js";

const RANGE = ":range";

/** Whether a parameter of an adapted model is the pretrained encoder's own, and so never changes. */
export function isPublished(parameter: string): boolean {
  return parameter.startsWith("encoder.") && !isAdapter(parameter) && !parameter.startsWith("encoder.shapes");
}

/** What is stored of an adapted model's weights. */
export function adapterWeights({ tensors }: Weights, ranges: ReadonlyMap<string, InputRange>): Weights {
  const heads = new Weights([...tensors].filter(([name]) => !isPublished(name) && !isAdapter(name)));
  const stored: NamedTensors = [...packWeights(heads, ranges).tensors];
  for (const [name, { data, shape }] of tensors)
    if (isAdapter(name)) stored.push([name, asFloat16(data as Float32Array, shape)]);
  for (const [name, { low, high }] of ranges) {
    const data = Float32Array.from([...low, ...high]);
    if (isPublished(name)) stored.push([name + RANGE, { dtype: "F32", shape: [data.length], data }]);
  }
  return new Weights(stored);
}

/** Whole weights, from what `adapterWeights` stored and the encoder's published tensors. */
export function mergedWeights(stored: Weights, published: NamedTensors): Weights {
  const ranges = new Map<string, InputRange>();
  const tensors = [...published];
  for (const [name, tensor] of stored.tensors) {
    const [data, half] = [tensor.data as Float32Array, tensor.data.length / 2];
    if (name.endsWith(RANGE))
      ranges.set(name.slice(0, -RANGE.length), { low: data.subarray(0, half), high: data.subarray(half) });
    else tensors.push([name, tensor]);
  }
  return packWeights(new Weights(mergeAdapters(new Weights(tensors))), ranges);
}

/** A model that needs nothing else, from one whose manifest names a base and that base's files. */
export async function mergeAdapter(model: ModelFiles, baseFiles: ReadonlyMap<string, Uint8Array>): Promise<ModelFiles> {
  const { base, ...manifest } = model.manifest;
  if (!base) return model;
  const { encoder: shape } = parseModelJson(vocabularySchema, modelFile(model, VOCABULARY_FILE), VOCABULARY_FILE);
  const given = Object.fromEntries(PRETRAINED_FILES.map((name) => [name, modelFile({ files: baseFiles }, name)]));
  const encoder = convertPretrained(base.model, given as PretrainedFiles, shape?.layers);
  const stored = new Weights(decodeSafetensors(modelFile(model, WEIGHTS_FILE), WEIGHTS_FILE).tensors);
  const made = new Map([
    [WEIGHTS_FILE, encodeWeights(mergedWeights(stored, encoder.tensors))],
    [PIECES_FILE, encoder.tokenizer],
  ]);
  const listed = { ...manifest.files };
  for (const [name, bytes] of made) listed[name] = { bytes: bytes.length, sha256: await sha256(bytes) };
  return { manifest: { ...manifest, files: listed }, files: new Map([...model.files, ...made]) };
}
