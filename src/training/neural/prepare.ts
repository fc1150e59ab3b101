/** Reads what a neural recipe needs, so that a fault there shows before the run begins. */
import type { ModelFiles } from "../../model/files.js";
import type { TrainedModel, TrainingJob } from "../../model/training-job.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { openReadyModel } from "../../pipeline/load/ready-model-node.js";
import { readMaterials } from "../data/materials.js";
import type { Source } from "../data/source.js";
import { Teacher } from "../data/teacher.js";
import { checkEncoder } from "../languages.js";
import { engineFor, type TrainOptions } from "../options.js";
import { trainNeural } from "./train.js";

export interface Trainer {
  run(): Promise<TrainedModel>;
  /** The corpora of further languages, by tag. */
  readonly otherCorpora?: Source["languages"];
}

export async function prepareNeural(
  job: TrainingJob<NeuralRecipe>,
  options: TrainOptions,
  start?: ModelFiles,
  isForeign = false,
): Promise<Trainer> {
  const { recipe, train, dev, frameFiles, signal } = job;
  const engine = await engineFor(options);
  const teacher =
    recipe.teacher === undefined
      ? undefined
      : new Teacher(await openReadyModel(recipe.teacher), engine, options.out, signal);
  const materials = await readMaterials(recipe, frameFiles, { data: options.data, train, dev, engine, start, teacher });
  const message = materials.encoder && (await checkEncoder(recipe));
  if (message) job.report({ type: "note", message });
  return {
    run: () => trainNeural(job, engine, { ...materials, isForeign }, options.stage).finally(() => teacher?.dispose()),
    otherCorpora: materials.sources?.find(({ languages }) => languages)?.languages,
  };
}
