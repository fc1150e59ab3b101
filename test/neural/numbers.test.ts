import { expect, test } from "vitest";
import { Random } from "../../src/document/random.js";
import { linear } from "../../src/layers/linear.js";
import { Scope } from "../../src/layers/scope.js";
import { groupByLength } from "../../src/neural/batches.js";
import { calibrated, calibrationError, fitScaling } from "../../src/neural/confidence.js";
import { asFloat16, quantizeLinear, quantizeRows, toFloats } from "../../src/tensor/storage.js";
import { constant } from "../../src/tensor/tensor.js";
import { Weights } from "../../src/tensor/weights.js";
import { rateShare } from "../../src/training/neural/fit.js";
import { scaleFor } from "../../src/training/neural/noise.js";
import { evaluate, expectClose } from "../tensor/support.js";

const random = new Random("numbers");
const draw = (length) => Float32Array.from({ length }, () => 2 * random.uniform() - 1);

test("float16 and int8 rows come back within half a step", () => {
  const values = Float32Array.of(0, 1, -2.5, 65504, 2 ** -24, 0.333251953125);
  expect(toFloats("w", new Map([["w", asFloat16(values, [2, 3])]]))).toEqual(values);
  const table = draw(60);
  expectClose(toFloats("w", new Map(quantizeRows("w", table, [6, 10]))), table, 0.5 / 127);
});

test("an int8 layer stays near the exact product though one input is 50 times the rest", async () => {
  const [rows, inputs, outputs] = [20, 32, 8];
  const reach = Float32Array.from({ length: inputs }, (_, k) => (k === 3 ? 50 : 1));
  const x = draw(rows * inputs).map((value, i) => value * reach[i % inputs]);
  const w = draw(inputs * outputs).map((value, i) => (Math.floor(i / outputs) === 3 ? value / 10 : value));
  const weights = new Weights(
    quantizeLinear("weight", w, [inputs, outputs], { low: reach.map((y) => -y), high: reach }),
  );
  const [y] = await evaluate(
    [linear(new Scope(weights), constant(x, [rows, inputs]), outputs, { bias: false })],
    weights,
  );
  const exact = y.map((_, i) =>
    reach.reduce((sum, _, k) => sum + x[Math.floor(i / outputs) * inputs + k] * w[k * outputs + (i % outputs)], 0),
  );
  expectClose(y, exact, 0.2);
});

test("the largest int8 products are not clipped, on a CPU without VNNI either", async () => {
  const [inputs, outputs] = [64, 16];
  const ones = (length) => new Float32Array(length).fill(1);
  const range = { low: new Float32Array(inputs), high: ones(inputs) };
  const weights = new Weights(quantizeLinear("weight", ones(inputs * outputs), [inputs, outputs], range));
  const levels = weights.stored("weight").data;
  expect(255 * (levels[0] + levels[outputs])).toBeLessThan(2 ** 15);
  const x = constant(ones(inputs), [1, inputs]);
  const [y] = await evaluate([linear(new Scope(weights), x, outputs, { bias: false })], weights);
  expectClose(y, new Array(outputs).fill(inputs), 0.6);
});

test("Gumbel draws have the mean and variance of the closed form", () => {
  const draws = Array.from({ length: 100_000 }, () => random.gumbel());
  const mean = draws.reduce((sum, x) => sum + x) / draws.length;
  const variance = draws.reduce((sum, x) => sum + (x - mean) ** 2, 0) / draws.length;
  expectClose([mean, variance], [0.5772, Math.PI ** 2 / 6], 0.03);
});

test("the noise's scale is where the score meets the target, or zero if it starts below", () => {
  expect(scaleFor((scale) => 100 - 10 * scale, 85, 5)).toBeCloseTo(1.5, 1);
  expect(scaleFor((scale) => 80 - scale, 85, 5)).toBe(0);
});

test("calibration recovers the scaling of an overconfident model", () => {
  const truth = { slope: 0.5, offset: -0.4 };
  const outcomes = Array.from({ length: 30_000 }, () => {
    const confidence = 1 / (1 + Math.exp(3 - 9 * random.uniform()));
    return [confidence, random.uniform() < calibrated(confidence, truth)];
  });
  const scaling = fitScaling(outcomes);
  expectClose([scaling.slope, scaling.offset], [truth.slope, truth.offset], 0.04);
  expect(calibrationError(outcomes)).toBeGreaterThan(10);
  expect(calibrationError(outcomes.map(([p, right]) => [calibrated(p, scaling), right]))).toBeLessThan(1);
});

test("the rate rises to the full one, then falls to its final share", () => {
  const shares = [0, 0.05, 0.1, 0.55, 1].map((time) => rateShare({ warmup: 0.1, finalShare: 0.2 }, time));
  expectClose(shares, [0, 0.5, 1, 0.6, 0.2]);
});

test("a batch ends at its budget, or before it holds too much padding", () => {
  const grouped = (...limits) => groupByLength([30, 4, 5, 6, 28, 60], (length) => length, ...limits);
  expect(grouped(100)).toEqual([
    [4, 5, 6, 28],
    [30, 60],
  ]);
  expect(grouped(100, 10)).toEqual([[4, 5, 6], [28, 30], [60]]);
});
