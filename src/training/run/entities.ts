/** The last stage, which adds entities to a finished model and changes none of its other files. */
import { resolve } from "node:path";
import { ENTITIES_FILE } from "../../discourse/entities/file.js";
import { RolecastError } from "../../document/error.js";
import { openModel } from "../../model/files.js";
import { writeModel } from "../../model/folder.js";
import type { Manifest } from "../../model/manifest.js";
import type { TrainedModel } from "../../model/training-job.js";
import type { EntityRecipe } from "../../neural/entity-recipe.js";
import { modelSource } from "../../pipeline/load/find-model-node.js";
import { openReadyModel } from "../../pipeline/load/ready-model-node.js";
import { dataPath } from "../data/corpora.js";
import { refitEntities, trainEntities } from "../linker/index.js";
import { engineFor, type TrainOptions } from "../options.js";
import type { Recipe } from "../recipes.js";
import type { Lineage } from "./card.js";

export const entitiesOf = (recipe: Recipe): EntityRecipe | undefined =>
  recipe.architecture === "dcrf" ? undefined : recipe.entities;

/** So that a missing file shows before the other stages, and not hours later. */
export function checkEntityData({ train, dev, sources }: EntityRecipe, data?: string): void {
  for (const path of [train, dev, ...Object.values(sources).map(({ path }) => path)]) dataPath(data, path);
}

/** Writes `model` to the output folder, with entities. */
export async function addEntities(model: string, recipe: Recipe, options: TrainOptions): Promise<Manifest> {
  const { out, data, signal, onEvent } = options;
  const { name, version, seed } = recipe;
  const settings = entitiesOf(recipe);
  if (!settings) throw new RolecastError("invalid-recipe", "the entities stage needs the recipe's section entities");
  const job = { settings, seed, data, folder: out, engine: await engineFor(options), signal };
  const trained = await trainEntities(await openReadyModel(model), { ...job, report: (event) => onEvent?.(event) });

  // A model with a base is stored unmerged.
  const { manifest, files } = await openModel(modelSource(model));
  const { format: _, files: __, corpus, ...earlier } = manifest;
  const credits = [corpus.credit, corpus.credit.includes(settings.credit) ? "" : settings.credit];
  const card = {
    ...{ ...earlier, name, version },
    corpus: { ...corpus, credit: credits.filter(Boolean).join(". ") },
    recipe: { ...earlier.recipe, name, version, entities: settings },
    scores: { ...earlier.scores, ...trained.scores },
  };
  return writeModel(out, card, new Map([...files, ...trained.files]));
}

/**
 * Gives the model in the output folder the entities of its start, unless a stage of their own is to follow. Where the
 * encoder has learnt, the mention head is fitted to it.
 */
export async function carryEntities(
  { recipe, start, isForeign }: Lineage,
  { sample }: TrainedModel,
  options: TrainOptions,
): Promise<Manifest | undefined> {
  const former = start?.files.get(ENTITIES_FILE);
  if (!start || !former || (entitiesOf(recipe) && options.stage === undefined)) return undefined;
  if (isForeign) {
    const message = `warning: the new model finds no entities, as ${start.manifest.name} learnt them for another language`;
    return void options.onEvent?.({ type: "note", message });
  }
  const model = await openReadyModel(resolve(options.out));
  const sentences = sample?.map(({ words }) => words);
  const fitted = sentences && (await refitEntities(start, model, sentences, await engineFor(options), recipe.seed));
  const { manifest, files } = await openModel(modelSource(resolve(options.out)));
  return writeModel(options.out, manifest, new Map([...files, [ENTITIES_FILE, fitted ?? former]]));
}
