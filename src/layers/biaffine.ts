import { add, matmul } from "../tensor/arithmetic.js";
import { reshape, split, unsqueeze } from "../tensor/shaping.js";
import { type Tensor, width } from "../tensor/tensor.js";
import { linear } from "./linear.js";
import type { Scope } from "./scope.js";

/** [q; 1]ᵀ W_c [k; 1] for each class c: `queries` [N, D] and `keys` [N, T, E] give [N, T, classes]. */
export function biaffine(scope: Scope, queries: Tensor, keys: Tensor, classes: number): Tensor {
  const [count, size] = [queries.shape[0], width(keys)];
  const rows = linear(scope, queries, classes * (size + 1), { deviation: 0 });
  const [slopes, offsets] = split(reshape(rows, [count, classes, size + 1]), [size, 1]);
  return add(matmul(keys, slopes, { right: true }), unsqueeze(reshape(offsets, [count, classes]), 1));
}
