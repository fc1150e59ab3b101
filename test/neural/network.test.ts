import { expect, test } from "vitest";
import { Random } from "../../src/document/random.js";
import { crossEntropy } from "../../src/layers/loss.js";
import { Scope } from "../../src/layers/scope.js";
import { joinBatches, trainingBatch } from "../../src/neural/batches.js";
import { LabellingGraphs } from "../../src/neural/graphs.js";
import { isRefiner } from "../../src/neural/model.js";
import { baseLoss, baseNetwork, refinedLogits, refinementLoss } from "../../src/neural/objectives.js";
import { refine } from "../../src/neural/refiner.js";
import { logSoftmax } from "../../src/tensor/activations.js";
import { constant, input } from "../../src/tensor/tensor.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { checkGradients, engine, evaluate, expectClose, newScope } from "../tensor/support.js";
import { shake, TRANSFORMER, tinyModel } from "./helpers.js";

// A word with two roles, two senses, two predicates and padding.
const [, , control, run, , shave] = toyCorpus(6);
const examples = [control, run, shave];
const withPhrases = examples.map(({ words, frames }) => ({
  words,
  frames: frames.map((frame) => ({ ...frame, phrases: [[0, 0]] })),
}));
const names = ({ weights }) => [...weights.tensors.keys()];

test.each([
  ["a bilstm with highways", { lstm: { layers: 2 } }],
  ["a fine-tuned transformer", { architecture: "transformer" }],
  ["a mix of frozen layers", { architecture: "transformer", encoder: { frozenLayers: "all" } }],
])("the loss of %s has the right gradient for every parameter", async (_, settings) => {
  const model = await tinyModel(settings);
  const loss = baseLoss(model, baseNetwork(new Scope(model.weights, { training: true }), model));
  shake(model);
  const checked = await checkGradients(loss, model.weights, trainingBatch(model, examples));
  expect(checked.sort()).toEqual(names(model).sort());
});

test("the pair layer and the boundary scorer have the right gradient", async () => {
  const model = await tinyModel(TRANSFORMER);
  model.vocabulary.boundaries = true;
  const loss = baseLoss(model, baseNetwork(new Scope(model.weights, { training: true }), model));
  shake(model);
  const batch = trainingBatch(model, withPhrases);
  // It reads the tree through a stopped gradient, so differences hold for its own parameters only.
  const checked = await checkGradients(loss, model.weights, batch, (name) => name.startsWith("pairs."));
  expect(checked).toContain("pairs.boundaries.weight");
});

test.each([{}, { tied: false }, { self: true }])(
  "the refiner %j has the right gradient under noise",
  async (refiner) => {
    const model = await tinyModel({ refiner });
    const base = baseNetwork(new Scope(model.weights, { training: true, frozen: true }), model);
    const steps = refinedLogits(new Scope(model.weights, { training: true }), model, base, { roles: 1, senses: 2 });
    shake(model);
    const checked = await checkGradients(
      refinementLoss(steps),
      model.weights,
      trainingBatch(model, examples),
      isRefiner,
    );
    expect(checked.sort()).toEqual(names(model).filter(isRefiner).sort());
  },
);

test.each([{}, TRANSFORMER])("the training and the labelling graphs of %j agree", async (settings) => {
  const model = await tinyModel({ ...settings, dropout: 0, lstm: { recurrentDropout: 0 } });
  const scope = new Scope(model.weights, { training: true });
  const { roles, senses } = refinedLogits(scope, model, baseNetwork(scope, model)).at(-1);
  shake(model);
  let batch = trainingBatch(model, examples);
  const trained = await evaluate([logSoftmax(roles), logSoftmax(senses)], model.weights, batch);

  const graphs = await LabellingGraphs.compile(engine, model);
  for (const name of [...(model.pieces ? ["words"] : []), "base", "context"]) batch = await graphs.run(name, batch);
  batch = joinBatches(batch, { values: { baseRoles: batch.values.roleScores, baseSenses: batch.values.senseScores } });
  const { values } = await graphs.run("step", await graphs.run("step", batch));
  await graphs.dispose();
  const real = (scores) => scores.filter((_, i) => values.goldRoles[Math.floor(i / model.vocabulary.roles.size)] >= 0);
  expectClose(real(values.roleScores), real(trained[0]), 1e-4);
  expectClose(values.senseScores, trained[1], 2e-3);
});

test.each([{}, { tied: false }, { self: true }])("a step of the refiner %j is equations 17 to 30", async (settings) => {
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
    const squashed = hidden.map((x) => 1 / (1 + Math.exp(-x)));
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
});

test("the softmax-margin loss takes 1 from the gold logit, and skips padding", async () => {
  const logits = constant(Float32Array.of(2, 0, 5, 5), [2, 2]);
  const [loss] = await evaluate(
    [crossEntropy(logits, constant(Int32Array.of(0, -1), [2], "int32"), true)],
    newScope().weights,
  );
  expectClose(loss, [Math.log(1 + Math.exp(-1))]);
});
