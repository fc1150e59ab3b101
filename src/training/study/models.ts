/** A study's models, each in a folder of its own. Rows with equal settings for a stage share that stage's folder. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { MANIFEST_FILE } from "../../model/manifest.js";
import type { TrainOptions } from "../options.js";
import { checkRecipe, type Recipe, type RecipeSettings } from "../recipes.js";
import { RunFolder } from "../run/folder.js";
import { train } from "../train.js";

type Kind = "dcrf" | "base" | "refined" | "joined";

/** What decides a model, with the defaults of the settings that an earlier release lacked. */
const essence = (settings: RecipeSettings): unknown =>
  JSON.parse(JSON.stringify({ ...checkRecipe(settings), description: "" }));

/** The folder whose run began with these settings, or else a new one. */
async function folderFor(models: string, kind: Kind, settings: RecipeSettings): Promise<string> {
  for (const name of (await readdir(models)).sort()) {
    if (!name.startsWith(kind) || name.endsWith(".partial")) continue;
    const run = new RunFolder(join(models, name));
    const begun = await run.recipe();
    if (!begun || !isDeepStrictEqual(essence(begun), essence(settings))) continue;
    // A new branch still has its base's description.
    if (kind !== "refined" || (await run.hasLearnt("refine"))) return join(models, name);
  }
  return join(models, `${kind}-${createHash("sha256").update(JSON.stringify(settings)).digest("hex").slice(0, 10)}`);
}

/** The folder of a recipe's model among `models`, trained as far as is still needed. */
export async function trainedModel(
  models: string,
  recipe: Recipe,
  baseAlone: boolean,
  options: Omit<TrainOptions, "recipe" | "out">,
): Promise<string> {
  const finish = async (kind: Kind, settings: RecipeSettings, trunk?: string): Promise<string> => {
    const out = await folderFor(models, kind, settings);
    if (trunk) await new RunFolder(out).branchFrom(trunk);
    const stage = kind === "dcrf" ? undefined : trunk ? "refine" : "base";
    if (!existsSync(join(out, MANIFEST_FILE))) await train({ ...options, recipe: settings, out, stage, resume: true });
    return out;
  };
  if (recipe.architecture === "dcrf") return finish("dcrf", recipe);
  const { field, ...unjoined } = recipe;
  const { refiner, ...factorized } = unjoined;
  const base = await finish("base", factorized);
  if (baseAlone) return base;
  const refined = refiner.steps > 0 ? await finish("refined", unjoined, base) : base;
  return field ? finish("joined", recipe, refined) : refined;
}
