import { gelu, normalize, softmax } from "../tensor/activations.js";
import { add, addAll, matmul, multiply } from "../tensor/arithmetic.js";
import { reshape, split, transpose } from "../tensor/shaping.js";
import { type Tensor, width } from "../tensor/tensor.js";
import type { Scope } from "./scope.js";

export interface TransformerShape {
  readonly layers: number;
  readonly hidden: number;
  readonly heads: number;
  readonly intermediate: number;
  readonly epsilon: number;
}

/** A linear layer, plain or with an adapter. */
export type Projection = (scope: Scope, x: Tensor, size: number) => Tensor;

export interface LayerSettings {
  /** [N, 1, 1, L], added to the attention logits. */
  readonly padding: Tensor;
  readonly dropout: number;
  readonly project: Projection;
}

/** The names under which models store the two halves of the feed-forward block. */
export const [INTERMEDIATE, OUTPUT] = ["widen", "narrow"] as const;

export function layerNorm(scope: Scope, x: Tensor, epsilon: number): Tensor {
  const gain = scope.parameter("gain", [width(x)], { fill: 1 });
  return normalize(x, gain, scope.parameter("bias", [width(x)], { fill: 0 }), epsilon);
}

/** softmax(Q Kᵀ / √d + padding) V for each head, from Q, K and V side by side [N, L, 3 hidden]. */
function attend(packed: Tensor, padding: Tensor, { hidden, heads }: TransformerShape): Tensor {
  const [count, length] = packed.shape;
  const size = hidden / heads;
  const [queries, keys, values] = split(packed, [hidden, hidden, hidden]).map((part) =>
    transpose(reshape(part, [count, length, heads, size]), [0, 2, 1, 3]),
  );
  const attention = softmax(add(multiply(matmul(queries, keys, { right: true }), size ** -0.5), padding));
  return reshape(transpose(matmul(attention, values), [0, 2, 1, 3]), [count, length, hidden]);
}

/** One BERT layer over x [N, L, hidden]. */
export function transformerLayer(scope: Scope, x: Tensor, shape: TransformerShape, settings: LayerSettings): Tensor {
  const { hidden, intermediate, epsilon } = shape;
  const { padding, dropout, project } = settings;
  const residual = (name: string, from: Tensor, change: Tensor): Tensor =>
    layerNorm(
      scope.at(`${name}Norm`),
      add(from, scope.dropout(project(scope.at(name), change, hidden), dropout)),
      epsilon,
    );
  const attended = residual("context", x, attend(project(scope.at("attention"), x, 3 * hidden), padding, shape));
  return residual(OUTPUT, attended, gelu(project(scope.at(INTERMEDIATE), attended, intermediate)));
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
