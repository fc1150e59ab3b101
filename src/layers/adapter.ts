/** A low-rank adapter (Hu et al., 2021) on a frozen linear layer: y = x W + b + x A B. */
import { add, affine, divide, matmul, maximum, multiply } from "../tensor/arithmetic.js";
import { type NamedTensors, quantizeColumns, transposed } from "../tensor/storage.js";
import { constant, operation, scalar, type Tensor, width, withGradient } from "../tensor/tensor.js";
import type { Weights } from "../tensor/weights.js";
import type { Scope } from "./scope.js";

const [DOWN, UP] = ["adapterDown", "adapterUp"];

/** Whether a parameter is B, which starts at zero. */
export const isAdapterOutput = (parameter: string): boolean => parameter.endsWith(UP);
export const isAdapter = (parameter: string): boolean => parameter.endsWith(DOWN) || isAdapterOutput(parameter);

type Quantized = ReturnType<typeof quantizeColumns>;
/** Training builds its graphs anew for each epoch's scores, and the frozen matrices stay the same. */
const quantized = new WeakMap<Float32Array, Quantized>();

/** x W in int8, with a scale for each row of x. Its rounding is far less than dropout's noise. */
function int8Product(x: Tensor, { levels, scales }: Quantized): Tensor {
  const reach = add(maximum(operation("Abs", [x], x.shape), x.shape.length - 1), 1e-20);
  const [step, zero] = [scalar(1 / 127), constant(Uint8Array.of(128), [], "uint8")];
  const unit = operation("QuantizeLinear", [multiply(x, divide(1, reach)), step, zero], x.shape, { type: "uint8" });
  const operands = [unit, constant(levels, [width(x), scales.length], "int8"), step, constant(scales), zero];
  return multiply(operation("com.microsoft.MatMulIntegerToFloat", operands, x.shape.with(-1, scales.length)), reach);
}

/** Both products with the frozen W, forward and backward, run in int8. A rank of 0 leaves the layer as it is. */
export function adaptedLinear(scope: Scope, x: Tensor, size: number, rank: number): Tensor {
  const inputs = width(x);
  const values = scope.weights.floats(scope.nameOf("weight"));
  const forward = quantized.get(values) ?? quantizeColumns(values, size);
  quantized.set(values, forward);
  const product = withGradient(int8Product(x, forward), [x], (gradient) => [
    int8Product(gradient, quantizeColumns(transposed(values, [inputs, size]), inputs)),
  ]);
  const frozen = add(product, scope.parameter("bias", [size], { fill: 0 }));
  if (rank === 0) return frozen;
  const down = scope.parameter(DOWN, [inputs, rank], { deviation: inputs ** -0.5 });
  return affine(matmul(x, down), scope.parameter(UP, [rank, size], { fill: 0 }), frozen);
}

/** The tensors with W + A B in the place of each adapted W, and without the adapters. */
export function mergeAdapters(weights: Weights): NamedTensors {
  return [...weights.tensors].flatMap(([name, tensor]): NamedTensors => {
    if (isAdapter(name)) return [];
    const layer = name.replace(/weight$/, "");
    if (!weights.tensors.has(layer + DOWN)) return [[name, tensor]];
    const [inputs, size] = tensor.shape;
    const [down, up, data] = [weights.floats(layer + DOWN), weights.floats(layer + UP), weights.floats(name).slice()];
    const rank = down.length / inputs;
    for (let row = 0; row < inputs; row++) {
      for (let r = 0; r < rank; r++) {
        const [factor, to, from] = [down[row * rank + r], row * size, r * size];
        for (let k = 0; k < size; k++) data[to + k] += factor * up[from + k];
      }
    }
    return [[name, { dtype: "F32", shape: tensor.shape, data }]];
  });
}
