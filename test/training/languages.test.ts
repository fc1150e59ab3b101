import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { load } from "../../src/index.js";
import { Labels } from "../../src/lexicon/labels.js";
import { Weights } from "../../src/tensor/weights.js";
import { train } from "../../src/training/index.js";
import { cardLanguage } from "../../src/training/languages.js";
import { relabelledWeights } from "../../src/training/neural/relabel.js";
import { TINY, TRANSFORMER } from "../neural/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { passes, tinyRun, toyConllu } from "./helpers.js";

const QUICK = { tuning: { rehearses: false }, epochs: 1, refiner: { steps: 0 } };
const RENAMED = toyConllu(42).replaceAll("\tnsubj\t", "\tsuj\t").replaceAll("\tVB\t", "\tvmis\t");
const vocabularyOf = ({ out }) => JSON.parse(readFileSync(join(out, "vocabulary.json"), "utf8"));

async function warningsOf(options) {
  const notes = [];
  await train({
    ...options,
    onEvent: ({ message }) => message?.startsWith("warning: the model finds") || notes.push(message ?? ""),
  });
  return notes.filter((note) => note.startsWith("warning")).join("\n");
}

const english = { out: mkdtempSync(join(tmpdir(), "rolecast-english-")) };
let trained = null;
// Trained once, within the first test, as a scratch folder belongs to a test.
beforeEach(async () => {
  const settings = { ...TRANSFORMER, ...QUICK, ...passes(10), language: "en", scorer: { pairs: 6, traits: true } };
  trained ??= train({ ...tinyRun(settings), ...english });
  await trained;
});
afterAll(() => rmSync(english.out, { recursive: true }));

test("fine-tuning in the same language adds the corpus's tags and relations", async () => {
  const run = { ...tinyRun(QUICK, RENAMED), fromModel: english.out };
  expect(await warningsOf(run)).toBe("");
  expect(vocabularyOf(run).relations).toEqual([...vocabularyOf(english).relations, "suj"]);
  expect(vocabularyOf(run).tags).toEqual([...vocabularyOf(english).tags, "V\tvmis"]);
});

test("fine-tuning in another language warns, replaces them, and the model gives the new ones", async () => {
  const run = { ...tinyRun({ ...QUICK, ...passes(10), language: "es" }, RENAMED), fromModel: english.out };
  expect(await warningsOf(run)).toMatch(/is for the language en, and the corpus is not/);
  expect(vocabularyOf(run).relations).not.toContain("nsubj");
  const labeler = await load(run.out);
  const words = RENAMED.split("\n\n")[0]
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  const [{ tokens }] = (await labeler.label(words.map((cells) => cells[1]).join(" "))).sentences;
  await labeler.dispose();
  expect(tokens.map(({ relation }) => relation)).toContain("suj");
  expect(tokens.map(({ xpos }) => xpos)).toContain("vmis");
});

test("a corpus in another script does not inherit the starting model's language", async () => {
  const greek = toyConllu(42).replace(
    /^(\d+\t)(\w+)/gm,
    (_, id, word) => id + word.replace(/\w/g, (letter) => String.fromCharCode(945 + (letter.charCodeAt(0) % 17))),
  );
  const run = { ...tinyRun(QUICK, greek), fromModel: english.out };
  expect(await warningsOf(run)).toMatch(/and set language/);
  expect(JSON.parse(readFileSync(join(run.out, "manifest.json"), "utf8")).language).toBe("und");
});

test("a label that stays keeps its weights, and so do the rows around the labels", () => {
  const tensor = (shape, ...values) => ({ dtype: "F32", shape, data: Float32Array.from(values) });
  const weights = new Weights([
    ["tagger.weight", tensor([1, 1], 9)],
    ["relations.output.weight", tensor([2, 3], 0, 1, 2, 3, 4, 5)],
    ["pairs.predicate.weight", tensor([5, 1], 7, 0, 1, 2, 8)],
  ]);
  const labels = (...relations) => ({ tags: new Labels(), lemmaRules: new Labels(), relations: new Labels(relations) });
  const changed = relabelledWeights({ vocabulary: labels("a", "b"), weights }, labels("b", "c", "a"));
  expect(changed.get("relations.output.weight")).toEqual(tensor([2, 4], 0, 2, 0, 1, 3, 5, 0, 4));
  expect(changed.get("pairs.predicate.weight")).toEqual(tensor([6, 1], 7, 0, 2, 0, 1, 8));
});

test("any transformer model is a parser, and moves with the model that names it", async () => {
  const [home, moved] = [join(scratchFolder(), "home"), join(scratchFolder(), "moved")];
  cpSync(english.out, join(home, "parser"), { recursive: true });
  const run = { ...tinyRun({ ...QUICK, language: "en", parser: join(home, "parser") }), out: join(home, "roles") };
  expect(await warningsOf(run)).toBe("");
  renameSync(home, moved);
  const labeler = await load(join(moved, "roles"));
  const { sentences } = await labeler.label("Mira painted the cart");
  await labeler.dispose();
  expect(sentences[0].tokens.every(({ relation }) => relation)).toBe(true);
  await expect(train(tinyRun({ parser: join(moved, "roles") }))).rejects.toThrow(/cannot read raw text/);
});

test("a parser or an encoder of another language gets a warning", async () => {
  expect(await warningsOf(tinyRun({ ...QUICK, language: "es", parser: english.out }))).toMatch(
    /the parser .* language en/,
  );
  const model = scratchFolder();
  cpSync(TINY.encoder.model, model, { recursive: true });
  writeFileSync(join(model, "README.md"), "---\nlanguage: en\n---\n");
  const run = tinyRun({ ...TRANSFORMER, ...QUICK, language: "es", encoder: { model } });
  expect(await warningsOf(run)).toMatch(/the encoder .* language en, not es/);
});

test.each([
  ["---\nlanguage: en\ntags:\n- a\n---", "en"],
  ["---\r\nlanguage:\r\n- fr\r\nlicense: mit\r\n---", "fr"],
  ["---\nlanguage:\n  - multilingual\n  - af\n---", undefined],
  ["---\nlanguage: multilingual\n---", undefined],
  ["language: en", undefined],
])("the card %j names the language %s", (card, language) => expect(cardLanguage(card)).toBe(language));
