import { expect, test } from "vitest";
import { initialState, Lbfgs, withGaussianPrior } from "../../src/optimize/lbfgs.js";

const options = (size) => ({ tolerance: 0, scales: new Float32Array(size).fill(1) });

async function minimise(objective, state, iterations) {
  const search = await Lbfgs.start(objective, state, options(state.weights.length));
  while (search.state.iteration < iterations && !search.state.converged) await search.iterate();
  return search.state;
}

const CURVATURES = [1, 3, 10, 30, 100, 300, 1000, 0.5];

/** Σ cᵢ (wᵢ − i)² / 2 */
function bowl(weights, gradient) {
  gradient.set(CURVATURES.map((c, i) => c * (weights[i] - i)));
  return CURVATURES.reduce((loss, c, i) => loss + (c * (weights[i] - i) ** 2) / 2, 0);
}

test("a quadratic under a Gaussian prior ends at its closed form", async () => {
  const { weights } = await minimise(withGaussianPrior(bowl, 2), initialState(8), 500);
  for (const [i, c] of CURVATURES.entries()) expect(weights[i]).toBeCloseTo((c * i) / (c + 1 / 2), 2);
});

test("Rosenbrock's valley ends at (1, 1)", async () => {
  const rosenbrock = ([x, y], gradient) => {
    gradient.set([2 * (x - 1) - 400 * x * (y - x * x), 200 * (y - x * x)]);
    return (1 - x) ** 2 + 100 * (y - x * x) ** 2;
  };
  const { weights } = await minimise(rosenbrock, initialState(2), 100);
  for (const weight of weights) expect(weight).toBeCloseTo(1, 3);
});

test("a search that goes on from a saved state takes the same steps", async () => {
  const unbroken = await minimise(bowl, initialState(8), 12);
  for (const pause of [1, 5, 9]) {
    expect(await minimise(bowl, await minimise(bowl, initialState(8), pause), 12)).toEqual(unbroken);
  }
});

test("a start at the minimum converges at once", async () => {
  const state = await minimise(bowl, { ...initialState(8), weights: Float32Array.from(CURVATURES.keys()) }, 10);
  expect(state).toMatchObject({ iteration: 1, converged: true });
});

test("a step that overflows is shortened", async () => {
  const walled = ([x], gradient) => {
    gradient[0] = x - 0.2;
    return x > 0.5 ? Number.NaN : (x - 0.2) ** 2 / 2;
  };
  expect((await minimise(walled, initialState(1), 20)).weights[0]).toBeCloseTo(0.2, 4);
});

test.each([0, 4])("a loss that is no longer finite after %i calls stops the search", async (good) => {
  let calls = 0;
  const failing = (weights, gradient) => bowl(weights, gradient) / (calls++ < good ? 1 : 0);
  await expect(minimise(failing, initialState(8), 20)).rejects.toMatchObject({ code: "training-diverged" });
});
