import { elu } from "../tensor/activations.js";
import { affine, matmul, multiply } from "../tensor/arithmetic.js";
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
  return product(scope, "weight", x, weight, bias);
}

/** x W + b for the scope's parameter `name`, which is `weight`. */
export function product(scope: Scope, name: string, x: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  scope.settings.observe?.(scope.nameOf(name), x);
  const int8 = int8Operands(scope, x, name);
  if (!int8) return bias ? affine(x, weight, bias) : matmul(x, weight);
  const { levels, matrix, scales, zero } = int8;
  const operands = [levels, matrix, scalar(1), scales, zero, ...(bias ? [undefined, bias] : [])];
  return operation("com.microsoft.MatMulIntegerToFloat", operands, x.shape.with(-1, width(weight)));
}

/** What an int8 kernel takes of a linear layer and its input. */
export type Int8Operands = Readonly<Record<"levels" | "zero" | "matrix" | "scales", Tensor>>;

/** Nothing unless the layer is stored with scales for its inputs. */
export function int8Operands(scope: Scope, x: Tensor, parameter = "weight"): Int8Operands | undefined {
  const { weights } = scope;
  const name = scope.nameOf(parameter);
  const zeroLevel = weights.tensors.get(`${name}:zero`);
  if (!zeroLevel) return undefined;
  const { data, shape } = weights.stored(name);
  const zero = constant(zeroLevel.data as Uint8Array, [], "uint8");
  const scaled = multiply(x, constant(weights.floats(`${name}:row`)));
  return {
    levels: operation("QuantizeLinear", [scaled, scalar(1), zero], x.shape, { type: "uint8" }),
    zero,
    matrix: constant(data as Int8Array, shape, "int8"),
    scales: constant(weights.floats(`${name}:column`)),
  };
}

/** One ELU layer with dropout: the MLP of Lyu et al. (2019). */
export function mlp(scope: Scope, x: Tensor, size: number, dropout: number): Tensor {
  return scope.dropout(elu(linear(scope, x, size, { deviation: (3 * width(x)) ** -0.5 })), dropout);
}
