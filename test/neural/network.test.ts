import { expect, test } from "vitest";
import { Random } from "../../src/document/random.js";
import { crossEntropy } from "../../src/layers/loss.js";
import { Scope } from "../../src/layers/scope.js";
import { pairInputs, treePaths } from "../../src/neural/heads/pairs.js";
import { refine } from "../../src/neural/heads/refiner.js";
import { isRefiner } from "../../src/neural/model.js";
import { refinedSteps } from "../../src/neural/network.js";
import { LabellingPrograms } from "../../src/neural/programs.js";
import { logSoftmax } from "../../src/tensor/activations.js";
import { constant, input } from "../../src/tensor/tensor.js";
import { Objective, wholeNetwork } from "../../src/training/neural/objective.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { checkGradients, engine, evaluate, expectClose, newScope } from "../tensor/support.js";
import { shake, TRANSFORMER, tinyModel } from "./helpers.js";

// A word with two roles, two senses, two predicates and padding.
const [, , control, run, , shave] = toyCorpus(6);
const examples = [control, run, shave];
const withPhrases = examples.map(({ words, frames }) => ({
  words,
  frames: frames.map((frame) => ({ ...frame, phrases: [[0, 0]], happened: 0.8 })),
}));
const names = ({ weights }) => [...weights.tensors.keys()];
const baseObjective = (model) =>
  new Objective(model, [wholeNetwork(new Scope(model.weights, { training: true }), model).scores]);

test.each([
  ["a bilstm with highways", { lstm: { layers: 2 } }],
  ["a fine-tuned transformer", { architecture: "transformer" }],
  ["a mix of frozen layers", { architecture: "transformer", encoder: { frozenLayers: "all" } }],
])("the loss of %s has the right gradient for every parameter", async (_, settings) => {
  const model = await tinyModel(settings);
  const objective = baseObjective(model);
  shake(model);
  const checked = await checkGradients(objective.loss, model.weights, objective.batch(examples));
  expect(checked.sort()).toEqual(names(model).sort());
});

test("the pair layer, the boundary scorer and the happened head have the right gradient", async () => {
  const model = await tinyModel(TRANSFORMER);
  Object.assign(model.vocabulary, { boundaries: true, happened: ["VERB"] });
  const objective = baseObjective(model);
  shake(model);
  const batch = objective.batch(withPhrases);
  // It reads the tree through a stopped gradient, so differences hold for its own parameters only.
  const checked = await checkGradients(objective.loss, model.weights, batch, (name) =>
    /^(pairs|happened)\./.test(name),
  );
  expect(checked).toEqual(expect.arrayContaining(["pairs.boundaries.weight", "happened.hidden.weight"]));
});

test.each([{}, { tied: false }, { self: true }, { centred: true }])(
  "the refiner %j has the right gradient under noise",
  async (refiner) => {
    const model = await tinyModel({ refiner });
    const { states, scores } = wholeNetwork(new Scope(model.weights, { training: true, frozen: true }), model);
    const steps = refinedSteps(new Scope(model.weights, { training: true }), model, states, scores, 2, {
      roles: 1,
      senses: 2,
    });
    const objective = new Objective(model, steps);
    shake(model);
    const checked = await checkGradients(objective.loss, model.weights, objective.batch(examples), isRefiner);
    expect(checked.sort()).toEqual(names(model).filter(isRefiner).sort());
  },
);

test.each([{}, TRANSFORMER])("the training and the labelling graphs of %j agree", async (settings) => {
  const model = await tinyModel({ ...settings, dropout: 0, lstm: { recurrentDropout: 0 } });
  const scope = new Scope(model.weights, { training: true });
  const { states, scores } = wholeNetwork(scope, model);
  const last = refinedSteps(scope, model, states, scores, 2).at(-1);
  shake(model);
  const batch = new Objective(model, [last]).batch(examples);
  // Labelling would hold to the gold tree.
  for (const known of ["knownHeads", "knownRelations"]) batch.values[known]?.fill(-1);
  const trained = await evaluate([logSoftmax(last.roles), logSoftmax(last.senses)], model.weights, batch);

  const programs = new LabellingPrograms(engine, model);
  const values = await programs.runFrames((await programs.runWords(batch)).batch, 2, false);
  await programs.dispose();
  const { sentence, lengths } = batch.values;
  const { T } = batch.sizes;
  const isReal = (pair) => pair % T < lengths[sentence[Math.floor(pair / T)]];
  const real = (scores) => scores.filter((_, i) => isReal(Math.floor(i / model.vocabulary.roles.size)));
  expectClose(real(values.roles2), real(trained[0]), 1e-4);
  expectClose(values.senses2, trained[1], 2e-3);
});

test("the tree's paths from a predicate are those that walking the tree gives", async () => {
  const [T, random] = [9, new Random("tree")];
  const heads = Array.from({ length: T }, (_, word) => random.below(word));
  const tree = Float32Array.from({ length: T * T }, (_, cell) => Number(heads[Math.floor(cell / T)] === cell % T));
  const batch = pairInputs(
    { B: 1, T },
    heads.map((_, word) => ({ sentence: 0, word })),
  );
  const [paths] = await evaluate([treePaths(input("tree", ["B", "T", "T"]))], newScope().weights, {
    sizes: { ...batch.sizes, B: 1, T, P: T },
    values: { ...batch.values, tree },
  });
  const up = (word) => (word ? heads[word] : undefined);
  const isUnder = (word, top) => word !== undefined && (word === top || isUnder(up(word), top));
  const kinds = {
    0: (p, word) => up(p) === word,
    1: (p, word) => up(up(p)) === word,
    3: (p, word) => up(word) === p,
    5: (p, word) => p > 0 && up(word) === up(p),
    9: (p, word) => isUnder(p, word),
    10: (p, word) => isUnder(word, p),
    12: (p, word) =>
      heads.some((_, child) => up(child) === p && isUnder(word, child) && word > 0 && isUnder(word - 1, child)),
  };
  for (const [kind, holds] of Object.entries(kinds)) {
    const expected = heads.flatMap((_, p) => heads.map((_, word) => Number(holds(p, word))));
    expect([...paths.filter((_, i) => i % 16 === Number(kind))], kind).toEqual(expected);
  }
});

test.each([{}, { tied: false }, { self: true }, { centred: true }])(
  "a step of the refiner %j is equations 17 to 30",
  async (settings) => {
    const [T, r, M, S, D] = [3, 4, 2, 5, 6];
    const refiner = { size: D, tied: true, self: false, ...settings };
    const random = new Random("equations");
    const draw = (rows, columns) =>
      Array.from({ length: rows }, () => Array.from({ length: columns }, () => 2 * random.uniform() - 1));
    const [argument, [predicate, forSenses], inventory] = [draw(T, D), draw(2, D), draw(M, S)];
    const [baseRoles, lastRoles, [baseSenses, lastSenses]] = [draw(T, r), draw(T, r), draw(2, M)];
    const values = { sentence: Int32Array.of(0), mask: Float32Array.of(1, 1, 1) };
    const tensor = (rows, ...shape) => {
      const name = `given${Object.keys(values).length}`;
      values[name] = Float32Array.from(rows.flat());
      return input(name, shape);
    };
    const scope = newScope();
    const next = refine(
      scope,
      { recipe: { refiner } },
      [tensor(argument, "P", "T", D), tensor(predicate, "P", D), tensor(forSenses, "P", D)],
      tensor(inventory, "P", "M", S),
      { roles: tensor(baseRoles, "P", "T", r), senses: tensor(baseSenses, "P", "M") },
      { roles: tensor(lastRoles, "P", "T", r), senses: tensor(lastSenses, "P", "M") },
    );
    shake(scope);
    const [roles, senses] = await evaluate([next.roles, next.senses], scope.weights, {
      sizes: { B: 1, P: 1, T, M },
      values,
    });

    const softmax = (logits) => logits.map((x) => Math.exp(x) / logits.reduce((sum, y) => sum + Math.exp(y), 0));
    const plus = (...vectors) => vectors[0].map((_, i) => vectors.reduce((sum, vector) => sum + vector[i], 0));
    const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
    const rowsOf = (name) => {
      const { shape, data } = scope.weights.stored(name);
      return Array.from({ length: shape[0] }, (_, row) => [...data.subarray(row * D, (row + 1) * D)]);
    };
    const weighted = (rows, vector) => plus(...rows.map((row, i) => row.map((x) => x * vector[i])));
    const network = (name, own, context, structure) => {
      const told = Object.entries({ own, ...(!refiner.self && structure) });
      const hidden = plus(...context, ...told.map(([part, vector]) => weighted(rowsOf(`${name}.${part}`), vector)));
      const squashed = hidden.map((x) => (refiner.centred ? Math.tanh(x / 2) / 2 : 1 / (1 + Math.exp(-x))));
      return rowsOf(`${name}.${refiner.tied ? "own" : "output"}`).map((row) => dot(row, squashed));
    };
    const R = lastRoles.map(softmax);
    const sense = weighted(inventory, softmax(lastSenses));
    const expected = R.map((own, i) => {
      const others = plus(...R.filter((_, j) => j !== i)).slice(1);
      return plus(baseRoles[i], network("roles", own, [argument[i], predicate], { others, sense }));
    });
    const query = network("senses", sense, [forSenses], { mass: plus(...R).slice(1) });
    expectClose(roles, expected.flat());
    expectClose(
      senses,
      plus(
        baseSenses,
        inventory.map((row) => dot(row, query)),
      ),
    );
  },
);

test("the softmax-margin loss takes 1 from the gold logit, and skips padding", async () => {
  const logits = constant(Float32Array.of(2, 0, 5, 5), [2, 2]);
  const [loss] = await evaluate(
    [crossEntropy(logits, constant(Float32Array.of(1, 0, 0, 0), [2, 2]), true)],
    newScope().weights,
  );
  expectClose(loss, [Math.log(1 + Math.exp(-1))]);
});
