import { RolecastError } from "../document/error.js";
import type { Manifest } from "../model/manifest.js";
import { openReadyModel } from "../pipeline/load/ready-model-node.js";
import type { TrainOptions } from "./options.js";
import { RunFolder } from "./run/folder.js";
import { trainLabeller } from "./run/labeller.js";
import { resolveRecipe } from "./run/recipe.js";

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
  const start = options.fromModel === undefined ? undefined : await openReadyModel(options.fromModel);
  const run = new RunFolder(options.out);
  return trainLabeller(options, await resolveRecipe(options, run, start), run, start);
}
