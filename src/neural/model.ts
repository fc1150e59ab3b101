import * as v from "valibot";
import { decodeEntityModel, type EntityModel } from "../discourse/entities/file.js";
import type { Word } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { INVENTORY_FILE, Inventory } from "../lexicon/inventory.js";
import { jsonBytes, type ModelFiles, modelFile } from "../model/files.js";
import { parseModelJson } from "../model/manifest.js";
import { decodeSafetensors, encodeSafetensors } from "../model/safetensors.js";
import { Weights } from "../tensor/weights.js";
import { type Abilities, readStages, STAGES_FILE, type Stages } from "./abilities.js";
import { CALIBRATION_FILE, type Calibration, calibrationSchema } from "./confidence.js";
import { EmbeddingEncoder } from "./encoders/embeddings.js";
import type { WordEncoder } from "./encoders/encoder.js";
import { PIECES_FILE } from "./encoders/pieces.js";
import { TransformerEncoder } from "./encoders/transformer.js";
import { type NeuralRecipe, neuralRecipeSchema } from "./recipe.js";
import { VOCABULARY_FILE, type Vocabulary, vocabularySchema } from "./vocabulary.js";

export const WEIGHTS_FILE = "weights.safetensors";

/** A factorized model and, once they are trained, its refiner and its field. */
export interface NeuralModel {
  readonly recipe: NeuralRecipe;
  readonly vocabulary: Vocabulary;
  readonly inventory: Inventory;
  readonly encoder: WordEncoder;
  readonly weights: Weights;
  readonly stages: Stages;
  readonly calibration?: Calibration;
  /** The mention head, which stands on these very weights. */
  readonly entities?: EntityModel;
}

export const isRefiner = (parameter: string): boolean => parameter.startsWith("refiner.");

export const FIELD_PREFIX = "field.";
export const isField = (parameter: string): boolean => parameter.startsWith(FIELD_PREFIX);

export function abilitiesOf({ vocabulary, stages }: NeuralModel): Abilities {
  return { parses: vocabulary.encoder !== undefined, judgesEvents: vocabulary.happened.length > 0, ...stages };
}

/** The refinement steps that a model takes unless told otherwise. */
export function usualSteps({ stages, recipe: { refiner } }: NeuralModel): number {
  return stages.refines && refiner.byDefault !== false ? refiner.steps : 0;
}

export function isEncodable({ encoder }: NeuralModel, words: readonly Word[]): boolean {
  return words.length > 0 && encoder.length(words) <= encoder.capacity;
}

export function wordEncoder(
  recipe: NeuralRecipe,
  vocabulary: Vocabulary,
  source: Pick<ModelFiles, "files">,
): WordEncoder {
  const { encoder: shape, spellings } = vocabulary;
  if (!shape) return new EmbeddingEncoder(recipe.input, vocabulary);
  return new TransformerEncoder(recipe.encoder, shape, spellings, modelFile(source, PIECES_FILE));
}

/** The recipe of a model whose adapter, if it had one, is part of its weights. */
export function withoutAdapter(recipe: NeuralRecipe): NeuralRecipe {
  return { ...recipe, encoder: { ...recipe.encoder, adapter: 0 } };
}

export const encodeWeights = ({ tensors }: Weights): Uint8Array => encodeSafetensors({ tensors, metadata: {} });

export function encodeModel({
  vocabulary,
  inventory,
  encoder,
  weights,
  stages,
  calibration,
}: NeuralModel): Map<string, Uint8Array> {
  return new Map([
    [WEIGHTS_FILE, encodeWeights(weights)],
    [VOCABULARY_FILE, jsonBytes(vocabulary)],
    [INVENTORY_FILE, inventory.encode()],
    [STAGES_FILE, jsonBytes(stages)],
    [CALIBRATION_FILE, jsonBytes(calibration ?? {})],
    ...encoder.files,
  ]);
}

export function decodeModel(model: ModelFiles): NeuralModel {
  const recipe = v.safeParse(neuralRecipeSchema, model.manifest.recipe);
  if (!recipe.success) {
    throw new RolecastError("model-damaged", `the manifest's recipe is wrong at ${v.getDotPath(recipe.issues[0])}`);
  }
  const vocabulary = parseModelJson(vocabularySchema, modelFile(model, VOCABULARY_FILE), VOCABULARY_FILE);
  const weights = new Weights(decodeSafetensors(modelFile(model, WEIGHTS_FILE), WEIGHTS_FILE).tensors);
  return {
    recipe: recipe.output,
    vocabulary,
    inventory: Inventory.decode(modelFile(model, INVENTORY_FILE)),
    encoder: wordEncoder(withoutAdapter(recipe.output), vocabulary, model),
    weights,
    stages: readStages(model, weights),
    calibration: parseModelJson(calibrationSchema, modelFile(model, CALIBRATION_FILE), CALIBRATION_FILE),
    entities: decodeEntityModel(model),
  };
}
