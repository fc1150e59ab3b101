import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkRecipe, mergeSettings, readSettings } from "../../src/training/recipes.js";
import { RunFolder } from "../../src/training/run/folder.js";
import { resolveRecipe } from "../../src/training/run/recipe.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const recipeOf = async (recipe) => checkRecipe(await readSettings(recipe));
const RENAMED = ["en", "en-bilstm", "en-dcrf"];

const RELEASED = JSON.parse(readFileSync("test/fixtures/release-2/recipes.json", "utf8"));

function storedRun(description) {
  const out = join(scratchFolder(), "run");
  mkdirSync(out);
  writeFileSync(join(out, "run.json"), JSON.stringify(description));
  return new RunFolder(out);
}

test.each(readdirSync("recipes").filter((name) => name.endsWith(".json")))("the recipe %s is valid", async (name) => {
  expect((await recipeOf(name.replace(".json", ""))).description).not.toBe("");
});

test.each(readdirSync("models"))("the shipped %s is a run of the recipe of its name", async (name) => {
  const { recipe } = JSON.parse(readFileSync(`models/${name}/manifest.json`, "utf8"));
  const { secondRound = {}, ...first } = await recipeOf(name);
  // A round that starts from a model says how it learnt.
  expect(checkRecipe(recipe)).toMatchObject(checkRecipe(mergeSettings(first, secondRound)));
});

test.each(RENAMED)("a recipe that extends %s-2 opens as it did", async (name) => {
  expect(await recipeOf({ extends: `${name}-2`, seed: 7 })).toEqual(checkRecipe({ ...RELEASED[`${name}-2`], seed: 7 }));
});

test.each(RENAMED)("a run of format 1 that began by the name %s keeps what that stood for", async (name) => {
  const run = storedRun({ format: 1, recipe: RELEASED[name] });
  for (const recipe of [name, { extends: name }])
    expect(await resolveRecipe({ recipe }, run)).toEqual(checkRecipe(RELEASED[name]));
  expect((await resolveRecipe({ recipe: `${name}-2` }, run)).corpus.laterFrames).toBe("propbank-frames-3.4");
});

test("a run of a newer format is refused", async () => {
  await expect(resolveRecipe({ recipe: "small" }, storedRun({ format: 3 }))).rejects.toThrow(/newer format 3/);
});
