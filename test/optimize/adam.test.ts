import { expect, it } from "vitest";
import { Random } from "../../src/document/random.js";
import { Adam } from "../../src/optimize/adam.js";
import { expectClose } from "../tensor/support.js";

it("follows Kingma and Ba's algorithm, with clipping, at a length that fills no whole vector", () => {
  const random = new Random("adam");
  const values = Float32Array.from({ length: 5003 }, () => random.uniform());
  const [x, m, v] = [Array.from(values), Array(5003).fill(0), Array(5003).fill(0)];
  const adam = new Adam({ betas: [0.9, 0.98], clip: 5 });
  for (let t = 1; t <= 4; t++) {
    const gradient = values.map(() => (random.uniform() + 0.1) * 10 ** (t - 3));
    const norm = Math.hypot(...gradient);
    adam.step([{ name: "x", values, gradient, rate: 0.01 }], norm);
    for (const [i, raw] of gradient.entries()) {
      const g = raw * Math.min(1, 5 / norm);
      m[i] = 0.9 * m[i] + 0.1 * g;
      v[i] = 0.98 * v[i] + 0.02 * g * g;
      x[i] -= (0.01 * (m[i] / (1 - 0.9 ** t))) / (Math.sqrt(v[i] / (1 - 0.98 ** t)) + 1e-8);
    }
  }
  expectClose(values, x);
});

it("moves only the rows that it is given", () => {
  const values = new Float32Array(6);
  const update = {
    name: "table",
    values,
    gradient: Float32Array.of(1, -1, 2, 2),
    rows: Int32Array.of(2, 0),
    rate: 0.5,
  };
  const adam = new Adam({ betas: [0.9, 0.9], clip: 100 });
  adam.step([update], 1);
  expectClose(values, [-0.5, -0.5, 0, 0, -0.5, 0.5]);
  expect(adam.moments.get("table").subarray(2, 4)).toEqual(new Float32Array(2));
});
