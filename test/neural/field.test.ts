import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { load } from "../../src/index.js";
import { Scope } from "../../src/layers/scope.js";
import { EDGE_KINDS, fieldEdges, likelyArguments, RoleField } from "../../src/neural/heads/field.js";
import { train } from "../../src/training/index.js";
import { labelWith } from "../../src/training/neural/evaluate.js";
import { underOwnTrees } from "../../src/training/neural/fit-field.js";
import { wholeNetwork } from "../../src/training/neural/objective.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { seededNoise } from "../structures/noise.js";
import { engine } from "../tensor/support.js";
import { tinyRun } from "../training/helpers.js";
import { TRANSFORMER, tinyModel } from "./helpers.js";

const LABELS = 3;
const WORDS = [
  { text: "Ada", head: 1, relation: "nsubj" },
  { text: "hoped", head: null, relation: "root" },
  { text: "selling", head: 1, relation: "xcomp" },
  { text: "looms", head: 2, relation: "obj" },
];
const NONE = [1, 0, 0];
const logs = (...rows) => Float32Array.from(rows.flat(), (chance) => Math.log(chance + 1e-9));
/** Their nodes make a path, on which belief propagation is exact. */
const FRAMES = [
  { predicate: 1, roles: logs([0.1, 0.6, 0.3], NONE, [0.2, 0.3, 0.5], NONE) },
  { predicate: 2, roles: logs([0.5, 0.3, 0.2], NONE, NONE, [0.1, 0.2, 0.7]) },
];

function randomField() {
  const field = new RoleField([...EDGE_KINDS, "arguments\tbefore after"], LABELS, true);
  const weights = Float32Array.from(seededNoise(3)(field.tables.weightCount, 1));
  field.tables.setWeights(weights);
  return { field, weights, nodes: likelyArguments(FRAMES, LABELS) };
}

test("edges join one predicate's likely arguments, and one word under two predicates", () => {
  expect(fieldEdges(WORDS, likelyArguments(FRAMES, LABELS), true)).toEqual([
    { from: 0, to: 1, context: ["arguments", "before after", "child child", "nsubj xcomp"] },
    { from: 0, to: 2, context: ["predicates", "before before", "root its xcomp"] },
    { from: 2, to: 3, context: ["arguments", "before after", "far child", "nsubj obj"] },
  ]);
});

test("without the tree, edges see the same whether or not the words have heads", () => {
  const [nodes, headless] = [likelyArguments(FRAMES, LABELS), WORDS.map(({ text, relation }) => ({ text, relation }))];
  expect(fieldEdges(WORDS, nodes, false)).toEqual(fieldEdges(headless, nodes, false));
  expect(fieldEdges(WORDS, nodes, false)[2].context).toEqual(["arguments", "before after", "nsubj obj"]);
});

test("the marginals and the likelihood equal enumeration", () => {
  const { field, weights, nodes } = randomField();
  const cell = (table, a, b) => weights[table * 9 + a * 3 + b];
  const within = (a, b) => cell(0, a, b) + cell(2, a, b);
  const all = Array.from({ length: 81 }, (_, n) => [1, 3, 9, 27].map((unit) => Math.floor(n / unit) % 3));
  const masses = all.map((y) =>
    Math.exp(
      nodes.reduce((sum, { scores }, v) => sum + scores[y[v]], 0) +
        within(y[0], y[1]) +
        cell(1, y[0], y[2]) +
        within(y[2], y[3]),
    ),
  );
  const total = masses.reduce((a, b) => a + b);
  const joined = field.joined(WORDS, FRAMES);
  for (const [v, { frame, word }] of nodes.entries()) {
    for (let label = 0; label < LABELS; label++) {
      const marginal = masses.reduce((sum, mass, n) => sum + (all[n][v] === label ? mass / total : 0), 0);
      expect(Math.exp(joined[frame].roles[word * LABELS + label])).toBeCloseTo(marginal, 4);
    }
  }
  expect(field.loss(WORDS, nodes, all[50])).toBeCloseTo(-Math.log(masses[50] / total), 4);
});

test("the gradient equals finite differences", () => {
  const { field, weights, nodes } = randomField();
  const [gold, gradient] = [[1, 2, 1, 0], weights.slice()];
  const lossAt = (at) => {
    field.tables.setWeights(at);
    return field.loss(WORDS, nodes, gold);
  };
  lossAt(weights);
  field.tables.takeCounts(gradient);
  for (const [i, weight] of weights.entries())
    expect((lossAt(weights.with(i, weight + 0.02)) - lossAt(weights.with(i, weight - 0.02))) / 0.04).toBeCloseTo(
      gradient[i],
      3,
    );
});

test("a sentence without likely arguments keeps its scores", () => {
  const frames = [{ predicate: 1, roles: logs(NONE, NONE, NONE, NONE) }, { predicate: 2 }];
  expect(randomField().field.joined(WORDS, frames)).toEqual(frames);
});

describe.each([0, 2])("a field after %i refinement steps", (steps) => {
  test("lowers its loss, is a trace's last step, and leaves step 0 as the base alone", async () => {
    const [plain, joined] = [
      tinyRun({ refiner: { steps } }),
      tinyRun({ refiner: { steps }, field: { epochs: 3, noise: 2, edgeCount: 5 } }),
    ];
    await train(plain);
    await train(joined);
    const points = readFileSync(join(joined.out, "curves.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const losses = points.filter(({ stage }) => stage === "field").map(({ loss }) => loss);
    expect(losses[2]).toBeLessThan(losses[0]);

    const documents = [];
    for await (const { document } of readCorpusFile(join(plain.data, "corpus"))) documents.push(document);
    const [without, labeler] = [await load(plain.out), await load(joined.out)];
    const roles = ({ sentences }) =>
      sentences[0].frames.map((frame) => frame.arguments.map(({ role, head }) => role + head));
    for (const document of documents.slice(0, 5)) {
      const trace = await labeler.trace(document);
      expect(trace).toHaveLength(steps + 2);
      expect(trace.at(-1)).toEqual(await labeler.label(document));
      expect(roles(await labeler.label(document, { steps: 0 }))).toEqual(
        roles(await without.label(document, { steps: 0 })),
      );
    }
    await Promise.all([without.dispose(), labeler.dispose()]);
  });
});

test("a crowded sentence with many labels does not underflow: a field of zeros changes nothing", () => {
  const [labels, size] = [60, 8];
  const words = Array.from({ length: size }, () => ({ text: "word" }));
  const chances = Array.from({ length: labels }, (_, label) => (label === 1 ? 0.41 : 0.01));
  const frames = [0, 1, 2, 3, 4, 5, 6].map((predicate) => ({ predicate, roles: logs(...words.map(() => chances)) }));
  const field = new RoleField(EDGE_KINDS, labels, true);
  field.tables.setWeights(new Float32Array(field.tables.weightCount));
  const nodes = likelyArguments(frames, labels);
  const loss = field.loss(words, nodes, Array(nodes.length).fill(1));
  expect(loss).toBeCloseTo(-nodes.length * Math.log(0.41), 2);
  const gradient = new Float32Array(field.tables.weightCount);
  field.tables.takeCounts(gradient);
  const edges = (frames.length * size * (size - 1)) / 2;
  expect(gradient[labels + 1]).toBeCloseTo(edges * (0.41 ** 2 - 1), 2);
  expect(Math.exp(field.joined(words, frames)[3].roles[1])).toBeCloseTo(0.41, 4);
});

test("the field of a model that parses learns under the trees that the model will label with", async () => {
  const [gold, model] = [toyCorpus(6), await tinyModel({ ...TRANSFORMER, refiner: { steps: 0 } })];
  wholeNetwork(new Scope(model.weights, { training: true }), model);
  const heads = (sentences) => sentences.map(({ words }) => words.map(({ head }) => head));
  const examples = await underOwnTrees(engine, model, gold);
  expect(heads(examples)).toEqual(heads(await labelWith(engine, model, gold)));
  expect(heads(examples)).not.toEqual(heads(gold));
  expect(examples.map(({ frames }) => frames)).toEqual(gold.map(({ frames }) => frames));
  expect(await underOwnTrees(engine, await tinyModel(), gold)).toBe(gold);
});
