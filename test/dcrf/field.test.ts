import { expect, test } from "vitest";
import { choiceLoss } from "../../src/dcrf/classifier.js";
import { Field } from "../../src/dcrf/field.js";
import { Structure } from "../../src/dcrf/structure.js";
import { withGaussianPrior } from "../../src/optimize/lbfgs.js";
import { Workspace } from "../../src/structures/workspace.js";
import { poseProblem } from "../../src/training/dcrf/problem.js";
import { seededNoise } from "../structures/noise.js";
import { toyCorpus, toyJob } from "./helpers.js";

const trp = { threshold: 1e-6, iterations: 200 };
const STRUCTURES = [
  ["maxent", "exact"],
  ["chain", "exact"],
  ["identification", "exact"],
  ["identification", "trp"],
  ["given-identification", "exact"],
  ["adjacent", "trp"],
  ["chain", "exact", 3],
  ["identification", "exact", 3],
  ["identification", "trp", 3],
  ["adjacent", "trp", 2],
];

function smallField(structure, inference, edgeCount?) {
  const job = toyJob(
    { structure, inference, trp, edgeCount, features: "paper", denseCount: 4 },
    { train: toyCorpus(7) },
  );
  const { layout, examples, scales } = poseProblem(job);
  return { field: new Field(layout), layout, examples, weights: Float32Array.from(seededNoise(5)(scales.length, 0.5)) };
}

async function expectGradient(objective, weights) {
  const [gradient, unused] = [weights.slice(), weights.slice()];
  await objective(weights, gradient);
  for (const [i, weight] of weights.entries()) {
    const above = await objective(weights.with(i, weight + 0.02), unused);
    const below = await objective(weights.with(i, weight - 0.02), unused);
    expect(Math.abs((above - below) / 0.04 - gradient[i]), `weight ${i}`).toBeLessThan(2e-3);
  }
}

test.each(STRUCTURES)("the gradient of %s with %s inference equals finite differences", async (...shape) => {
  const { field, examples, weights } = smallField(...shape);
  const likelihood = (at, gradient) => {
    field.setWeights(at);
    return field.likelihood(examples, gradient).loss;
  };
  await expectGradient(withGaussianPrior(likelihood, 10), weights);
});

test("the classifiers' gradient equals finite differences", async () => {
  const choices = [
    { options: [[0, 1], [2], [1, 3]], gold: 2 },
    { options: [[], [0, 3]], gold: 0 },
  ];
  await expectGradient(choiceLoss(choices), Float32Array.of(0.3, -1, 2, 0.5));
});

test.each([undefined, 1])("the likelihoods of all of a chain's labellings sum to one (edgeCount %s)", (edgeCount) => {
  const { field, layout, examples, weights } = smallField("chain", "exact", edgeCount);
  const example = examples.find(({ labels }) => labels.length === 2);
  field.setWeights(weights);
  let total = 0;
  for (let pair = 0; pair < layout.labels ** 2; pair++) {
    const labels = Int32Array.of(pair % layout.labels, Math.floor(pair / layout.labels));
    total += Math.exp(-field.likelihood([{ ...example, labels }], weights.slice()).loss);
  }
  expect(total).toBeCloseTo(1, 5);
});

test("given identification labels the gold arguments and no other node", () => {
  const { field, examples, weights } = smallField("given-identification", "exact");
  field.setWeights(weights);
  for (const example of examples) {
    expect(field.decode(example, example.labels).labels.map(Boolean)).toEqual([...example.labels].map(Boolean));
  }
});

test("adjacent predicates are joined at the words that both select, and a middle one to both its neighbours", () => {
  const structure = new Structure(new Workspace(), { structure: "adjacent", inference: "trp", trp, labels: 3 });
  const chains = [
    [0, 1, 3],
    [0, 3, 5],
    [1, 5],
  ];
  const [{ graph }] = structure.components({ chains, features: new Int32Array() });
  const joined = (table) => graph.edges.filter(({ factor }) => factor === table).map(({ from, to }) => `${from}-${to}`);
  expect(structure.tables.tables.map(joined)).toEqual([
    ["0-1", "1-2", "3-4", "4-5", "6-7"],
    ["0-3", "2-4", "5-7"],
  ]);
});

test("an edge scores by the sum of its kind's weights and those of its features that have a table", () => {
  const edgeFeatures = ["transition\tbefore after", "transition\tbefore after\tnsubj^ obj^"];
  const structure = new Structure(new Workspace(), {
    structure: "chain",
    inference: "exact",
    trp,
    labels: 1,
    edgeFeatures,
  });
  structure.tables.setWeights(Float32Array.of(1, 10, 100));
  const weightOf = (...links) => {
    const observation = { chains: [[0, 1]], links: links.map(([side, path]) => ({ side, path })) };
    return structure.components(observation)[0].graph.edges[0].factor.weights[0];
  };
  expect(weightOf(["before", "nsubj^"], ["after", "obj^"])).toBe(111);
  expect(weightOf(["before", "nsubj^"], ["after", "obl^"])).toBe(11);
  expect(weightOf(["after", "iobj^"], ["after", "obj^"])).toBe(1);
});
