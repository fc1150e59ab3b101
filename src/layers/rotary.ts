/** ModernBERT's layer (Warner et al., 2024): norms come first, positions are rotations, and the feed-forward block is gated. */
import { gelu } from "../tensor/activations.js";
import { add, multiply, subtract } from "../tensor/arithmetic.js";
import { concat, range, split, unsqueeze } from "../tensor/shaping.js";
import { constant, operation, scalar, type Tensor, width } from "../tensor/tensor.js";
import { IMPOSSIBLE } from "./loss.js";
import type { Scope } from "./scope.js";
import { attend, INTERMEDIATE, type LayerSettings, layerNorm, OUTPUT, type TransformerShape } from "./transformer.js";

export interface RotaryShape {
  /** One layer in so many attends to the whole sentence, and the others to pieces within `reach`. */
  readonly globalEvery: number;
  readonly reach: number;
  /** The bases of the rotations' wavelengths in those two kinds of layer. */
  readonly globalBase: number;
  readonly localBase: number;
}

/** Turns coordinates k and k + d/2 of x [N, heads, L, d] by the angle place · base^(−2k/d) (Su et al., 2021). */
function rotated(x: Tensor, places: Tensor, base: number): Tensor {
  const half = width(x) / 2;
  const speeds = Float32Array.from({ length: half }, (_, k) => base ** (-k / half));
  const angles = multiply(unsqueeze(places, 1), constant(speeds));
  const [cosines, sines] = ["Cos", "Sin"].map((op) => operation(op, [angles], angles.shape));
  const [a, b] = split(x, [half, half]);
  return concat([subtract(multiply(a, cosines), multiply(b, sines)), add(multiply(b, cosines), multiply(a, sines))]);
}

/** [L, L], added to the attention logits. */
function beyond(places: Tensor, reach: number): Tensor {
  const gaps = subtract(unsqueeze(places, 1), places);
  const excess = subtract(operation("Abs", [gaps], gaps.shape), reach);
  return multiply(operation("Clip", [excess, scalar(0), scalar(1)], gaps.shape), IMPOSSIBLE);
}

/** The layer at `depth` over x [N, L, hidden]. */
export function rotaryLayer(
  scope: Scope,
  x: Tensor,
  shape: TransformerShape & RotaryShape,
  depth: number,
  { padding, dropout, project }: LayerSettings,
): Tensor {
  const { hidden, intermediate, epsilon } = shape;
  const length = x.shape[1];
  const places = operation("Cast", [range(length)], [length], { attributes: { to: 1 } });
  const isGlobal = depth % shape.globalEvery === 0;
  const residual = (name: string, from: Tensor, change: Tensor): Tensor =>
    add(from, scope.dropout(project(scope.at(name), change, hidden), dropout));
  // The embeddings are normalised already.
  const normal = depth === 0 ? x : layerNorm(scope.at("attentionNorm"), x, epsilon);
  const context = attend(
    project(scope.at("attention"), normal, 3 * hidden),
    isGlobal ? padding : add(padding, beyond(places, shape.reach)),
    shape,
    (part) => rotated(part, places, isGlobal ? shape.globalBase : shape.localBase),
  );
  const attended = residual("context", x, context);
  const wide = project(
    scope.at(INTERMEDIATE),
    layerNorm(scope.at(`${INTERMEDIATE}Norm`), attended, epsilon),
    2 * intermediate,
  );
  const [units, gates] = split(wide, [intermediate, intermediate]);
  return residual(OUTPUT, attended, multiply(gelu(units), gates));
}
