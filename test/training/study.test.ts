import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runStudy, train } from "../../src/training/index.js";
import { readStudy } from "../../src/training/study/file.js";
import { meanAndSpread, speedTable } from "../../src/training/study/table.js";
import { rolecast } from "../cli/run.js";
import { TRANSFORMER } from "../neural/helpers.js";
import { releaseFolder, tinyRun } from "./helpers.js";

const ROWS = [
  { name: "factorized", steps: 0, seeds: [1, 2] },
  { name: "full", seeds: [1, 2] },
  { name: "full, hard decoder", uniqueCoreRoles: true },
  { name: "self", overrides: { "refiner.self": true } },
  { name: "CRF", recipe: { architecture: "dcrf", epochs: 3, corpus: { train: "corpus", dev: "corpus" } } },
  { name: "held out", overrides: { "corpus.holdOut": "odd" }, only: "odd", steps: 0 },
];

function tinyStudy(rows = ROWS) {
  const { recipe, ...options } = tinyRun();
  return { ...options, study: { recipe, rows, test: "corpus" } };
}

test("a study shares each base among its refiners, goes on after a stop, and scores as train and score do", async () => {
  const options = tinyStudy();
  const [controller, epochs] = [new AbortController(), []];
  const onEvent = ({ type, stage }) => type === "epoch" && epochs.push(stage) === 5 && controller.abort();
  await expect(runStudy({ ...options, onEvent, signal: controller.signal })).rejects.toMatchObject({ code: "aborted" });
  expect(readFileSync(join(options.out, "table.md"), "utf8")).toMatch(/factorized +\| +2 \|/);
  const table = await runStudy({ ...options, onEvent });
  const count = (stage) => epochs.filter((name) => name === stage).length;
  expect([count("base"), count("refine")]).toEqual([3 * 2, 3 * 2]);
  expect(await runStudy({ ...options, onEvent })).toBe(table);
  expect(readFileSync(join(options.out, "speed.md"), "utf8")).toMatch(/factorized +\| +\d+ \|/);
  expect([count("base"), count("refine")]).toEqual([3 * 2, 3 * 2]);
  expect(table.match(/^\| (dev|test)[^|]*/gm).map((cell) => cell.slice(2).trim())).toEqual([
    "dev",
    "test",
    "dev, odd",
    "test, odd",
  ]);

  const { measurements } = JSON.parse(readFileSync(join(options.out, "results.json"), "utf8"));
  const measured = (name) => measurements.find(({ row, part }) => row === name && part === "test");
  const alone = await train({ ...options, recipe: options.study.recipe, out: join(options.data, "alone") });
  expect(measured("full").scores.arguments.f1).toBe(alone.scores.argumentF1);
  expect(measured("full").gain.difference).toBeCloseTo(alone.scores.argumentF1 - alone.scores.unrefinedArgumentF1, 1);
  expect(measured("full, hard decoder").scores.violations.system.U).toBe(0);
  expect(measured("held out").scores.sentences).toBe(21);
  const scored = rolecast([
    "score",
    join(options.data, "corpus"),
    join(options.out, "labelled/self-1-test.jsonl"),
    "--json",
  ]);
  expect(JSON.parse(scored.stdout)).toEqual(measured("self").scores);
});

test("with wordsAlone, a study scores as the card of a model that parses does", async () => {
  const { recipe, ...options } = tinyRun({ ...TRANSFORMER, epochs: 1 });
  await runStudy({ ...options, study: { recipe, wordsAlone: true, rows: [{ name: "base", steps: 0 }] } });
  const read = (...path) => JSON.parse(readFileSync(join(options.out, ...path), "utf8"));
  const { scores } = read("models", readdirSync(join(options.out, "models"))[0], "manifest.json");
  expect(read("results.json").measurements[0].scores.arguments.f1).toBe(scores.argumentF1);
  const tagsIn = (file) =>
    readFileSync(join(options.out, "labelled", file), "utf8").match(/"(relation|xpos)":"[^"]*"/g);
  const own = tagsIn("base-1-dev.jsonl");
  await runStudy({ ...options, study: { recipe, rows: [{ name: "base", steps: 0 }] } });
  expect(tagsIn("base-1-dev.jsonl")).not.toEqual(own);
});

test("a row learns from an earlier row's model, and a study with a test corpus needs no dev", async () => {
  const { recipe, ...options } = tinyRun({ ...TRANSFORMER, epochs: 1, refiner: { steps: 0 } });
  writeFileSync(join(options.data, "notes.txt"), "Bo painted the fence. Mira mended the net.");
  const pupil = {
    name: "pupil",
    taughtBy: "first",
    overrides: { "sources.text": { kind: "text", path: "notes.txt" } },
  };
  const study = { recipe, overrides: { "corpus.dev": null }, test: "corpus", rows: [{ name: "first" }, pupil] };
  expect((await runStudy({ ...options, study })).match(/^\| (dev|test)\b/gm)).toEqual(["| test"]);
  const folders = readdirSync(join(options.out, "models")).map((name) => join(options.out, "models", name));
  const teachers = folders.map((folder) => JSON.parse(readFileSync(join(folder, "manifest.json"))).recipe.teacher);
  expect(teachers.filter(Boolean)).toEqual([folders[teachers.indexOf(undefined)]]);
});

test.each([
  [[{ name: "a" }, { name: "b", overrides: { "refiner.slef": true } }], /row "b".*no setting refiner\.slef/],
  [[{ name: "a", step: 0 }], /no setting rows\.0\.step/],
  [[{ name: "a b" }, { name: "A, b" }], /two rows have one name/],
  [[{ name: "a", taughtBy: "b" }, { name: "b" }], /row "a" needs an earlier row "b"/],
  [[{ name: "../a" }], /rows\.0\.name is wrong/],
])("the rows %j are refused before any training", async (rows, message) => {
  const options = tinyStudy(rows);
  await expect(runStudy(options)).rejects.toThrow(message);
  expect(readdirSync(options.data)).toEqual(["corpus"]);
});

test.each(readdirSync("recipes/studies"))("the shipped study %s is valid", async (file) => {
  const { rows } = await readStudy(file.replace(".json", ""));
  expect(rows[0].name).toBe(
    { lyu: "factorized", frazee: "chain", student: "both BiLSTMs", teacher: "ten layers" }[file.split(/[-.]/)[0]],
  );
});

test("a row's name may hold combining marks", async () => {
  const { rows } = await readStudy({ recipe: "small", rows: [{ name: "cafe\u0301" }, { name: "हिन्दी" }] });
  expect(rows.map(({ name }) => name)).toEqual(["cafe\u0301", "हिन्दी"]);
});

test("the spread is the sample standard deviation", () => {
  expect([meanAndSpread([1, 2, 6]), meanAndSpread([2])]).toEqual(["3.00 ± 2.65", "2.00"]);
});

test("a field stands on the base and the refiner that other rows have trained", async () => {
  const field = { epochs: 1 };
  const options = tinyStudy([
    { name: "refiner" },
    { name: "field", overrides: { field, "refiner.steps": 0 } },
    { name: "both", overrides: { field } },
  ]);
  const stages = [];
  await runStudy({ ...options, onEvent: ({ type, stage }) => type === "epoch" && stages.push(stage) });
  expect(stages).toEqual(["base", "base", "refine", "refine", "field", "field"]);
});

test("a row's speed is all its words over all its time", () => {
  const timings = [
    { row: "full", words: 100, seconds: 1 },
    { row: "field", words: 70, seconds: 2 },
    { row: "full", words: 900, seconds: 3 },
  ];
  expect(speedTable(timings).match(/\d+/g)).toEqual(["250", "35"]);
});

test("recipes that differ only in their description and their field share the rest", async () => {
  const options = tinyStudy([{ name: "plain" }]);
  const recipe = { ...options.study.recipe, description: "With a field.", field: { epochs: 1 } };
  options.study.rows.push({ name: "joined", recipe });
  const stages = [];
  await runStudy({ ...options, onEvent: ({ type, stage }) => type === "epoch" && stages.push(stage) });
  expect(stages).toEqual(["base", "base", "refine", "refine", "field"]);
});

test("a study finds a model that format 1 stored, under a name from fewer settings", async () => {
  const data = releaseFolder("bilstm");
  cpSync(join(data, "model"), join(data, "study/models/refined-0123456789"), { recursive: true });
  const stages = new Set();
  await runStudy({
    study: { recipe: join(data, "recipe.json"), rows: [{ name: "full" }] },
    data,
    out: join(data, "study"),
    threads: 1,
    onEvent: ({ type, stage }) => type === "epoch" && stages.add(stage),
  });
  expect([...stages]).toEqual(["base"]);
});
