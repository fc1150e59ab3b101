import * as v from "valibot";
import { parseModelJson } from "../../model/manifest.js";
import type { StoredTensor, TensorFile } from "../../model/safetensors.js";
import { isPublished } from "../../neural/merge.js";
import type { NeuralModel } from "../../neural/model.js";

const progressSchema = v.object({
  stage: v.picklist(["base", "refine"]),
  /** Finished epochs of this stage, and Adam's steps in them. */
  epoch: v.number(),
  steps: v.number(),
  bestEpoch: v.number(),
  bestScore: v.number(),
  noise: v.optional(v.object({ roles: v.number(), senses: v.number() })),
});

export type Progress = v.InferOutput<typeof progressSchema>;
export type Stage = Progress["stage"];

/** All that the next epoch depends on. Random draws follow from the seed, the stage and the epoch. */
export interface Checkpoint {
  readonly progress: Progress;
  readonly weights: ReadonlyMap<string, StoredTensor>;
  /** The best epoch's values of the parameters that have changed since. */
  readonly best: ReadonlyMap<string, StoredTensor>;
  readonly moments: ReadonlyMap<string, Float32Array>;
}

/** What a checkpoint holds: all but the encoder under an adapter, which never changes. */
export function keptWeights({ recipe, weights }: NeuralModel): Checkpoint["weights"] {
  return new Map([...weights.tensors].filter(([name]) => recipe.encoder.adapter === 0 || !isPublished(name)));
}

export function startOf(stage: Stage, weights: Checkpoint["weights"]): Checkpoint {
  return {
    progress: { stage, epoch: 0, steps: 0, bestEpoch: 0, bestScore: -1 },
    weights,
    best: new Map(),
    moments: new Map(),
  };
}

export function encodeCheckpoint({ progress, weights, best, moments }: Checkpoint): TensorFile {
  const tensors = new Map<string, StoredTensor>();
  for (const [name, tensor] of weights) tensors.set(`weights/${name}`, tensor);
  for (const [name, tensor] of best) tensors.set(`best/${name}`, tensor);
  for (const [name, data] of moments) tensors.set(`moments/${name}`, { dtype: "F32", shape: [data.length], data });
  return { tensors, metadata: { progress: JSON.stringify(progress) } };
}

export function decodeCheckpoint({ tensors, metadata }: TensorFile): Checkpoint {
  const part = (prefix: string): [string, StoredTensor][] =>
    [...tensors].flatMap(([name, tensor]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), tensor]] : []));
  return {
    progress: parseModelJson(progressSchema, new TextEncoder().encode(metadata.progress), "the checkpoint"),
    weights: new Map(part("weights/")),
    best: new Map(part("best/")),
    moments: new Map(part("moments/").map(([name, { data }]) => [name, data as Float32Array])),
  };
}
