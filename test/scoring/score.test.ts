import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { toAnalysis } from "../../src/document/heads.js";
import { scoreAnalyses } from "../../src/scoring/conll09.js";
import { score } from "../../src/scoring/index.js";
import { rounded } from "../../src/scoring/scores.js";
import { fixture, read, write } from "../formats/helpers.js";
import { sentence } from "./helpers.js";

const scorerCase = (name) => readFileSync(new URL(`../fixtures/scorer-cases/${name}`, import.meta.url), "utf8");
const scored = (gold, system, metric = undefined) => score([sentence(gold)], [sentence(system)], { metric });
const counts = ({ right, system, gold }) => [right, system, gold];

test("conll09 gives the official scorer's figures", async () => {
  const { source: _, counts: official, ...figures } = JSON.parse(scorerCase("expected.json"));
  const [gold, system] = [await read(scorerCase("gold.conll09")), await read(scorerCase("system.conll09"))];
  const scores = await score(gold, system);
  expect(scores).toMatchObject({ ...figures, sentences: official.sentences });
  for (const kind of ["arguments", "predicates"]) {
    expect(counts(scores[kind])).toEqual([official.labeledRight[kind], official.system[kind], official.gold[kind]]);
  }
  const analyses = (entries) => entries.map(({ document }) => toAnalysis(document.sentences[0]));
  expect(scoreAnalyses(analyses(gold), analyses(system))).toEqual(scores);
});

test.each([
  ["go.01", "come.1", 100],
  ["go.b1", "go.B1", 0],
  ["a.b.01", "c.b.01", 0],
  ["go.01", "01", 100],
])("the senses %s and %s agree at %d", async (gold, system, accuracy) => {
  expect((await scored(`${gold}@0`, `${system}@0`)).senseAccuracy).toBe(accuracy);
});

test("an exact tie rounds to the even digit", () => {
  expect([3.125, 9.375, 15.625, 2.5, 66.666].map(rounded)).toEqual([3.12, 9.38, 15.62, 2.5, 66.67]);
});

test("roles and groups are counted apart", async () => {
  const scores = await scored(
    "x.1@0 arg0-agt@1 AA@2 argM-tmp@3 R-A0@4 C-V@5",
    "x.1@0 arg0-agt@1 argM-loc@3 R-A0@4 C-V@6",
  );
  expect(Object.values(scores.byGroup).map(counts)).toEqual([
    [1, 1, 2],
    [0, 1, 1],
    [1, 1, 1],
    [0, 1, 1],
  ]);
  expect(scores.byRole["argM-loc"]).toEqual({ precision: 0, recall: 0, f1: 0, right: 0, system: 1, gold: 0 });
});

test.each([
  ["A0@1 A0@2 A1@3 A1@4", [1, 0, 0]],
  ["arg1-tem@1 arg1-pat@2", [1, 0, 0]],
  ["ARG1@1 ARG1-DSP@2 ARG1-DSP@6 AM-TMP@3 AM-TMP@4 C-V@5", [0, 0, 0]],
  ["C-A1@1 A1@2", [0, 1, 0]],
  ["R-A1@1 A1@2 C-A1@3", [0, 0, 0]],
  ["R-A0@1 A1@2", [0, 0, 1]],
])("%s has the U, C and R violations %j", async (roles, [U, C, R]) => {
  const { violations } = await scored("x.1@0", `x.1@0 ${roles}`);
  expect(violations).toEqual({ system: { U, C, R }, gold: { U: 0, C: 0, R: 0 } });
});

test.each([
  ["strict", "buy.01@0 A0@1 AM-TMP@2", "sell.01@0 A0@1 AM-TMP@2", [1, 2, 2]],
  ["strict", "x.1@0 A1@1 C-A1@3", "x.1@0 A1@1 C-A1@3", [1, 1, 1]],
  ["strict", "x.1@0 A1@1 C-A1@3", "x.1@0 A1@1", [0, 1, 1]],
  ["strict", "x.1@0 A1@1 C-A1@3", "x.1@0 A1@2 C-A1@3", [0, 1, 1]],
  ["strict", "x.1@0 A0@1 R-A0@2", "x.1@0 A0@1 R-A0@2", [2, 2, 2]],
  ["strict", "x.1@0 A0@1 R-A0@2", "x.1@0 A0@3 R-A0@2", [0, 2, 2]],
  ["strict", "x.1@0 A0@1 C-A0@3", "x.1@0 C-A0@1 A0@3", [1, 1, 1]],
  ["strict", "x.1@0 A0@1 C-A0@3", "x.1@0 C-A0@1 C-A0@3", [1, 1, 1]],
  ["strict", "x.1@0 A0@1", "x.1@0 C-A0@1", [1, 1, 1]],
  ["strict", "x.1@0 A0@1 A0@2 C-A0@3", "x.1@0 A0@1 C-A0@3", [1, 1, 2]],
  ["strict", "x.1@0 A0@1 C-V@2", "x.1@0 A0@1", [1, 1, 1]],
  ["strict", "x.1@0 R-A0@2", "x.1@0 A0@1 R-A0@2", [0, 2, 1]],
  ["strict", "x.1@0 A0@1 R-A0@2 C-A0@4", "x.1@0 A0@1 R-A0@2", [1, 2, 2]],
  ["conll09", "x.1@0 A0@1 R-A0@2", "y.2@0 A0@3 R-A0@2", [1, 2, 2]],
  ["spans", "x.1@0 A0@1-2 A1@3-5", "y.2@0 A0@1-2 A1@4-5", [1, 2, 2]],
  ["spans", "x.1@0 A0@1-2 C-V@3", "x.1@0 A0@1-2", [1, 1, 1]],
  ["spans", "x.1@0 A1@1-2 C-A1@4-5", "x.1@0 A1@1-2 C-A1@4", [0, 1, 1]],
])("%s counts %s against %s as %j", async (metric, gold, system, expected) => {
  const scores = await scored(gold, system, metric);
  expect(counts(scores.arguments)).toEqual(expected);
  expect(scores.labeled.gold).toBe(expected[2] + (metric === "spans" ? 0 : 1));
});

test("spans also gives the figure that leaves out predicates which gold lacks", async () => {
  const [gold, system] = [sentence("x.1@0 A0@1-2", "y.1@3 A0@4"), sentence("x.1@0 A0@1-2 A1@4", "z.1@5 A0@6 A1@7")];
  const { labeled, onGoldPredicates } = await score([gold], [system], { metric: "spans" });
  expect([labeled, onGoldPredicates].map(counts)).toEqual([
    [1, 4, 2],
    [1, 2, 2],
  ]);
});

describe("files", () => {
  const gold = fixture("ewt.conllu");
  const blocks = gold.split(/(?<=\n\n)/);
  const against = async (system, truth = gold, metric = undefined) =>
    score(await read(truth, { file: "gold" }), await read(system, { file: "system" }), { metric });

  test("an unannotated sentence is in no score, whether or not the system has it", async () => {
    const guessed = gold
      .replace("0:root\t_\t\t", "0:root\t_\tturn.01\tV")
      .replace("2:nsubj\t_\t\t", "2:nsubj\t_\t_\tARG1");
    expect(guessed).toContain("turn.01");
    for (const system of [guessed, blocks.toSpliced(2, 1).join("")]) {
      expect(await against(system)).toMatchObject({ sentences: 3, labeled: { f1: 100 } });
    }
    expect(await against(guessed, blocks.toSpliced(2, 1).join(""))).toMatchObject({ sentences: 3, exactMatch: 100 });
  });

  test("CoNLL-2012 is scored by spans against JSON", async () => {
    const spans = fixture("propbank.gold_conll");
    const json = write(await read(spans), { format: "jsonl" });
    expect(await against(json, spans)).toMatchObject({ metric: "spans", labeled: { f1: 100, gold: 5 } });
    await expect(against(json, spans, "conll09")).rejects.toThrow(/^gold: .*use spans or strict/);
    await expect(against(gold, spans)).rejects.toThrow(/^system: this file marks heads alone/);
  });

  test.each([
    [
      gold.replace("2\tcafé", "2\ttea"),
      'system:14: the files do not line up: sentence 2 has "tea" at word 2, where gold (gold:14) has "café"',
    ],
    [gold.replace(/^3\t!.*\n/m, ""), /sentence 2 has the sentence's end at word 3/],
    [blocks.slice(0, 2).join(""), /^system: the system ends before sentence 4, "Geese woke up , ducks too" at gold:26/],
    [gold + blocks[1], /^system:36: gold ends before this sentence, "Fine café !"/],
  ])("that do not line up are refused at the first difference", async (system, message) => {
    await expect(against(system)).rejects.toThrow(message);
  });

  test("without roles are refused", async () => {
    const plain = write(await read(gold), { dialect: "plain" }).replace(/^# propbank.*\n/m, "");
    await expect(against(plain)).rejects.toThrow(/^system: the system has no predicates or roles/);
    await expect(against(gold, plain)).rejects.toThrow(/^gold: gold has no sentence annotated/);
  });
});
