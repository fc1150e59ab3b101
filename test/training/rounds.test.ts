import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { load } from "../../src/index.js";
import { decodeModel } from "../../src/neural/model.js";
import { openReadyModel } from "../../src/pipeline/load/ready-model-node.js";
import { mostDoubtful } from "../../src/training/data/doubt.js";
import { readParagraphs, textSource } from "../../src/training/data/plain-text.js";
import { train } from "../../src/training/index.js";
import { overridden, readSettings } from "../../src/training/recipes.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { localHub } from "../io/hub-server.js";
import { TRANSFORMER } from "../neural/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { framesOf, passes, tinyRun } from "./helpers.js";

const QUICK = { ...TRANSFORMER, epochs: 1, refiner: { steps: 0 } };
const textOf = ({ words }) => words.map(({ text }) => text).join(" ");
const unitsOf = (folder) => JSON.parse(readFileSync(join(folder, "vocabulary.json"), "utf8")).encoder.intermediate;

test("a second round goes on from the first, with narrower blocks and on the text that the first doubts", async () => {
  const run = tinyRun({ ...QUICK, ...passes(30) });
  const first = join(run.out, "first-round");
  run.recipe.secondRound = {
    teacher: first,
    tuning: { feedForward: 5 },
    sources: { text: { kind: "text", path: "notes.txt", doubtful: 0.5 } },
    // So slow that what the model knows comes from the first round.
    adam: { rate: 1e-6 },
    encoder: { rate: 1e-6 },
    epochs: 1,
    refiner: { steps: 2, epochs: 1, byDefault: false },
  };
  writeFileSync(join(run.data, "notes.txt"), toyCorpus(84).map(textOf).join("\n"));
  const card = await train(run);
  expect(card.recipe.encoder.rate).toBe(1e-6);
  expect(unitsOf(run.out)).toBe(5);
  expect(unitsOf(first)).toBeGreaterThan(5);

  const [labeler, text] = [await load(run.out), textOf(toyCorpus(1)[0])];
  expect(framesOf(await labeler.label(text))).toEqual(framesOf(await (await load(first)).label(text)));
  expect(await labeler.trace(text)).toHaveLength(1);
  const steps = await labeler.trace(text, { steps: 2 });
  expect(steps).toHaveLength(3);
  expect(framesOf(await labeler.label(text))).toEqual(framesOf(steps[0]));

  await expect(train(run)).rejects.toThrow(/go on with --resume/);
  const written = statSync(join(first, "manifest.json")).mtimeMs;
  expect((await train({ ...run, resume: true })).files).toEqual(card.files);
  expect(statSync(join(first, "manifest.json")).mtimeMs).toBe(written);
});

test.each([
  ["the whole encoder", {}, {}],
  ["a new adapter", { encoder: { adapter: 2, rate: 0.01 } }, {}],
  ["the same adapter", { encoder: { adapter: 2, rate: 0.01 } }, { "encoder.model": "maker/tiny" }],
])("a blended round of %s ends between its start and what it would have learnt", async (_, settings, overrides) => {
  await localHub();
  const weightsAfter = async (tuning) => {
    const run = tinyRun({
      ...QUICK,
      ...settings,
      quantize: "none",
      secondRound: { tuning: { learns: "all", rehearses: false, sameAdapter: true, ...tuning } },
    });
    await train({ ...run, overrides });
    const read = async (folder) => decodeModel(await openReadyModel(folder)).weights.floats("encoder.0.narrow.weight");
    return { start: await read(join(run.out, "first-round")), end: await read(run.out) };
  };
  const [plain, blended] = [await weightsAfter({}), await weightsAfter({ blend: 0.25 })];
  const distance = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));
  const wanted = plain.end.map((value, at) => 0.75 * value + 0.25 * plain.start[at]);
  expect(distance(blended.end, wanted)).toBeLessThan(0.1 * distance(plain.end, wanted));
});

test("a run that began with one round goes on with one", async () => {
  const run = tinyRun(QUICK);
  const { files } = await train(run);
  const again = await train({ ...run, recipe: { ...run.recipe, secondRound: { epochs: 3 } }, resume: true });
  expect(again.files).toEqual(files);
  expect(existsSync(join(run.out, "first-round"))).toBe(false);
});

test("a null in a second round outlasts extends and overrides", async () => {
  const settings = await readSettings({ extends: "en", secondRound: { sources: { documents: null } } });
  expect(overridden(settings, { "secondRound.teacher": null }).secondRound).toMatchObject({
    entities: null,
    teacher: null,
    sources: { documents: null },
  });
});

test.each([
  [{ epoch: 2 }, /no setting epoch/],
  [{ sources: { text: { kind: "text", path: "missing" } } }, /does not exist/],
])("a fault in the second round is refused before the first", async (secondRound, message) => {
  const run = tinyRun({ ...QUICK, secondRound });
  await expect(train(run)).rejects.toThrow(message);
  expect(existsSync(run.out)).toBe(false);
});

test("the most doubtful sentences are kept, up to their share of the words", () => {
  const sentence = (length, ...confidences) => ({
    words: Array.from({ length }, () => ({ text: "a" })),
    frames: [{ confidence: 1, arguments: confidences.map((confidence) => ({ confidence })) }],
  });
  const all = [sentence(10, 0.99), sentence(10, 0.5, 0.6), sentence(30, 0.5, 0.6), sentence(10, 0.6), sentence(20)];
  expect(mostDoubtful(all, 0.1)).toEqual([1]);
  expect(mostDoubtful(all, 0.6)).toEqual([1, 2, 3]);
});

test("text after skipped words is other text", async () => {
  const file = join(scratchFolder(), "notes.txt");
  writeFileSync(file, Array.from({ length: 40 }, (_, at) => `note ${1000 + at}.`).join("\n"));
  const teacher = { teach: async (_, content) => content.split("\n") };
  const drawn = async (skip) =>
    (await textSource({ skip, words: 40 }, file, teacher)).draw({ stage: "base", epoch: 1, words: 40 });
  const [early, late] = [await drawn(0), await drawn(40)];
  expect([early.length, new Set([...early, ...late]).size]).toEqual([20, 40]);
});

test("documents in JSON lines are text too", async () => {
  const folder = join(scratchFolder(), "texts");
  mkdirSync(folder);
  writeFileSync(join(folder, "a.jsonl"), '\uFEFF{"id": 1, "text": "One.\\n\\nTwo."}\r\n{"text": "Three."}\r\n');
  writeFileSync(join(folder, "b.txt"), "Four.\n");
  expect(await readParagraphs(folder)).toEqual(["One.", "Two.", "Three.", "Four."]);
});
