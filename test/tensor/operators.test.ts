import { describe, expect, it } from "vitest";
import { elu, exp, gelu, logSoftmax, normalize, sigmoid, softmax, tanh } from "../../src/tensor/activations.js";
import { add, divide, gather, matmul, maximum, multiply, subtract } from "../../src/tensor/arithmetic.js";
import { concat, expand, oneHot, reshape, split, sum, transpose } from "../../src/tensor/shaping.js";
import { constant, input, stopGradient } from "../../src/tensor/tensor.js";
import { checkGradients, evaluate, expectClose, newScope, probe } from "./support.js";

const ids = (...values) => constant(Int32Array.from(values), [values.length], "int32");

const CASES = {
  "add, broadcast": (p) => add(p(2, 1, 4), p(3, 1)),
  subtract: (p) => subtract(p(3), p(2, 3)),
  multiply: (p) => multiply(p(2, 3), p(2, 1)),
  divide: (p) => divide(p(2, 3), add(exp(p(3)), 1)),
  "a tensor used twice": (p) => ((x) => multiply(x, tanh(x)))(p(5)),
  matmul: (p) => matmul(p(3, 4), p(4, 2)),
  "matmul, left transposed": (p) => matmul(p(2, 4, 3), p(2, 4, 5), { left: true }),
  "matmul, right transposed": (p) => matmul(p(2, 3, 4), p(2, 5, 4), { right: true }),
  "matmul, both transposed": (p) => matmul(p(4, 3), p(5, 4), { left: true, right: true }),
  "matmul, one matrix for all": (p) => matmul(p(2, 3, 4), p(4, 5)),
  "gather, with repeats": (p) => gather(p(4, 2, 3), ids(3, 0, 3)),
  maximum: (p) => maximum(p(2, 3, 2), 1),
  "maximum, with ties": (p) => maximum(gather(p(2, 3), ids(0, 0, 0)), 0),
  sum: (p) => sum(p(2, 3, 4), [0, 2]),
  reshape: (p) => reshape(p(2, 6), [3, 4]),
  transpose: (p) => transpose(p(2, 3, 4), [1, 2, 0]),
  expand: (p) => expand(p(3, 1), [2, 3, 4]),
  concat: (p) => concat([p(2, 3), p(1, 3)], 0),
  "split, one part unused": (p) => split(p(2, 5), [2, 3])[1],
  sigmoid: (p) => sigmoid(p(7)),
  tanh: (p) => tanh(p(7)),
  exp: (p) => exp(p(7)),
  elu: (p) => elu(p(7)),
  gelu: (p) => gelu(p(7)),
  softmax: (p) => softmax(p(2, 4)),
  logSoftmax: (p) => logSoftmax(p(2, 4)),
  normalize: (p) => normalize(p(2, 3, 5), p(5), p(5), 1e-5),
};

describe("gradients agree with finite differences", () => {
  it.each(Object.entries(CASES))("%s", async (_, build) => {
    for (const seed of [1, 2]) {
      const scope = newScope({}, seed);
      let count = 0;
      const y = build((...shape) => scope.parameter(`p${count++}`, shape, { deviation: 1 }));
      expect(await checkGradients(probe(y), scope.weights)).toHaveLength(count);
    }
  });
});

it("passes no gradient through stopGradient", async () => {
  const scope = newScope();
  const [a, b] = ["a", "b"].map((name) => scope.parameter(name, [3], { deviation: 1 }));
  expect(await checkGradients(probe(multiply(a, stopGradient(b))), scope.weights)).toEqual(["a"]);
});

it("takes the sizes of named axes from the batch", async () => {
  const y = reshape(oneHot(input("ids", ["N"], "int32"), "C"), ["C", "N"]);
  const batch = { sizes: { N: 3, C: 2 }, values: { ids: Int32Array.of(1, -1, 0) } };
  expectClose((await evaluate([y], newScope().weights, batch))[0], [0, 1, 0, 0, 1, 0]);
});

it("refuses shapes that do not fit while the graph is built", () => {
  expect(() => add(input("a", ["B", 3]), input("b", ["T", 3]))).toThrow("do not broadcast");
  expect(() => matmul(input("a", [2, 3]), input("b", [2, 3]))).toThrow("cannot multiply");
});
