import { createRequire } from "node:module";
import { expect } from "vitest";
import { Random } from "../../src/document/random.js";
import { Scope } from "../../src/layers/scope.js";
import { multiply, total } from "../../src/tensor/arithmetic.js";
import { gradients } from "../../src/tensor/gradient.js";
import { Program } from "../../src/tensor/program.js";
import { constant } from "../../src/tensor/tensor.js";
import { TrainableWeights } from "../../src/tensor/weights.js";

export const engine = { runtime: createRequire(import.meta.url)("onnxruntime-node"), threads: 1 };
export const NO_BATCH = { sizes: {}, values: {} };

export const newScope = (settings = {}, seed = 1) => new Scope(new TrainableWeights([], seed), settings);

export async function evaluate(outputs, weights, batch = NO_BATCH) {
  const program = await Program.compile(engine, outputs, weights);
  const results = await program.run(batch, new Random("test"));
  await program.dispose();
  return results;
}

export function expectClose(actual, expected, tolerance = 1e-5) {
  expect(actual.length).toBe(expected.length);
  const worst = Array.from(actual).reduce((most, value, i) => Math.max(most, Math.abs(value - expected[i])), 0);
  expect(worst).toBeLessThan(tolerance);
}

/** A scalar that depends on every element of a tensor of fixed shape, each with its own weight. */
export function probe(y) {
  const random = new Random("probe");
  const length = y.shape.reduce((a, b) => a * b, 1);
  const slopes = Float32Array.from({ length }, () => 2 * random.uniform() - 1);
  return total(multiply(y, constant(slopes, y.shape)));
}

/** Compares each parameter's gradient with central differences, along random directions. Returns the names checked. */
export async function checkGradients(loss, weights, batch = NO_BATCH, wanted = (_name) => true) {
  const nameOf = ({ source }) => (source.kind === "rows" ? source.table : source.kind === "parameter" && source.name);
  const found = gradients(loss, (leaf) => Boolean(nameOf(leaf)) && wanted(nameOf(leaf)));
  // One program for loss and gradients, so that both see the same noise.
  const program = await Program.compile(engine, [loss, ...found.values()], weights, () => true);
  const [, ...analytic] = await program.run(batch, new Random("test"));
  const random = new Random("directions");
  for (const [index, leaf] of [...found.keys()].entries()) {
    const values = weights.floats(nameOf(leaf));
    const original = values.slice();
    const ids = leaf.source.kind === "rows" && batch.values[leaf.source.ids];
    const size = leaf.shape.at(-1);
    const placeOf = (i) => (ids ? ids[Math.floor(i / size)] * size + (i % size) : i);
    for (let trial = 0; trial < 2; trial++) {
      const direction = values.map(() => 2 * random.uniform() - 1);
      const lossAt = async (shift) => {
        values.set(original.map((value, i) => value + shift * direction[i]));
        return (await program.run(batch, new Random("test")))[0][0];
      };
      const actual = analytic[index].reduce((sum, slope, i) => sum + slope * direction[placeOf(i)], 0);
      const differenceAt = async (step) => {
        const [above, below] = [await lossAt(step), await lossAt(-step)];
        const expected = (above - below) / (2 * step);
        const rounding = (2e-7 * Math.max(1, Math.abs(above))) / step;
        return { expected, tolerance: 0.02 * Math.abs(expected) + 2e-3 + rounding };
      };
      const step = 0.02 / Math.sqrt(Math.min(values.length, 64));
      let { expected, tolerance } = await differenceAt(step);
      // A step can cross the corner of a maximum, which a shorter one stays clear of.
      if (Math.abs(actual - expected) >= tolerance) ({ expected } = await differenceAt(step / 8));
      expect(Math.abs(actual - expected), `${nameOf(leaf)}: ${actual} and ${expected}`).toBeLessThan(tolerance);
    }
    values.set(original);
  }
  await program.dispose();
  expect(found.size).toBeGreaterThan(0);
  return [...found.keys()].map(nameOf);
}
