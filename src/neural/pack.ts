import { asFloat16, type InputRange, type NamedTensors, quantizeLinear, quantizeRows } from "../tensor/storage.js";
import { Weights } from "../tensor/weights.js";

/** Smaller matrices gain too little from int8. */
export const LEAST_INT8 = 32_768;
const LARGE_TABLES = ["encoder.pieces", "vectors"];

/**
 * Weights as they are stored. The layers in `ranges` become int8, and with any of them all large matrices do; the other
 * matrices become float16.
 */
export function packWeights(weights: Weights, ranges: ReadonlyMap<string, InputRange>): Weights {
  return new Weights(
    [...weights.tensors].flatMap(([name, tensor]): NamedTensors => {
      if (tensor.dtype !== "F32" || tensor.shape.length < 2) return [[name, tensor]];
      const [values, range] = [tensor.data as Float32Array, ranges.get(name)];
      if (range) return quantizeLinear(name, values, tensor.shape, range);
      const isLarge = LARGE_TABLES.includes(name) || (ranges.size > 0 && values.length >= 2 * LEAST_INT8);
      return isLarge ? quantizeRows(name, values, tensor.shape) : [[name, asFloat16(values, tensor.shape)]];
    }),
  );
}
