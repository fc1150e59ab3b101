import * as v from "valibot";
import type { ModelFiles } from "../model/files.js";
import { parseModelJson } from "../model/manifest.js";
import type { Weights } from "../tensor/weights.js";

export const STAGES_FILE = "stages.json";

const stagesSchema = v.object({
  refines: v.boolean(),
  /** Decides a sentence's roles together, in a random field. */
  joins: v.boolean(),
});
/** The later stages that a model has learnt. */
export type Stages = v.InferOutput<typeof stagesSchema>;

export interface Abilities extends Stages {
  /** Gives tags, lemmas and trees, and finds predicates. */
  readonly parses: boolean;
  /** Says whether an event happened. */
  readonly judgesEvents: boolean;
}

/** A folder from before `STAGES_FILE` shows its stages only in the names of its weights. */
function migratedStages({ tensors }: Weights): Stages {
  return { refines: tensors.has("refiner.roles.own"), joins: tensors.has("field.arguments") };
}

export function readStages({ files }: Pick<ModelFiles, "files">, weights: Weights): Stages {
  const bytes = files.get(STAGES_FILE);
  return bytes ? parseModelJson(stagesSchema, bytes, STAGES_FILE) : migratedStages(weights);
}
