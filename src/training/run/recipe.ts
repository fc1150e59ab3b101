/** The recipe that a caller's options come to. */
import { basename } from "node:path";
import { RolecastError } from "../../document/error.js";
import type { ModelFiles } from "../../model/files.js";
import type { Manifest } from "../../model/manifest.js";
import type { TrainOptions } from "../options.js";
import { checkRecipe, mergeSettings, overridden, type Recipe, type RecipeSettings, readSettings } from "../recipes.js";
import type { RunFolder } from "./folder.js";
import { keptSettings, namesOf } from "./migrations.js";

/** The settings that a model's weights fix. */
const SIZES = ["architecture", "input", "encoder", "syntax", "lstm", "scorer"];

function startingFrom(model: string, card: Manifest, settings: RecipeSettings): RecipeSettings {
  const { recipe, architecture, language, licence } = card;
  if (architecture === "dcrf" || settings.architecture === "dcrf")
    throw new RolecastError(
      "invalid-argument",
      "a dynamic CRF is always trained from the start; leave out --from-model",
    );
  const sizes = Object.fromEntries(SIZES.map((key) => [key, recipe[key]]));
  const parser = card.parser?.startsWith(".") ? `${model}/${card.parser}` : card.parser;
  return { language, licence, parser, quantize: recipe.quantize, tuning: {}, ...settings, ...sizes };
}

/** Files of the user's own leave the recipe's corpus, and its credit, behind. */
function ownCorpus({ train, dev }: TrainOptions): RecipeSettings {
  return {
    ...(train && { name: basename(train), credit: null, trainSpans: null, trainHappened: null }),
    ...(dev && { devHappened: null }),
  };
}

export async function resolveRecipe(options: TrainOptions, run: RunFolder, start?: ModelFiles): Promise<Recipe> {
  const { epochs, seed } = options;
  const goesOn = options.stage !== "entities";
  const written = await readSettings(options.recipe, goesOn ? await namesOf(run) : undefined);
  const inherited = start ? startingFrom(options.fromModel as string, start.manifest, written) : written;
  const settings = mergeSettings(inherited, { ...(goesOn && (await keptSettings(run))), corpus: ownCorpus(options) });
  const stages = {
    epochs,
    ...(settings.architecture !== "dcrf" && { "refiner.epochs": epochs }),
    ...(Boolean(settings.entities) && { "entities.epochs": epochs }),
  };
  const file = typeof options.recipe === "string" ? options.recipe : undefined;
  return checkRecipe(overridden(settings, { ...stages, seed, ...options.overrides }), file);
}
