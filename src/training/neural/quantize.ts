import { mergeAdapters } from "../../layers/adapter.js";
import { Scope } from "../../layers/scope.js";
import { abilitiesOf, type NeuralModel, withoutAdapter, wordEncoder } from "../../neural/model.js";
import { refinedSteps } from "../../neural/network.js";
import { LEAST_INT8 } from "../../neural/pack.js";
import type { Example } from "../../neural/targets.js";
import { maximum, multiply } from "../../tensor/arithmetic.js";
import { Program } from "../../tensor/program.js";
import type { Engine } from "../../tensor/runtime.js";
import { flatten } from "../../tensor/shaping.js";
import type { InputRange } from "../../tensor/storage.js";
import type { Tensor } from "../../tensor/tensor.js";
import { Weights } from "../../tensor/weights.js";
import { Objective, wholeNetwork } from "./objective.js";

/** The model with its adapter, if it has one, merged into its encoder. */
export function merged(model: NeuralModel): NeuralModel {
  if (model.recipe.encoder.adapter === 0) return model;
  const encoder = wordEncoder(withoutAdapter(model.recipe), model.vocabulary, model.encoder);
  return { ...model, encoder, weights: new Weights(mergeAdapters(model.weights)) };
}

/** The range of each large linear layer's inputs over `sample`, by the name of its weights; none unless it is quantised. */
export async function inputRanges(
  engine: Engine,
  model: NeuralModel,
  sample: readonly (readonly Example[])[],
): Promise<Map<string, InputRange>> {
  const ranges = new Map<string, InputRange>();
  if (model.recipe.quantize === "none") return ranges;
  const inputs = new Map<string, Tensor>();
  const scope = new Scope(model.weights, {
    observe(weight, x) {
      if (model.weights.stored(weight).data.length >= LEAST_INT8) inputs.set(weight, flatten(x));
    },
  });
  const { states, scores } = wholeNetwork(scope, model);
  if (abilitiesOf(model).refines) refinedSteps(scope, model, states, scores, 1);
  if (inputs.size === 0) return ranges;
  const objective = new Objective(model, [scores]);
  const extremes = [...inputs.values()].flatMap((x) => [maximum(multiply(x, -1), 0), maximum(x, 0)]);
  const program = await Program.compile(engine, extremes, model.weights);
  for (const group of sample) {
    const results = await program.run(objective.batch(group));
    for (const [index, name] of [...inputs.keys()].entries()) {
      const { low, high } = ranges.get(name) ?? {};
      ranges.set(name, {
        low: results[2 * index].map((value, i) => Math.min(-value, low?.[i] ?? 0)),
        high: results[2 * index + 1].map((value, i) => Math.max(value, high?.[i] ?? 0)),
      });
    }
  }
  await program.dispose();
  return ranges;
}
