import { elu } from "../tensor/activations.js";
import { add, matmul, multiply } from "../tensor/arithmetic.js";
import { constant, operation, scalar, type Tensor, width } from "../tensor/tensor.js";
import type { Scope } from "./scope.js";

export interface LinearOptions {
  readonly bias?: boolean;
  /** Of the first weights; 1/√inputs keeps the signal's size. */
  readonly deviation?: number;
}

/** x W + b over the last axis. It runs in int8 when its weights are stored so. */
export function linear(scope: Scope, x: Tensor, size: number, options: LinearOptions = {}): Tensor {
  const inputs = width(x);
  const weight = scope.parameter("weight", [inputs, size], { deviation: options.deviation ?? inputs ** -0.5 });
  const bias = options.bias === false ? undefined : scope.parameter("bias", [size], { fill: 0 });
  const name = scope.nameOf("weight");
  scope.settings.observe?.(name, x);
  const zeroLevel = scope.weights.tensors.get(`${name}:zero`);
  if (!zeroLevel) return bias ? add(matmul(x, weight), bias) : matmul(x, weight);

  const zero = constant(zeroLevel.data as Uint8Array, [], "uint8");
  const scaled = multiply(x, constant(scope.weights.floats(`${name}:row`)));
  const levels = operation("QuantizeLinear", [scaled, scalar(1), zero], x.shape, { type: "uint8" });
  const matrix = constant(scope.weights.stored(name).data as Int8Array, [inputs, size], "int8");
  const scales = constant(scope.weights.floats(`${name}:column`));
  const operands = [levels, matrix, scalar(1), scales, zero, ...(bias ? [undefined, bias] : [])];
  return operation("com.microsoft.MatMulIntegerToFloat", operands, x.shape.with(-1, size));
}

/** One ELU layer with dropout: the MLP of Lyu et al. (2019). */
export function mlp(scope: Scope, x: Tensor, size: number, dropout: number): Tensor {
  return scope.dropout(elu(linear(scope, x, size, { deviation: (3 * width(x)) ** -0.5 })), dropout);
}
