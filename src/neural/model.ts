import * as v from "valibot";
import { RolecastError } from "../document/error.js";
import { INVENTORY_FILE, Inventory } from "../lexicon/inventory.js";
import { jsonBytes, type ModelFiles, modelFile } from "../model/files.js";
import { parseModelJson } from "../model/manifest.js";
import { decodeSafetensors, encodeSafetensors } from "../model/safetensors.js";
import { Weights } from "../tensor/weights.js";
import { CALIBRATION_FILE, type Calibration, calibrationSchema } from "./confidence.js";
import { PIECES_FILE, WordPieces } from "./encoders/pieces.js";
import { type NeuralRecipe, neuralRecipeSchema } from "./recipe.js";
import { VOCABULARY_FILE, type Vocabulary, vocabularySchema } from "./vocabulary.js";

const WEIGHTS_FILE = "weights.safetensors";

/** A factorized model and, once it is trained, its refiner. */
export interface NeuralModel {
  readonly recipe: NeuralRecipe;
  readonly vocabulary: Vocabulary;
  readonly inventory: Inventory;
  /** Present in a transformer model. */
  readonly pieces?: WordPieces;
  readonly weights: Weights;
  readonly calibration?: Calibration;
}

export const isRefiner = (parameter: string): boolean => parameter.startsWith("refiner.");
export const hasRefiner = ({ weights }: NeuralModel): boolean => [...weights.tensors.keys()].some(isRefiner);

export function encodeModel({
  vocabulary,
  inventory,
  pieces,
  weights,
  calibration,
}: NeuralModel): Map<string, Uint8Array> {
  const files = new Map([
    [WEIGHTS_FILE, encodeSafetensors({ tensors: weights.tensors, metadata: {} })],
    [VOCABULARY_FILE, jsonBytes(vocabulary)],
    [INVENTORY_FILE, inventory.encode()],
    [CALIBRATION_FILE, jsonBytes(calibration ?? {})],
  ]);
  return pieces ? files.set(PIECES_FILE, pieces.bytes) : files;
}

export function decodeModel(model: ModelFiles): NeuralModel {
  const recipe = v.safeParse(neuralRecipeSchema, model.manifest.recipe);
  if (!recipe.success) {
    throw new RolecastError("model-damaged", `the manifest's recipe is wrong at ${v.getDotPath(recipe.issues[0])}`);
  }
  const vocabulary = parseModelJson(vocabularySchema, modelFile(model, VOCABULARY_FILE), VOCABULARY_FILE);
  return {
    recipe: recipe.output,
    vocabulary,
    inventory: Inventory.decode(modelFile(model, INVENTORY_FILE)),
    pieces: vocabulary.encoder && new WordPieces(modelFile(model, PIECES_FILE)),
    weights: new Weights(decodeSafetensors(modelFile(model, WEIGHTS_FILE), WEIGHTS_FILE).tensors),
    calibration: parseModelJson(calibrationSchema, modelFile(model, CALIBRATION_FILE), CALIBRATION_FILE),
  };
}
