/** A mean of a model's weights before and after it learnt on often beats both. */
import { isAdapterOutput } from "../../layers/adapter.js";
import { keptWeights } from "../neural/checkpoint.js";
import type { Learner } from "../neural/starting-model.js";

/**
 * Notes the weights as they are. The result moves them back towards those by `share`. A table that has grown since, for
 * new labels, stays as it was learnt.
 */
export function blender(model: Learner, share: number): () => void {
  const { weights } = model;
  const before = new Map([...keptWeights(model).keys()].map((name) => [name, weights.floats(name).slice()]));
  return () => {
    for (const [name, { shape }] of keptWeights(model)) {
      const now = weights.floats(name);
      // A new adapter began by adding nothing.
      const old = before.get(name) ?? (isAdapterOutput(name) ? new Float32Array(now.length) : undefined);
      if (old?.length !== now.length) continue;
      const data = now.map((value, i) => value + share * (old[i] - value));
      weights.tensors.set(name, { dtype: "F32", shape, data });
    }
  };
}
