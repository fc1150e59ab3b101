import {
  constant,
  type Dim,
  integers,
  operation,
  operationWithOutputs,
  product,
  type Shape,
  scalar,
  type Tensor,
} from "./tensor.js";

function sizes(shape: Shape): Tensor {
  if (shape.every((dim) => typeof dim === "number")) return integers(shape);
  const parts = shape.map(
    (dim): Tensor =>
      typeof dim === "number" ? integers([dim]) : { shape: [1], type: "int64", source: { kind: "size", axis: dim } },
  );
  return operation("Concat", parts, [shape.length], { type: "int64", attributes: { axis: 0 } });
}

export function reshape(x: Tensor, shape: Shape): Tensor {
  if (`${x.shape}` === `${shape}`) return x;
  const free = shape.filter((dim) => typeof dim === "string").length;
  const target = sizes(free === 1 ? shape.map((dim) => (typeof dim === "string" ? -1 : dim)) : shape);
  return operation("Reshape", [x, target], shape, { type: x.type, backward: (g) => [reshape(g, x.shape)] });
}

/** Joins all axes but the last. */
export function flatten(x: Tensor): Tensor {
  return reshape(x, [product(x.shape.slice(0, -1)), ...x.shape.slice(-1)]);
}

/** Inserts an axis of size one. */
export function unsqueeze(x: Tensor, axis: number): Tensor {
  return reshape(x, x.shape.toSpliced(axis, 0, 1));
}

export function transpose(x: Tensor, perm: readonly number[]): Tensor {
  const inverse = perm.map((_, axis) => perm.indexOf(axis));
  const shape = perm.map((axis) => x.shape[axis]);
  return operation("Transpose", [x], shape, { attributes: { perm }, backward: (g) => [transpose(g, inverse)] });
}

export function expand(x: Tensor, shape: Shape): Tensor {
  if (`${x.shape}` === `${shape}`) return x;
  return operation("Expand", [x, sizes(shape)], shape, { backward: (g) => [sumTo(g, x.shape)] });
}

export function zeros(shape: Shape): Tensor {
  return expand(scalar(0), shape);
}

/** Joins tensors along an axis of fixed size. */
export function concat(parts: readonly Tensor[], axis = parts[0].shape.length - 1): Tensor {
  if (parts.length === 1) return parts[0];
  const lengths = parts.map((part) => part.shape[axis] as number);
  const total = lengths.reduce((a, b) => a + b);
  return operation("Concat", parts, parts[0].shape.with(axis, total), {
    attributes: { axis },
    backward: (g) => split(g, lengths, axis),
  });
}

export function split(x: Tensor, lengths: readonly number[], axis = x.shape.length - 1): Tensor[] {
  const shapes = lengths.map((length) => x.shape.with(axis, length));
  return operationWithOutputs("Split", [x, integers(lengths)], shapes, {
    attributes: { axis },
    backward: (gradients) => [
      concat(
        gradients.map((g, part) => g ?? zeros(shapes[part])),
        axis,
      ),
    ],
  });
}

/** Sums over the axes, which stay with size one. */
export function sum(x: Tensor, axes: readonly number[] = [x.shape.length - 1]): Tensor {
  const shape = x.shape.map((dim, axis) => (axes.includes(axis) ? 1 : dim));
  return operation("ReduceSum", [x, integers(axes)], shape, { backward: (g) => [expand(g, x.shape)] });
}

/** Undoes broadcasting: sums `x` down to `shape`. */
export function sumTo(x: Tensor, shape: Shape): Tensor {
  const offset = x.shape.length - shape.length;
  const axes = [...x.shape.keys()].filter((axis) => x.shape[axis] !== 1 && (shape[axis - offset] ?? 1) === 1);
  return reshape(axes.length > 0 ? sum(x, axes) : x, shape);
}

/** One where two tensors are equal, zero elsewhere. */
export function equal(a: Tensor, b: Tensor, shape: Shape): Tensor {
  return operation("Cast", [operation("Equal", [a, b], shape, { type: "bool" })], shape, { attributes: { to: 1 } });
}

/** 0, 1, 2 and so on, as int32. */
export function range(size: Dim): Tensor {
  const int32 = (value: number): Tensor => constant(Int32Array.of(value), [], "int32");
  const count = operation("Cast", [sizes([size])], [1], { type: "int32", attributes: { to: 6 } });
  return operation("Range", [int32(0), reshape(count, []), int32(1)], [size], { type: "int32" });
}

/** A new last axis with a one at each id; all zeros for an id of -1. */
export function oneHot(ids: Tensor, classes: Dim): Tensor {
  return equal(unsqueeze(ids, ids.shape.length), range(classes), [...ids.shape, classes]);
}
