/** A mean of a model's weights before and after it learnt on often beats both. */
import { RolecastError } from "../../document/error.js";
import type { Learner } from "../neural/starting-model.js";

/**
 * Notes the weights as they are. The result moves them back towards those by `share`. A table that has grown since, for
 * new labels, stays as it was learnt.
 */
export function blender({ recipe, weights }: Learner, share: number): () => void {
  if (recipe.encoder.adapter > 0)
    throw new RolecastError("invalid-recipe", "tuning.blend needs a model without an adapter");
  const before = new Map([...weights.tensors.keys()].map((name) => [name, weights.floats(name).slice()]));
  return () => {
    for (const [name, { shape }] of weights.tensors) {
      const [old, now] = [before.get(name), weights.floats(name)];
      if (old?.length !== now.length) continue;
      const data = now.map((value, i) => value + share * (old[i] - value));
      weights.tensors.set(name, { dtype: "F32", shape, data });
    }
  };
}
