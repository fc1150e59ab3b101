import { resolve } from "node:path";
import { RolecastError } from "../document/error.js";
import type { Manifest } from "../model/manifest.js";
import { openReadyModel } from "../pipeline/load/ready-model-node.js";
import type { TrainOptions } from "./options.js";
import { addEntities, checkEntityData, entitiesOf } from "./run/entities.js";
import { RunFolder } from "./run/folder.js";
import { trainLabeller } from "./run/labeller.js";
import { resolveRecipe } from "./run/recipe.js";
import { roundsOf } from "./run/rounds.js";

/**
 * Trains a model and writes it to `options.out`.
 *
 * @param options The recipe, its corpora, and the folder for the model and its checkpoint.
 * @returns The new model's card.
 * @example
 * const card = await train({ recipe: "bilstm", train: "train.conllu", dev: "dev.conllu", out: "model" });
 */
export async function train(options: TrainOptions): Promise<Manifest> {
  if (typeof options.out !== "string" || !options.recipe)
    throw new RolecastError("invalid-argument", "train needs a recipe and an out folder");
  const { out, fromModel, stage } = options;
  const start = fromModel === undefined ? undefined : await openReadyModel(fromModel);
  const run = new RunFolder(out);
  const recipe = await resolveRecipe(options, run, start);
  // A bare name would be taken for a shipped model's.
  const written = resolve(out);
  if (stage === "entities") {
    if (start) await run.checkFreeForEntities();
    return addEntities(fromModel ?? written, recipe, options);
  }
  const entities = stage === undefined && entitiesOf(recipe);
  if (entities) checkEntityData(entities, options.data);
  const rounds = await roundsOf(options, recipe, run);
  if (rounds?.first) await train(rounds.first);
  if (rounds) return train(rounds.second);
  const manifest = await trainLabeller({ ...options, stage }, recipe, run, start);
  return entities ? addEntities(written, recipe, options) : manifest;
}
