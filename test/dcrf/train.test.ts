import { describe, expect, test } from "vitest";
// Worker threads load JavaScript, so the test of threads runs the build.
import { trainDcrf as trainBuilt } from "../../dist/training/dcrf/train.js";
import { loadDcrf } from "../../src/dcrf/analyser.js";
import { decodeSafetensors, encodeSafetensors } from "../../src/model/safetensors.js";
import { poseProblem } from "../../src/training/dcrf/problem.js";
import { splitExamples } from "../../src/training/dcrf/shards.js";
import { trainDcrf } from "../../src/training/dcrf/train.js";
import { bare, parsed, toyCorpus, toyJob } from "./helpers.js";

const QUICK = { classifiers: { iterations: 3 } };
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const notesOf = ({ events }) => events.flatMap(({ message }) => message ?? []).join("\n");

/** Everything that a run leaves: the model's files, and the checkpoint with its weights in full precision. */
async function outcome(job, train = trainDcrf) {
  const { files } = await train(job);
  return [...files.values(), job.saved.at(-1)].map(hex).join();
}

describe("training", () => {
  test.each([
    { structure: "maxent" },
    { structure: "chain" },
    { structure: "identification" },
    { structure: "identification", inference: "trp", selection: "family" },
    { structure: "adjacent", selection: "none" },
    { structure: "identification", edgeCount: 5 },
    { structure: "adjacent", edgeCount: 5 },
  ])("%j learns the toy corpus, and its saved model finds whole frames", async (settings) => {
    const job = toyJob(settings);
    const model = await trainDcrf(job);
    expect(model.roles).toEqual(["ARG0", "ARG1", "ARGM-TMP"]);
    expect(model.scores).toMatchObject({ argumentF1: 100, senseAccuracy: 100, predicateDetectionF1: 100 });
    const analyses = await loadDcrf(model).analyse(job.dev.map(({ words }) => ({ words })));
    expect(analyses.map(({ frames }) => bare(frames))).toEqual(job.dev.map(({ frames }) => frames));
  });

  test("given identification is scored on dev, and refuses to label", async () => {
    const job = toyJob({ ...QUICK, structure: "given-identification" });
    const model = await trainDcrf(job);
    expect(notesOf(job)).toContain("identification: precision 100, recall 100");
    await expect(loadDcrf(model).analyse(job.dev)).rejects.toThrow(/gold argument identification/);
  });

  test("an argument that selection drops lowers recall", async () => {
    const [{ words, frames }] = toyCorpus(1);
    const dev = [{ words, frames: [{ ...frames[0], arguments: [...frames[0].arguments, { role: "ARG1", head: 5 }] }] }];
    const job = toyJob(QUICK, { dev });
    await trainDcrf(job);
    expect(notesOf(job)).toContain("all arguments: precision 100, recall 75,");
  });

  test("counts the TRP runs that did not converge, and measures TRP against exact inference", async () => {
    const job = toyJob({ ...QUICK, inference: "trp", trp: { iterations: 1 }, epochs: 2 });
    await trainDcrf(job);
    expect(notesOf(job)).toMatch(/sum-product TRP did not converge in (\d+) of \1 runs/);
    expect(notesOf(job)).toContain("max-product TRP did not converge in 14 of 14");
    expect(notesOf(job)).toMatch(/exact inference labels \d+ of \d+/);
  });

  test("a corpus without trees is refused before training", async () => {
    const train = toyCorpus(70).map(({ words, frames }) => ({ words: words.map(({ text }) => ({ text })), frames }));
    const job = toyJob({}, { train, dev: [] });
    await expect(trainDcrf(job)).rejects.toThrow(/has no dependency trees/);
    expect(job.events).toEqual([]);
  });

  test("an unknown roleset is as sure as such guesses were right for lemmas seen once", async () => {
    const once = (verb, roleset) => ({
      words: parsed(`${verb}/VB/0/root`),
      frames: [{ predicate: 0, roleset, arguments: [] }],
    });
    const train = [...toyCorpus(70), once("dig", "dig.01"), once("hop", "hop.01"), once("bore", "bear.01")];
    const labeller = loadDcrf(await trainDcrf(toyJob({ ...QUICK, epochs: 1 }, { train })));
    const [{ frames }] = await labeller.analyse([{ words: parsed("flimp/VB/0/root"), predicates: [0] }]);
    expect(frames[0]).toMatchObject({ roleset: "flimp.01", unknown: true, confidence: (2 + 1) / (3 + 2) });
  });

  test("takes any label set, however large", async () => {
    const [{ words }] = toyCorpus(1);
    const train = Array.from({ length: 300 }, (_, n) => ({
      words: words.with(0, { ...words[0], text: `w${n}`, lemma: `w${n}` }),
      frames: [{ predicate: 1, roleset: "v-w1f1", arguments: [{ role: `役割${n}`, head: 0 }] }],
    }));
    const model = await trainDcrf(toyJob({ ...QUICK, structure: "maxent" }, { train, dev: [] }));
    const [{ frames }] = await loadDcrf(model).analyse([{ words: train[299].words, predicates: [1] }]);
    expect(bare(frames)).toEqual(train[299].frames);
  });

  test("refuses a corpus with no argument, or a broken tree, by name", async () => {
    const [first, second] = toyCorpus(2);
    const refusal = (train) => trainDcrf(toyJob({}, { train })).catch(({ code, message }) => `${code}: ${message}`);
    expect(await refusal([{ ...first, frames: [] }])).toMatch(/^invalid-corpus: .*no arguments/);
    const cyclic = { ...second, words: second.words.with(3, { ...second.words[3], head: 1 }) };
    expect(await refusal([first, cyclic])).toMatch(/^invalid-corpus: in sentence 2 of train, .*cycle/);
  });

  test("an estimate comes before any progress, and the loss falls", async () => {
    const job = toyJob({ ...QUICK, epochs: 5 });
    await trainDcrf(job);
    const [first, ...later] = job.events.filter(({ type }) => type !== "note");
    expect(first.type).toBe("estimate");
    expect(first.seconds).toBeGreaterThan(0);
    const losses = later.flatMap(({ loss }) => loss ?? []);
    expect(losses).toHaveLength(5);
    expect(losses).toEqual(losses.toSorted((a, b) => b - a));
  });

  test("any number of threads gives the same bits", async () => {
    const job = (threads) => toyJob({ ...QUICK, features: "paper", epochs: 4 }, { train: toyCorpus(5000), threads });
    expect(splitExamples(poseProblem(job(1)).examples)).toHaveLength(4);
    const alone = await outcome(job(1), trainBuilt);
    for (const threads of [2, 3]) expect(await outcome(job(threads), trainBuilt)).toBe(alone);
  });
});

describe("checkpoints", () => {
  const settings = { ...QUICK, features: "paper", inference: "trp", epochs: 9, checkpointEvery: 1 };

  test("whichever checkpoint a killed run leaves, the resumed run ends with the same bits", async () => {
    const unbroken = toyJob(settings);
    const expected = await outcome(unbroken);
    expect(unbroken.saved).toHaveLength(9);
    for (const from of unbroken.saved) expect(await outcome(toyJob(settings, { from }))).toBe(expected);
  });

  test("a cancelled run saves the iteration that it reached", async () => {
    const controller = new AbortController();
    const report = ({ epoch }) => epoch === 3 && controller.abort();
    const job = toyJob({ ...settings, checkpointEvery: 10 }, { signal: controller.signal, report });
    await expect(trainDcrf(job)).rejects.toMatchObject({ code: "aborted" });
    expect((await job.checkpoints.load()).metadata.iteration).toBe("3");
    expect(await outcome(toyJob(settings, { from: job.saved[0] }))).toBe(await outcome(toyJob(settings)));
  });

  test("a loss that is not finite stops the run and keeps the last checkpoint", async () => {
    const early = toyJob({ ...settings, epochs: 2 });
    await trainDcrf(early);
    const from = early.saved.at(-1);
    const job = toyJob({ ...settings, variance: Number.MIN_VALUE }, { from });
    await expect(trainDcrf(job)).rejects.toMatchObject({ code: "training-diverged" });
    expect(job.saved).toEqual([from]);
  });

  test("one of another corpus, or a damaged one, is refused", async () => {
    const job = toyJob({ ...settings, epochs: 2 });
    await trainDcrf(job);
    const other = toyJob(settings, { from: job.saved[1], train: toyCorpus(20) });
    await expect(trainDcrf(other)).rejects.toThrow(/another corpus or recipe/);
    const checkpoint = decodeSafetensors(job.saved[1], "checkpoint");
    checkpoint.tensors.delete("step.1");
    await expect(trainDcrf(toyJob(settings, { from: encodeSafetensors(checkpoint) }))).rejects.toThrow(/step\.1/);
  });
});
