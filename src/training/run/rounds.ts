/** A recipe with a `secondRound` trains a model, and then goes on from it with those changes. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { MANIFEST_FILE } from "../../model/manifest.js";
import { dataPath } from "../data/corpora.js";
import type { TrainOptions } from "../options.js";
import { checkRecipe, mergeSettings, type Recipe } from "../recipes.js";
import { FIRST_ROUND, type RunFolder } from "./folder.js";

/** A call of `train` for each round that is still to do. */
interface Rounds {
  readonly first?: TrainOptions;
  readonly second: TrainOptions;
}

/** Nothing where the run has only one round. */
export async function roundsOf(options: TrainOptions, recipe: Recipe, run: RunFolder): Promise<Rounds | undefined> {
  if (recipe.architecture === "dcrf" || !recipe.secondRound) return undefined;
  const folder = resolve(options.out, FIRST_ROUND);
  // One stage alone makes a run of one round, and a run goes on as it began.
  if (!existsSync(folder) && (options.stage || (await run.recipe()))) return undefined;
  await run.checkUnused(Boolean(options.resume || options.stage === "refine"));

  const { secondRound, ...first } = recipe;
  const second = mergeSettings(first, secondRound);
  // A fault shows now, and not hours later.
  const { sources, entities, encoder } = checkRecipe(second, "secondRound") as typeof recipe;
  for (const { path } of Object.values(sources)) if (path) dataPath(options.data, path);
  const shared = { ...options, overrides: undefined, resume: true };
  // Entities are learnt once, by the last round that has them.
  const settings = entities ? mergeSettings(first, { entities: null }) : first;
  const firstRound = { ...shared, recipe: settings, out: folder, stage: undefined };
  return {
    first: existsSync(resolve(folder, MANIFEST_FILE)) ? undefined : firstRound,
    // Else the encoder's rate would be its start's.
    second: { ...shared, recipe: second, fromModel: folder, overrides: { "encoder.rate": encoder.rate } },
  };
}
