import { describe, expect, test } from "vitest";
import { decodeSafetensors } from "../../src/model/safetensors.js";
import { loadNeural } from "../../src/neural/analyser.js";
import { decodeCheckpoint } from "../../src/training/neural/checkpoint.js";
import { relabel } from "../../src/training/neural/evaluate.js";
import { trainNeural } from "../../src/training/neural/train.js";
import { bare, toyCorpus } from "../dcrf/helpers.js";
import { engine } from "../tensor/support.js";
import { TRANSFORMER, tinyJob } from "./helpers.js";

/** Optimising a tiny graph takes longer than all its runs. The tests of `train` use the usual engine. */
const create = (bytes, options) =>
  engine.runtime.InferenceSession.create(bytes, { ...options, graphOptimizationLevel: "disabled" });
const unoptimised = { ...engine, runtime: { Tensor: engine.runtime.Tensor, InferenceSession: { create } } };

async function trained(settings, parts, stage) {
  const { job, sources } = await tinyJob(settings, parts);
  const result = await trainNeural(job, unoptimised, sources, stage);
  return { ...job, ...result, manifest: { recipe: job.recipe } };
}

const weightsOf = ({ files }) => Buffer.from(files.get("weights.safetensors"));
const gold = toyCorpus(14);

test("a bilstm learns the toy corpus, and its stored files label it", async () => {
  const model = await trained({ epochs: 30 });
  expect(model.scores).toMatchObject({ argumentF1: 100, senseAccuracy: 100 });
  const labeller = await loadNeural(model, engine);
  for (const steps of [0, 2, 5]) {
    const found = await relabel(labeller, gold, { steps });
    expect(found.map(({ frames }) => bare(frames))).toEqual(gold.map(({ frames }) => frames));
  }
});

test("an int8 transformer learns syntax, predicates and roles, and labels a sentence alike in any batch", async () => {
  // The last layer of the role scorer is large enough to be quantised.
  const sizes = { scorer: { pairs: 6, role: 112 }, lstm: { hidden: 24 }, adam: { rate: 0.01 } };
  const model = await trained(
    { ...TRANSFORMER, ...sizes, epochs: 50, patience: 50, quantize: "linear" },
    { dev: toyCorpus(70) },
  );
  expect(decodeSafetensors(weightsOf(model), "").tensors.get("role.biaffine.weight").dtype).toBe("I8");
  for (const name of ["argumentF1", "labeledAttachment", "tagAccuracy"]) expect(model.scores[name]).toBeGreaterThan(95);
  const labeller = await loadNeural(model, engine);
  const tasks = gold.map(({ words }) => ({ words: words.map(({ text }) => ({ text })) }));
  const together = await labeller.analyse(tasks);
  expect(bare(together[0].frames)).toEqual(gold[0].frames);
  for (const [index, task] of tasks.entries()) {
    expect(bare((await labeller.analyse([task]))[0].frames)).toEqual(bare(together[index].frames));
  }
});

describe.each([{}, { ...TRANSFORMER, quantize: "linear" }])("checkpoints of %j", (settings) => {
  test("whichever one a killed run leaves, the resumed run ends with the same bits", async () => {
    const unbroken = await trained(settings);
    expect(unbroken.saved).toHaveLength(5);
    for (const from of unbroken.saved)
      expect(weightsOf(await trained(settings, { from })).equals(weightsOf(unbroken))).toBe(true);
  });

  test("the two stages run apart give the same bits as together, and another seed others", async () => {
    const base = await trained(settings, {}, "base");
    const apart = weightsOf(await trained(settings, { from: base.saved.at(-1) }, "refine"));
    expect(apart.equals(weightsOf(await trained(settings)))).toBe(true);
    expect(apart.equals(weightsOf(await trained({ ...settings, seed: 2 })))).toBe(false);
  });
});

test("training stops when dev stops rising, and keeps the best epoch", async () => {
  const { events, saved } = await trained({ epochs: 60, patience: 2 }, {}, "base");
  const scores = events.filter(({ type }) => type === "epoch").map(({ dev }) => dev.labeledF1);
  const best = scores.indexOf(Math.max(...scores));
  expect(scores).toHaveLength(best + 3);
  const [atBest, last] = [saved[best], saved.at(-1)].map((bytes) => decodeCheckpoint(decodeSafetensors(bytes, "")));
  expect(last.weights).toEqual(atBest.weights);
});

test("a loss that is not finite stops the run and keeps the last checkpoint", async () => {
  const from = (await trained({}, {}, "base")).saved[0];
  const { job, sources } = await tinyJob({ adam: { rate: 1e38 } }, { from });
  const message = expect.stringContaining("the checkpoint of epoch 1 is kept");
  await expect(trainNeural(job, engine, sources)).rejects.toMatchObject({ code: "training-diverged", message });
  expect(job.saved).toEqual([from]);
});

test("a model without a refiner refuses steps, and the refine stage needs a base", async () => {
  const labeller = await loadNeural(await trained({ refiner: { steps: 0 } }), engine);
  await expect(relabel(labeller, gold, { steps: 1 })).rejects.toThrow(/has no refiner/);
  await expect(trained({}, {}, "refine")).rejects.toThrow(/needs a finished base stage/);
});
