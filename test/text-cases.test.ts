// Kinds of ordinary text on which labellers err, with the shipped models. The cases are model-labelled.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../src/index.js";
import { plainForm } from "../src/text/splitter/index.js";
import { jsonLines } from "./cli/run.js";

const cases = jsonLines(readFileSync("test/fixtures/text-cases.jsonl", "utf8"));
/** What each model still gets wrong. One that comes right fails the test, and is then taken off the list. */
const STILL_WRONG = JSON.parse(readFileSync("test/fixtures/text-cases-still-wrong.json", "utf8"));
// en-large downloads its base encoder, so it is tested only where the corpora are.
const MODELS = process.env.ROLECAST_DATA ? ["en", "en-large"] : ["en"];

function hasFrame(sentences, { word, rolesets, roles = {}, without = [] }) {
  const [frame] = sentences.flatMap(({ tokens, frames }) =>
    frames.filter(({ predicate }) => plainForm(tokens[predicate].text) === word),
  );
  if (!frame) return false;
  const phrase = (name) => frame.arguments.flatMap(({ role, text }) => (role === name ? text : [])).join(" ");
  return (
    // A final dot makes a prefix.
    rolesets.some((name) => (name.endsWith(".") ? frame.roleset.startsWith(name) : frame.roleset === name)) &&
    Object.entries(roles).every(([role, inside]) => phrase(role).includes(inside)) &&
    without.every((role) => phrase(role) === "")
  );
}

function isRight({ sentences, warnings = [] }, wanted) {
  return (
    (!wanted.sentences || sentences.length === wanted.sentences) &&
    warnings.map(({ code }) => code).join() === (wanted.warning ? "wrong-language" : "") &&
    (wanted.frames ?? []).every((frame) => hasFrame(sentences, frame))
  );
}

test.each(MODELS)(
  "%s gets nine cases in ten right, and errs only where it is known to",
  { timeout: 300_000 },
  async (name) => {
    const labeler = await load(name);
    const wrong = [];
    for (const { text, expect: wanted } of cases) if (!isRight(await labeler.label(text), wanted)) wrong.push(text);
    await labeler.dispose();
    expect(wrong.toSorted()).toEqual(STILL_WRONG[name].toSorted());
    expect(wrong.length).toBeLessThanOrEqual(cases.length / 10);
  },
);
