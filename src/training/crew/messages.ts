/** What passes between a crew and its children. */
import { isAdapter } from "../../layers/adapter.js";
import type { ModelFiles } from "../../model/files.js";
import { decodeModel, encodeModel, type NeuralModel, wordEncoder } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";

export interface PackedModel {
  readonly recipe: NeuralRecipe;
  readonly files: ModelFiles["files"];
}

export type Role = "labeller" | "teacher" | "learner";

/** `id` names a worker in the child: one is hired, then called, then let go. */
export type Order = { readonly id: number } & (
  | { readonly role: Role; readonly model: PackedModel; readonly threads: number; readonly settings: unknown }
  | { readonly method: string; readonly values: readonly unknown[] }
);

export function packModel(model: NeuralModel): PackedModel {
  return { recipe: model.recipe, files: encodeModel(model) };
}

/** Unlike a stored model, one in training may have an adapter that is not merged. */
export function unpackModel({ recipe, files }: PackedModel): NeuralModel {
  const model = decodeModel({ manifest: { recipe }, files } as unknown as ModelFiles);
  const isAdapted = [...model.weights.tensors.keys()].some(isAdapter);
  return isAdapted ? { ...model, encoder: wordEncoder(recipe, model.vocabulary, { files }) } : model;
}
