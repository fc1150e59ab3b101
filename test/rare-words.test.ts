// Words that the corpus seldom or never has, with the default model. The right answers are model-labelled.
import { afterAll, expect, test } from "vitest";
import { load } from "../src/index.js";

const labeler = await load();
afterAll(() => labeler.dispose());

async function predicatesOf(text) {
  const [{ tokens, frames }] = (await labeler.label(text)).sentences;
  return frames.map(({ predicate, roleset }) => `${tokens[predicate].xpos} ${roleset}`);
}

test.each([
  ["The knight slew the dragon.", "slay.01"],
  ["The kitchen stank of fish.", "stink.01"],
  ["She wove a basket.", "weave.01"],
  ["He dried the dishes.", "dry.02"],
  ["The widow wept.", "weep.01"],
  ["She stirred the soup.", "stir.01"],
  ["After the storm, the crew repaired the roof.", "repair.01"],
  ["Despite the snow, the ferry sailed.", "sail.01"],
  ["They bought a slew of books.", "buy.01"],
])("%s has one frame, in the past", async (text, roleset) => {
  expect(await predicatesOf(text)).toEqual([`VBD ${roleset}`]);
});

test("a plural is not cut before its s", async () => {
  const [{ tokens }] = (await labeler.label("Doctors warned the patients.")).sentences;
  expect(tokens[0].text).toBe("Doctors");
});
