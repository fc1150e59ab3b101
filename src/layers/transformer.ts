import { gelu, normalize, softmax } from "../tensor/activations.js";
import { add, addAll, matmul, multiply } from "../tensor/arithmetic.js";
import { reshape, split, transpose } from "../tensor/shaping.js";
import { type Tensor, width } from "../tensor/tensor.js";
import { linear } from "./linear.js";
import type { Scope } from "./scope.js";

export interface TransformerShape {
  readonly layers: number;
  readonly hidden: number;
  readonly heads: number;
  readonly intermediate: number;
  readonly epsilon: number;
}

export function layerNorm(scope: Scope, x: Tensor, epsilon: number): Tensor {
  const gain = scope.parameter("gain", [width(x)], { fill: 1 });
  return normalize(x, gain, scope.parameter("bias", [width(x)], { fill: 0 }), epsilon);
}

/** One BERT layer over x [N, L, hidden]. `padding` [N, 1, 1, L] is added to the attention logits. */
export function transformerLayer(
  scope: Scope,
  x: Tensor,
  padding: Tensor,
  shape: TransformerShape,
  dropout: number,
): Tensor {
  const { hidden, heads, intermediate, epsilon } = shape;
  const [count, length] = x.shape;
  const size = hidden / heads;
  const [queries, keys, values] = split(linear(scope.at("attention"), x, 3 * hidden), [hidden, hidden, hidden]).map(
    (part) => transpose(reshape(part, [count, length, heads, size]), [0, 2, 1, 3]),
  );
  const attention = softmax(add(multiply(matmul(queries, keys, { right: true }), size ** -0.5), padding));
  const context = reshape(transpose(matmul(attention, values), [0, 2, 1, 3]), x.shape);
  const residual = (name: string, from: Tensor, change: Tensor): Tensor =>
    layerNorm(
      scope.at(`${name}Norm`),
      add(from, scope.dropout(linear(scope.at(name), change, hidden), dropout)),
      epsilon,
    );
  const attended = residual("context", x, context);
  return residual("narrow", attended, gelu(linear(scope.at("widen"), attended, intermediate)));
}

/** ELMo's learned mix of layers: γ Σ softmax(w)ₖ layerₖ. */
export function layerMix(scope: Scope, layers: readonly Tensor[]): Tensor {
  const logits = scope.parameter("logits", [layers.length], { fill: 0 });
  const shares = split(
    multiply(softmax(logits), scope.parameter("scale", [1], { fill: 1 })),
    layers.map(() => 1),
  );
  return addAll(layers.map((layer, depth) => multiply(layer, shares[depth])));
}
