/** The file of a model that finds entities: the mention head's weights, the linker's, and their settings. */
import * as v from "valibot";
import { RolecastError } from "../../document/error.js";
import type { ModelFiles } from "../../model/files.js";
import { parseModelJson } from "../../model/manifest.js";
import { decodeSafetensors, encodeSafetensors, type StoredTensor } from "../../model/safetensors.js";

export const ENTITIES_FILE = "entities.safetensors";
const FORMAT = 1;

const size = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const settingsSchema = v.object({
  /** The encoder's layers that the head reads; 0 is the embeddings. */
  layers: v.pipe(v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(0))), v.nonEmpty()),
  /** Of the head's hidden layer. */
  hidden: size,
  /** Of the linker's. */
  size,
  /** For each sort of mention, the weights that turn a link's evidence into its confidence. */
  calibration: v.record(v.string(), v.array(v.number())),
});
export type EntitySettings = v.InferOutput<typeof settingsSchema>;

export interface EntityModel {
  readonly settings: EntitySettings;
  readonly tensors: ReadonlyMap<string, StoredTensor>;
}

export function encodeEntityModel({ settings, tensors }: EntityModel): Uint8Array {
  return encodeSafetensors({ tensors, metadata: { format: `${FORMAT}`, settings: JSON.stringify(settings) } });
}

/** Nothing for a model that finds no entities. */
export function decodeEntityModel({ files }: Pick<ModelFiles, "files">): EntityModel | undefined {
  const bytes = files.get(ENTITIES_FILE);
  if (!bytes) return undefined;
  const { tensors, metadata } = decodeSafetensors(bytes, ENTITIES_FILE);
  if (Number(metadata.format) > FORMAT) {
    const message = `the file has the newer format ${metadata.format}; upgrade rolecast`;
    throw new RolecastError("model-too-new", message, { file: ENTITIES_FILE });
  }
  return {
    tensors,
    settings: parseModelJson(settingsSchema, new TextEncoder().encode(metadata.settings), ENTITIES_FILE),
  };
}
