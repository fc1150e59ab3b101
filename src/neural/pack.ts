import { Scope } from "../layers/scope.js";
import { maximum, multiply } from "../tensor/arithmetic.js";
import { type Batch, Program } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { flatten } from "../tensor/shaping.js";
import { asFloat16, type InputRange, type NamedTensors, quantizeLinear, quantizeRows } from "../tensor/storage.js";
import type { Tensor } from "../tensor/tensor.js";
import { Weights } from "../tensor/weights.js";
import { hasRefiner, type NeuralModel } from "./model.js";
import { baseNetwork, refinedLogits } from "./objectives.js";

/** Smaller matrices gain too little from int8. */
const LEAST_INT8 = 32_768;
const INT8_TABLES = ["encoder.pieces", "vectors"];

/** The range of each large linear layer's inputs over `sample`, by the name of its weights. */
export async function inputRanges(
  engine: Engine,
  model: NeuralModel,
  sample: readonly Batch[],
): Promise<Map<string, InputRange>> {
  const inputs = new Map<string, Tensor>();
  const scope = new Scope(model.weights, {
    observe(weight, x) {
      if (model.weights.stored(weight).data.length >= LEAST_INT8) inputs.set(weight, flatten(x));
    },
  });
  const network = baseNetwork(scope, model);
  if (hasRefiner(model)) refinedLogits(scope, model, network);
  const ranges = new Map<string, InputRange>();
  if (inputs.size === 0) return ranges;
  const extremes = [...inputs.values()].flatMap((x) => [maximum(multiply(x, -1), 0), maximum(x, 0)]);
  const program = await Program.compile(engine, extremes, model.weights);
  for (const batch of sample) {
    const results = await program.run(batch);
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

/** Weights as they are stored: int8 for the layers in `ranges` and the large tables, float16 for other matrices. */
export function packWeights(weights: Weights, ranges: ReadonlyMap<string, InputRange>): Weights {
  return new Weights(
    [...weights.tensors].flatMap(([name, tensor]): NamedTensors => {
      const [values, range] = [weights.floats(name), ranges.get(name)];
      if (range) return quantizeLinear(name, values, tensor.shape, range);
      if (INT8_TABLES.includes(name)) return quantizeRows(name, values, tensor.shape);
      return [[name, tensor.shape.length > 1 ? asFloat16(values, tensor.shape) : tensor]];
    }),
  );
}
