import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BeliefPropagation } from "../../src/structures/belief-propagation.js";
import { factorialGraph, JointChain } from "../../src/structures/factorial-chain.js";
import { chainEdges } from "../../src/structures/random-field.js";
import { coveringSweeps } from "../../src/structures/schedule.js";
import { Table } from "../../src/structures/table.js";
import { padded, Workspace } from "../../src/structures/workspace.js";
import { seededNoise } from "./noise.js";

const space = new Workspace();
const RUNS = { seed: 1, numRuns: 40 };
const TIGHT = { threshold: 1e-6, iterations: 1000 };
const between = (min, max) => fc.integer({ min, max });

function randomTable(noise, rows, columns, scale) {
  const table = new Table(space, rows, columns);
  table.setWeights(noise(rows * columns, scale));
  return table;
}

/** The steps take two tables of each kind in turn. */
function randomFactorial(noise, states, lowerStates, scale, steps) {
  const inTurn = (length, rows, columns) => {
    const tables = [0, 1].map(() => randomTable(noise, rows, columns, scale));
    return Array.from({ length }, (_, t) => tables[t % 2]);
  };
  return {
    upper: inTurn(steps - 1, states, states),
    lower: inTurn(steps - 1, lowerStates, lowerStates),
    rungs: inTurn(steps, states, lowerStates),
  };
}

const tablesOf = ({ edges }) => [...new Set(edges.map(({ factor }) => factor))];

/** Sums over every assignment, in double precision. */
function enumerate(graph, scores) {
  let assignments = [[]];
  for (const row of scores) assignments = assignments.flatMap((head) => row.map((_, state) => [...head, state]));
  const cell = ({ from, to, factor }, states) => states[from] * factor.columns + states[to];
  const totals = assignments.map(
    (states) =>
      states.reduce((sum, state, v) => sum + scores[v][state], 0) +
      graph.edges.reduce((sum, edge) => sum + edge.factor.weights[cell(edge, states)], 0),
  );
  const most = Math.max(...totals);
  const logPartition = most + Math.log(totals.reduce((sum, total) => sum + Math.exp(total - most), 0));
  const marginals = scores.map((row) => row.map(() => 0));
  const counts = new Map(tablesOf(graph).map((table) => [table, Array.from(table.weights, () => 0)]));
  assignments.forEach((states, index) => {
    const probability = Math.exp(totals[index] - logPartition);
    for (const [v, state] of states.entries()) marginals[v][state] += probability;
    for (const edge of graph.edges) counts.get(edge.factor)[cell(edge, states)] += probability;
  });
  const states = assignments[totals.indexOf(most)];
  return { logPartition, marginals: marginals.flat(), counts: [...counts.values()].flat(), states };
}

function infer(inference, graph, scores) {
  const cells = scores.flatMap((row) => [...row, ...Array(padded(row.length) - row.length).fill(-Infinity)]);
  const [input, out] = [space.place(Float32Array.from(cells)), space.allocate(cells.length)];
  const { logPartition, converged } = inference.marginals(input, out, true);
  let next = out;
  const marginals = scores.flatMap(({ length }) => {
    next += padded(length);
    return [...space.floats.subarray(next - padded(length), next - padded(length) + length)];
  });
  const counts = tablesOf(graph).flatMap((table) => [...table.takeCounts()]);
  return { logPartition, converged, marginals, counts, states: inference.best(input).states };
}

const gap = (a, b) => Math.max(0, ...a.map((value, i) => Math.abs(value - b[i])));

function expectNear(actual, exact, tolerance) {
  expect(actual.converged).toBe(true);
  expect(Math.abs(actual.logPartition - exact.logPartition)).toBeLessThan(tolerance);
  expect(gap(exact.marginals, actual.marginals)).toBeLessThan(tolerance);
  expect(gap(exact.counts, actual.counts)).toBeLessThan(tolerance);
}

function expectExact(inference, graph, scores) {
  const [actual, exact] = [infer(inference, graph, scores), enumerate(graph, scores)];
  expectNear(actual, exact, 1e-4);
  expect(actual.states).toEqual(exact.states);
}

describe("exact inference equals enumeration", () => {
  test("on any forest", () => {
    const variables = fc.array(fc.tuple(between(1, 5), fc.nat(), fc.boolean()), { minLength: 1, maxLength: 5 });
    const property = fc.property(variables, fc.nat(), (drawn, seed) => {
      const noise = seededNoise(seed);
      const sizes = drawn.map(([size]) => size);
      const edges = drawn.flatMap(([, pick, flipped], v) => {
        const [from, to] = flipped ? [v, pick % (v + 1)] : [pick % (v + 1), v];
        return from === to ? [] : [{ from, to, factor: randomTable(noise, sizes[from], sizes[to], 3) }];
      });
      const scores = sizes.map((size) => noise(size, 3));
      expectExact(new BeliefPropagation(space, { sizes, edges }), { sizes, edges }, scores);
    });
    fc.assert(property, RUNS);
  });

  test.each([7, 16, 23, 33, 54, 63, 125])("on a pair of variables with %i states", (states) => {
    const noise = seededNoise(states);
    const graph = { sizes: [states, states], edges: chainEdges([randomTable(noise, states, states, 3)]) };
    expectExact(new BeliefPropagation(space, graph), graph, [noise(states, 3), noise(states, 3)]);
  });

  test("over the joint states of two chains", () => {
    const property = fc.property(between(2, 6), between(2, 3), between(1, 3), fc.nat(), (a, b, length, seed) => {
      const noise = seededNoise(seed);
      const tables = randomFactorial(noise, a, b, 3, length);
      const graph = factorialGraph(tables);
      const scores = graph.sizes.map((size) => noise(size, 3));
      expectExact(new JointChain(space, tables), graph, scores);
    });
    fc.assert(property, RUNS);
  });

  test("with states ruled out, and scores far beyond the range of a float's exponent", () => {
    const graph = { sizes: [3, 3, 3], edges: chainEdges(Array(2).fill(randomTable(seededNoise(1), 3, 3, 3))) };
    const scores = [
      [-Infinity, 1, 2],
      [500, 499, -500],
      [0, -Infinity, -Infinity],
    ];
    expectExact(new BeliefPropagation(space, graph), graph, scores);
  });
});

describe("tree reparameterization", () => {
  function ladder(seed, coupling, length = 4) {
    const noise = seededNoise(seed);
    const graph = factorialGraph(randomFactorial(noise, 3, 2, coupling, length));
    return { graph, scores: graph.sizes.map((size) => noise(size, 2)) };
  }

  test("comes near enumeration on two chains", () => {
    let sameStates = 0;
    for (let seed = 0; seed < 30; seed++) {
      const { graph, scores } = ladder(seed, 0.7);
      const [actual, exact] = [
        infer(new BeliefPropagation(space, graph, TIGHT), graph, scores),
        enumerate(graph, scores),
      ];
      expectNear(actual, exact, 0.02);
      if (String(actual.states) === String(exact.states)) sameStates++;
    }
    expect(sameStates).toBeGreaterThanOrEqual(28);
  });

  test("its marginals are the gradient of the Bethe log Z", () => {
    const { graph, scores } = ladder(3, 1.5);
    const inference = new BeliefPropagation(space, graph, TIGHT);
    const nudged = (v, state, step) =>
      infer(inference, graph, scores.with(v, scores[v].with(state, scores[v][state] + step))).logPartition;
    const slopes = scores.flatMap((row, v) => row.map((_, s) => (nudged(v, s, 0.02) - nudged(v, s, -0.02)) / 0.04));
    expect(gap(slopes, infer(inference, graph, scores).marginals)).toBeLessThan(5e-4);
  });

  test("says when its iterations run out, and a looser threshold needs fewer", () => {
    const { graph, scores } = ladder(3, 1.5);
    const converges = (limits) => infer(new BeliefPropagation(space, graph, limits), graph, scores).converged;
    expect(converges({ threshold: 1e-6, iterations: 4 })).toBe(false);
    expect(converges({ threshold: 0.2, iterations: 4 })).toBe(true);
  });

  test("sweeps spanning trees that together hold every edge", () => {
    const { graph } = ladder(1, 1, 7);
    const sweeps = coveringSweeps(graph);
    for (const arcs of sweeps) expect(arcs).toHaveLength(2 * (graph.sizes.length - 1));
    expect(new Set(sweeps.flat()).size).toBe(2 * graph.edges.length);
  });
});
