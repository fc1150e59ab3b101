import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { loadDcrf } from "../../src/dcrf/analyser.js";
import { toAnalysis } from "../../src/document/heads.js";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { openModel } from "../../src/model/files.js";
import { modelSource } from "../../src/pipeline/load/find-model-node.js";
import { scoreAnalyses } from "../../src/scoring/conll09.js";
import { dataPath } from "../../src/training/data/corpora.js";
import { train } from "../../src/training/index.js";
import { bare } from "./helpers.js";

const data = "test/fixtures/release-1/dcrf";
const recipe = join(data, "recipe.json");
const scratch = mkdtempSync(join(tmpdir(), "rolecast-dcrf-"));
afterAll(() => rmSync(scratch, { recursive: true }));

async function readGold(file) {
  const gold = [];
  for await (const { annotated, document } of readCorpusFile(file)) {
    if (annotated) gold.push(...document.sentences.map(toAnalysis));
  }
  return gold;
}

const open = (folder) => openModel(modelSource(folder));

describe("what release 1 wrote", () => {
  test.each([join(data, "model"), "models/en-dcrf"])("%s labels the fixture's sentences", async (folder) => {
    const gold = await readGold(join(data, "corpus.conllu"));
    const analyses = await loadDcrf(await open(folder)).analyse(gold.map(({ words }) => ({ words })));
    expect(bare(analyses[0].frames)).toEqual([expect.objectContaining({ arguments: gold[0].frames[0].arguments })]);
    expect(bare(analyses[2].frames)).toEqual(gold[2].frames);
  });

  test("its recipe trains, and its checkpoint goes on to the weights of an unbroken run", async () => {
    const [unbroken, resumed] = [join(scratch, "unbroken"), join(scratch, "resumed")];
    cpSync(join(data, "model"), resumed, { recursive: true });
    const epochs = [];
    const onEvent = (event) => event.type === "epoch" && epochs.push(event.epoch);
    const { files } = await train({ recipe, data, out: resumed, epochs: 6, resume: true, onEvent });
    expect(epochs).toEqual([4, 5, 6]);
    expect(files).toEqual((await train({ recipe, data, out: unbroken, epochs: 6 })).files);
  });
});

test("a process that is killed again and again ends with the weights of an unbroken one", async () => {
  const out = join(scratch, "killed");
  for (const iteration of [1, 4, 8]) {
    const command = ["dist/cli/main.js", "train", recipe, "--data", data, "--out", out, "--epochs", "12", "--resume"];
    const child = spawn(process.execPath, command, { stdio: ["ignore", "ignore", "pipe"] });
    child.stderr.on("data", (text) => String(text).includes(`roles ${iteration}:`) && child.kill("SIGKILL"));
    const [status, signal] = await once(child, "close");
    // On a busy machine the run may end before the signal comes.
    expect(signal ?? status).toBeOneOf(["SIGKILL", 0]);
  }
  const { files } = await train({ recipe, data, out, epochs: 12, resume: true });
  expect(files).toEqual((await train({ recipe, data, out: join(scratch, "whole"), epochs: 12 })).files);
});

describe("en-dcrf", () => {
  const corpora = process.env.ROLECAST_DATA;

  test("is under 10 MB, and takes its syntax from en", async () => {
    const { manifest } = await open("models/en-dcrf");
    expect(Object.values(manifest.files).reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(10e6);
    expect(manifest).toMatchObject({ parser: "en", licence: "CC BY-SA 4.0" });
  });

  test("scores on dev what its card says", async ({ skip }) => {
    skip(!corpora, "ROLECAST_DATA is not set");
    const model = await open("models/en-dcrf");
    const gold = await readGold(dataPath(corpora, "en-ewt/en_ewt-up-dev.conllu"));
    const tasks = gold.map(({ words, frames }) => ({ words, predicates: frames.map(({ predicate }) => predicate) }));
    const { f1 } = scoreAnalyses(gold, await loadDcrf(model).analyse(tasks)).arguments;
    expect(f1).toBeCloseTo(model.manifest.scores.argumentF1, 1);
  });
});
