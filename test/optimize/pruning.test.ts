import { expect, test } from "vitest";
import { Random } from "../../src/document/random.js";
import { pruneInputs } from "../../src/optimize/pruning.js";

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const column = (rows, at) => rows.map((row) => row[at]);
const gramOf = (rows) =>
  rows[0].map((_, i) => Float64Array.from(rows[0], (_, j) => dot(column(rows, i), column(rows, j))));

/** Samples of `inputs` numbers and a one, and a layer's weights for two outputs. */
function problem(seed, inputs) {
  const random = new Random(seed);
  const draw = (length) => Array.from({ length }, () => random.uniform() - 0.3);
  const rows = Array.from({ length: 30 }, () => [...draw(inputs), 1]);
  return { rows, weights: Array.from({ length: inputs + 1 }, () => draw(2)) };
}

/** What is left of `target` once its least-squares fit by `columns` is taken away, by Gram-Schmidt. */
function residual(columns, target) {
  const without = (vector, axis) => vector.map((value, at) => value - (dot(vector, axis) / dot(axis, axis)) * axis[at]);
  const axes = [];
  for (const vector of columns) axes.push(axes.reduce(without, vector));
  return axes.reduce(without, target);
}

test.each([1, 2, 3, 4, 5])("seed %i: each step drops the input that costs least, and refits the rest", (seed) => {
  const { rows, weights } = problem(seed, 6);
  const targets = [0, 1].map((output) => rows.map((row) => dot(row, column(weights, output))));
  const residuals = (kept) =>
    targets.map((target) =>
      residual(
        [...kept, 6].map((at) => column(rows, at)),
        target,
      ),
    );
  const cost = (kept) => residuals(kept).reduce((sum, left) => sum + dot(left, left), 0);
  let best = [0, 1, 2, 3, 4, 5];
  while (best.length > 3)
    [best] = best.map((_, dropped) => best.toSpliced(dropped, 1)).sort((a, b) => cost(a) - cost(b));

  const refitted = weights.map((row) => Float64Array.from(row));
  expect(pruneInputs(gramOf(rows), refitted, 3)).toEqual(best);
  for (const [output, left] of residuals(best).entries()) {
    for (const [at, row] of rows.entries()) {
      const given = [...best, 6].reduce((sum, input) => sum + row[input] * refitted[input][output], 0);
      expect(targets[output][at] - given).toBeCloseTo(left[at], 8);
    }
  }
});
