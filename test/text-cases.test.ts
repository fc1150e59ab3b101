// Kinds of ordinary text on which labellers err, with the shipped models. The cases are model-labelled.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { load } from "../src/index.js";
import { plainForm } from "../src/text/splitter/index.js";
import { jsonLines } from "./cli/run.js";

const cases = jsonLines(readFileSync("test/fixtures/text-cases.jsonl", "utf8"));
/** What each model still gets wrong. One that comes right fails its test, and is then taken off the list. */
const STILL_WRONG = JSON.parse(readFileSync("test/fixtures/text-cases-still-wrong.json", "utf8"));
// en-large downloads its base encoder, so it is tested only where the corpora are.
const MODELS = process.env.ROLECAST_DATA ? ["en", "en-large"] : ["en"];

async function check(labeler, { text, expect: wanted }) {
  const { sentences, warnings = [] } = await labeler.label(text);
  if (wanted.sentences) expect(sentences).toHaveLength(wanted.sentences);
  expect(warnings.map(({ code }) => code)).toEqual(wanted.warning ? ["wrong-language"] : []);
  for (const { word, rolesets, roles = {}, without = [] } of wanted.frames ?? []) {
    const [frame] = sentences.flatMap(({ tokens, frames }) =>
      frames.filter(({ predicate }) => plainForm(tokens[predicate].text) === word),
    );
    expect(frame, word).toBeDefined();
    // A final dot makes a prefix.
    const named = rolesets.filter((name) =>
      name.endsWith(".") ? frame.roleset.startsWith(name) : frame.roleset === name,
    );
    expect(named, frame.roleset).not.toEqual([]);
    const phrase = (name) => frame.arguments.flatMap(({ role, text }) => (role === name ? text : [])).join(" ");
    for (const [role, inside] of Object.entries(roles)) expect(phrase(role), role).toContain(inside);
    for (const role of without) expect(phrase(role), role).toBe("");
  }
}

describe.each(MODELS)("%s", (name) => {
  let labeler = null;
  beforeAll(async () => {
    labeler = await load(name);
  }, 300_000);
  afterAll(() => labeler?.dispose());

  const isWrong = ({ text }) => STILL_WRONG[name].includes(text);
  test.each(cases.filter((one) => !isWrong(one)))("$kind: $text", (one) => check(labeler, one));
  test.fails.each(cases.filter(isWrong))("still wrong, $kind: $text", (one) => check(labeler, one));
});

test.each(["en", "en-large"])("%s gets nine cases in ten right", (name) => {
  expect(STILL_WRONG[name].length).toBeLessThanOrEqual(cases.length / 10);
});
