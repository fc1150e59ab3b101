import { add, multiply, subtract } from "./arithmetic.js";
import { sum, sumTo } from "./shaping.js";
import { constant, operation, operationWithOutputs, scalar, type Tensor, width, withGradient } from "./tensor.js";

function unary(op: string, derive: (g: Tensor, y: Tensor, x: Tensor) => Tensor): (x: Tensor) => Tensor {
  return (x) => operation(op, [x], x.shape, { backward: (g, y) => [derive(g, y, x)] });
}

export const sigmoidSlope = (y: Tensor): Tensor => multiply(y, subtract(1, y));
export const tanhSlope = (y: Tensor): Tensor => subtract(1, multiply(y, y));

export const sigmoid: (x: Tensor) => Tensor = unary("Sigmoid", (g, y) => multiply(g, sigmoidSlope(y)));
export const tanh: typeof sigmoid = unary("Tanh", (g, y) => multiply(g, tanhSlope(y)));
export const exp: typeof sigmoid = unary("Exp", (g, y) => multiply(g, y));

const atMost = (x: Tensor, most: number): Tensor => operation("Clip", [x, undefined, scalar(most)], x.shape);

/** max(x, exp(min(x, 0)) − 1), which is ten times as fast as the runtime's own operator. The slope is that exponential. */
export function elu(x: Tensor): Tensor {
  const slope = exp(atMost(x, 0));
  return withGradient(operation("Max", [x, subtract(slope, 1)], x.shape), [x], (g) => [multiply(g, slope)]);
}

/** y = x Φ(x), so the slope is Φ(x) + x φ(x). */
export const gelu: typeof sigmoid = unary("com.microsoft.Gelu", (g, _, x) => {
  const erf = operation("Erf", [multiply(x, Math.SQRT1_2)], x.shape);
  const density = exp(add(multiply(multiply(x, x), -0.5), -0.5 * Math.log(2 * Math.PI)));
  return multiply(g, add(add(multiply(erf, 0.5), 0.5), multiply(x, density)));
});

/** Over the last axis. */
export const softmax: typeof sigmoid = unary("Softmax", (g, y) => multiply(y, subtract(g, sum(multiply(g, y)))));
export const logSoftmax: typeof sigmoid = unary("LogSoftmax", (g, y) => subtract(g, multiply(exp(y), sum(g))));

/** Layer normalisation over the last axis. */
export function normalize(x: Tensor, gain: Tensor, bias: Tensor, epsilon: number): Tensor {
  const size = width(x);
  const perRow = x.shape.with(-1, 1);
  const averaging = constant(new Float32Array(size).fill(1 / size), [size, 1]);
  const mean = (values: Tensor): Tensor => operation("MatMul", [values, averaging], perRow);
  return operationWithOutputs("LayerNormalization", [x, gain, bias], [x.shape, perRow, perRow], {
    attributes: { epsilon: { float: epsilon } },
    backward: ([gradient], [, centre, inverseDeviation]) => {
      const g = gradient as Tensor;
      const unit = multiply(subtract(x, centre), inverseDeviation);
      const scaled = multiply(g, gain);
      const centred = subtract(subtract(scaled, mean(scaled)), multiply(unit, mean(multiply(scaled, unit))));
      return [multiply(centred, inverseDeviation), sumTo(multiply(g, unit), gain.shape), sumTo(g, bias.shape)];
    },
  })[0];
}
