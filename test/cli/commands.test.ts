import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { jsonLines, PARSED, rolecast } from "./run.js";

const [GOLD, SYSTEM] = ["gold", "system"].map((name) => `test/fixtures/scorer-cases/${name}.conll09`);

test.each(createProgram().commands.map((command) => [command.name(), command]))(
  "%s has an example in its help",
  (name, command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples?:\n  rolecast ${name} `));
  },
);

test.each([
  [["--help"], 0, /^$/],
  [[], 2, /Usage: rolecast/],
  [["lable"], 2, /Did you mean label/],
  [["label", "--to", "xml"], 2, /Allowed choices are/],
  [["label", "--steps", "1.5"], 2, /whole number/],
  [["label", "--text", "Ada", "sold"], 2, /in quotes/],
  [["label", "--text", "Ada", "--runtime", "no-such-runtime"], 2, /cannot load --runtime/],
  [["label", "--text", "Ada", "--to", "tsv", "--dialect", "up1"], 2, /no dialects/],
  [["convert", PARSED], 2, /--to/],
  [["fetch", "ontonotes", "--out", "x"], 2, /ewt, ewt-spans, frames/],
  [["fetch", "ewt"], 2, /--out/],
  [["fetch", "en-dcrf", "--out", "test/fixtures/pipeline"], 1, /in use/],
  [["train", "bilstm", "--out", "x", "--set", "epochs"], 2, /path=value/],
  [["label", "no\u001b[2Jfile"], 1, /^rolecast: no\\x1b\[2Jfile: no such file/],
  [["convert", PARSED, "--to", "jsonl", "-o", "no/folder"], 1, /its folder does not exist/],
  [["convert", PARSED, "--to", "jsonl", "-o", `${PARSED}/x`], 1, /^rolecast: .*cannot write it/],
  [["score", GOLD, PARSED], 1, /parsed.conllu:\d+/],
])("rolecast %j exits with %i", (args, status, message) => {
  expect(rolecast(args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

test("score reads a system from standard input, and compare reports both", () => {
  const scores = JSON.parse(rolecast(["score", GOLD, "-", "--json"], { input: readFileSync(SYSTEM) }).stdout);
  const { a, b } = JSON.parse(rolecast(["compare", GOLD, SYSTEM, GOLD, "--json", "--samples", "100"]).stdout);
  expect(scores.labeled.f1).toBeLessThan(100);
  expect([a.labeled.f1, b.labeled.f1]).toEqual([scores.labeled.f1, 100]);
  expect(rolecast(["compare", GOLD, SYSTEM, GOLD, "--html", "--samples", "100"]).stdout).toMatch(/^<!doctype html>/i);
});

test("inspect prints the card, and a dynamic CRF's features", () => {
  const { stdout } = rolecast(["inspect", "en-dcrf", "--role", "ARGM-TMP", "--top", "2"]);
  expect(stdout).toMatch(/^en-dcrf@.*licence +CC BY-SA 4.0.*features of ARGM-TMP/s);
});

test("models lists the catalogue, and fetch writes a folder that loads", () => {
  const listed = JSON.parse(rolecast(["models", "--json"]).stdout);
  expect(listed.map(({ name }) => name)).toEqual(["en", "en-large", "multi", "en-bilstm", "en-dcrf"]);
  expect(listed[0]).toMatchObject({ ready: true, languages: ["en"], scores: { argumentF1: expect.any(Number) } });
  expect(rolecast(["models"]).stdout).toMatch(/^en: ready offline\n.*\n {2}\d+ MB; language: en\n/);

  const out = join(scratchFolder(), "copy");
  for (const _ of [1, 2]) expect(rolecast(["fetch", "en-dcrf", "--out", out]).status).toBe(0);
  const [copied, shipped] = [out, "en-dcrf"].map((model) => rolecast(["inspect", model, "--json"]).stdout);
  expect(JSON.parse(copied)).toEqual(JSON.parse(shipped));
});

test("convert gives a corpus of heads the phrases of its trees", () => {
  const { stdout: input } = rolecast(["label", "--model", "en-dcrf", PARSED]);
  const [{ verbs }] = jsonLines(rolecast(["convert", "--to", "allennlp"], { input }).stdout);
  expect(verbs[0].tags).toEqual(["B-ARG0", "B-V", "B-ARG1", "I-ARG1", "O"]);
});

test("train takes overrides, reports on standard error, and gives a model that label loads", () => {
  const cwd = scratchFolder();
  const { stdout: corpus } = rolecast(["label", "--model", "en-dcrf", PARSED]);
  writeFileSync(join(cwd, "corpus"), corpus.repeat(10));
  const flags = ["--train", "corpus", "--dev", "corpus", "--epochs", "20", "--set", "name=mine", "--set", "seed=4"];
  const { stdout, stderr, status } = rolecast(["train", "dcrf", ...flags, "--out", "model"], { cwd });
  expect([status, stdout, stderr]).toEqual([0, expect.stringMatching(/^mine@/), expect.stringMatching(/ 1: loss /)]);
  expect(JSON.parse(rolecast(["inspect", "model", "--json"], { cwd }).stdout).recipe.seed).toBe(4);
  expect(rolecast(["label", "--model", "model", PARSED], { cwd }).stdout).toBe(corpus);
});
