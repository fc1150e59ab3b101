// Kinds of ordinary text on which labellers err, with the shipped model. The cases are model-labelled.
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { load } from "../src/index.js";
import { plainForm } from "../src/text/splitter/index.js";
import { jsonLines } from "./cli/run.js";

const cases = jsonLines(readFileSync("test/fixtures/text-cases.jsonl", "utf8"));
/** What `en` still gets wrong. One that comes right fails its test, and is then taken off this list. */
const STILL_WRONG = [];

const labeler = await load(process.env.ROLECAST_MODEL ?? "en");
afterAll(() => labeler.dispose());

async function check({ text, expect: wanted }) {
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

test.each(cases.filter(({ text }) => !STILL_WRONG.includes(text)))("$kind: $text", check);
test.fails.each(cases.filter(({ text }) => STILL_WRONG.includes(text)))("still wrong, $kind: $text", check);

test("nine cases in ten are right", () => {
  expect(STILL_WRONG.length).toBeLessThanOrEqual(cases.length / 10);
});
