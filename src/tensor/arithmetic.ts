import { equal, flatten, oneHot, reshape, sum, sumTo } from "./shaping.js";
import { operation, product, type Shape, scalar, type Tensor } from "./tensor.js";

type Operand = Tensor | number;

function broadcast(a: Shape, b: Shape): Shape {
  const rank = Math.max(a.length, b.length);
  return Array.from({ length: rank }, (_, axis) => {
    const [left, right] = [a, b].map((shape) => shape[axis - rank + shape.length] ?? 1);
    if (left !== right && left !== 1 && right !== 1) throw new Error(`shapes [${a}] and [${b}] do not broadcast`);
    return left === 1 ? right : left;
  });
}

function binary(
  op: string,
  derive: (g: Tensor, a: Tensor, b: Tensor, y: Tensor) => [Tensor, Tensor],
): (a: Operand, b: Operand) => Tensor {
  return (...operands) => {
    const [a, b] = operands.map((operand) => (typeof operand === "number" ? scalar(operand) : operand));
    return operation(op, [a, b], broadcast(a.shape, b.shape), {
      backward: (g, y) => derive(g, a, b, y).map((gradient, side) => sumTo(gradient, [a, b][side].shape)),
    });
  };
}

export const add: (a: Operand, b: Operand) => Tensor = binary("Add", (g) => [g, g]);
export const subtract: typeof add = binary("Sub", (g) => [g, multiply(g, -1)]);
export const multiply: typeof add = binary("Mul", (g, a, b) => [multiply(g, b), multiply(g, a)]);
export const divide: typeof add = binary("Div", (g, _, b, y) => [
  divide(g, b),
  divide(multiply(g, y), multiply(b, -1)),
]);

export function addAll(terms: readonly Tensor[]): Tensor {
  return terms.reduce((total, term) => add(total, term));
}

/** The sum of all elements, as a scalar. */
export function total(x: Tensor): Tensor {
  return sumTo(x, []);
}

/** The greatest value along an axis, which stays with size one. Equal values share the gradient. */
export function maximum(x: Tensor, axis: number): Tensor {
  return operation("ReduceMax", [x], x.shape.with(axis, 1), {
    attributes: { axes: [axis] },
    backward: (g, y) => {
      const winners = equal(x, y, x.shape);
      return [multiply(winners, divide(g, sum(winners, [axis])))];
    },
  });
}

export interface Transposed {
  readonly left?: boolean;
  readonly right?: boolean;
}

/** The matrix product over the last two axes. `b` has the leading axes of `a`, or none. */
export function matmul(a: Tensor, b: Tensor, { left = false, right = false }: Transposed = {}): Tensor {
  const [rows, inner] = left ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
  const [otherInner, columns] = right ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
  if (inner !== otherInner) throw new Error(`cannot multiply [${a.shape}] by [${b.shape}]`);
  const shape = [...a.shape.slice(0, -2), rows, columns];
  if (a.shape.length > b.shape.length) return reshape(matmul(flatten(a), b, { right }), shape);
  const transposes = left || right;
  return operation(transposes ? "com.microsoft.FusedMatMul" : "MatMul", [a, b], shape, {
    attributes: transposes ? { transA: Number(left), transB: Number(right) } : {},
    backward: (g) => [
      left ? matmul(b, g, { left: right, right: true }) : matmul(g, b, { right: !right }),
      right ? matmul(g, a, { left: true, right: left }) : matmul(a, g, { left: !left }),
    ],
  });
}

/** x W + c in one kernel. `c` is a row, or has the result's shape. */
export function affine(x: Tensor, weight: Tensor, c: Tensor): Tensor {
  const [rows, offset] = [flatten(x), c.shape.length > 1 ? flatten(c) : c];
  const result = operation("Gemm", [rows, weight, offset], [rows.shape[0], weight.shape[1]], {
    backward: (g) => [matmul(g, weight, { right: true }), matmul(rows, g, { left: true }), sumTo(g, offset.shape)],
  });
  return reshape(result, x.shape.with(-1, weight.shape[1]));
}

/** Picks slices along the first axis. */
export function gather(x: Tensor, ids: Tensor): Tensor {
  const [count, ...slice] = x.shape;
  return operation("Gather", [x, ids], [...ids.shape, ...slice], {
    // A product with one-hot rows, because the runtime's scatter-add races on repeated ids.
    backward: (g) => {
      const picks = flatten(oneHot(ids, count));
      return [reshape(matmul(picks, reshape(g, [picks.shape[0], product(slice)]), { left: true }), x.shape)];
    },
  });
}
