import { gelu, normalize, softmax } from "../tensor/activations.js";
import { add, addAll, matmul, multiply } from "../tensor/arithmetic.js";
import { reshape, split, transpose } from "../tensor/shaping.js";
import { operation, scalar, type Tensor, width } from "../tensor/tensor.js";
import { int8Operands, linear } from "./linear.js";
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
  /** [N] */
  readonly lengths: Tensor;
  readonly dropout: number;
  readonly project: Projection;
}

/** The names under which models store the two halves of the feed-forward block. */
export const [INTERMEDIATE, OUTPUT] = ["widen", "narrow"] as const;

function normParameters(scope: Scope, size: number): [gain: Tensor, bias: Tensor] {
  return [scope.parameter("gain", [size], { fill: 1 }), scope.parameter("bias", [size], { fill: 0 })];
}

export function layerNorm(scope: Scope, x: Tensor, epsilon: number): Tensor {
  return normalize(x, ...normParameters(scope, width(x)), epsilon);
}

/**
 * softmax(Q Kᵀ / √d + padding) V for each head, from Q, K and V side by side [N, L, 3 hidden]. `placed` gives Q and K
 * their positions.
 */
export function attend(
  packed: Tensor,
  padding: Tensor,
  { hidden, heads }: TransformerShape,
  placed = (part: Tensor): Tensor => part,
): Tensor {
  const [count, length] = packed.shape;
  const size = hidden / heads;
  const [queries, keys, values] = split(packed, [hidden, hidden, hidden]).map((part) =>
    transpose(reshape(part, [count, length, heads, size]), [0, 2, 1, 3]),
  );
  const products = matmul(placed(queries), placed(keys), { right: true });
  const attention = softmax(add(multiply(products, size ** -0.5), padding));
  return reshape(transpose(matmul(attention, values), [0, 2, 1, 3]), [count, length, hidden]);
}

/** The layer in the runtime's fused operators, which have no gradient; nothing unless its weights are in int8. */
function fusedLayer(scope: Scope, x: Tensor, shape: TransformerShape, lengths: Tensor): Tensor | undefined {
  const { hidden, heads, intermediate, epsilon } = shape;
  const int8 = int8Operands(scope.at("attention"), x);
  if (!int8) return undefined;
  scope.at("attention").parameter("weight", [hidden, 3 * hidden], { fill: 0 });
  const bias = scope.at("attention").parameter("bias", [3 * hidden], { fill: 0 });
  const operands = [int8.levels, int8.matrix, bias, scalar(1), int8.scales, lengths, int8.zero];
  const context = operation("com.microsoft.QAttention", operands, x.shape, { attributes: { num_heads: heads } });
  const residual = (name: string, from: Tensor, change: Tensor): Tensor => {
    const parts = [linear(scope.at(name), change, hidden), from, ...normParameters(scope.at(`${name}Norm`), hidden)];
    return operation("com.microsoft.SkipLayerNormalization", parts, x.shape, {
      attributes: { epsilon: { float: epsilon } },
    });
  };
  const attended = residual("context", x, context);
  const wide = linear(scope.at(INTERMEDIATE), attended, intermediate);
  // GELU by way of tanh is off by far less than the next layer's rounding.
  return residual(OUTPUT, attended, operation("com.microsoft.FastGelu", [wide], wide.shape));
}

/** One BERT layer over x [N, L, hidden]. */
export function transformerLayer(scope: Scope, x: Tensor, shape: TransformerShape, settings: LayerSettings): Tensor {
  const { hidden, intermediate, epsilon } = shape;
  const { padding, lengths, dropout, project } = settings;
  const fused = !scope.drops && fusedLayer(scope, x, shape, lengths);
  if (fused) return fused;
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
