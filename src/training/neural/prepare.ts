/** Reads what a neural recipe needs, so that a fault there shows before the run begins. */

import { RolecastError } from "../../document/error.js";
import type { ModelFiles } from "../../model/files.js";
import type { TrainedModel, TrainingJob } from "../../model/training-job.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { openReadyModel } from "../../pipeline/load/ready-model-node.js";
import { Crew } from "../crew/crew.js";
import { readMaterials } from "../data/materials.js";
import { countWords, type Source } from "../data/source.js";
import { Teacher } from "../data/teacher.js";
import { checkEncoder } from "../languages.js";
import { engineFor, type LabellerOptions } from "../options.js";
import { readAdaptedEncoder } from "../tuning/same-adapter.js";
import type { Materials } from "./starting-model.js";
import { trainNeural } from "./train.js";

export interface Trainer {
  run(): Promise<TrainedModel>;
  /** The corpora of further languages, by tag. */
  readonly otherCorpora?: Source["languages"];
}

/** A shorter epoch gains less from children than their start costs. */
const LEAST_SHARED_WORDS = 5000;

/** It depends on nothing that a resumed run may change, so that such a run shards as it did. */
function crewFor(
  { recipe, train, threads, signal }: TrainingJob<NeuralRecipe>,
  options: LabellerOptions,
): Crew | undefined {
  const { jobs, runtime, executionProviders } = options;
  const isOwnRuntime = Boolean(runtime || executionProviders);
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1))
    throw new RolecastError("invalid-argument", `jobs is ${jobs}; give a whole number from 1`);
  if (isOwnRuntime && jobs !== undefined && jobs > 1)
    throw new RolecastError("invalid-argument", "another runtime or provider trains in one process; leave out jobs");
  const passes = Object.values(recipe.sources).reduce((sum, { weight }) => sum + weight, 0) || 1;
  const isWorthIt = !isOwnRuntime && threads > 1 && passes * countWords(train) >= LEAST_SHARED_WORDS;
  return (jobs === undefined ? isWorthIt : jobs > 1) ? new Crew(threads, jobs, signal) : undefined;
}

export async function prepareNeural(
  job: TrainingJob<NeuralRecipe>,
  options: LabellerOptions,
  start: ModelFiles | undefined,
  tuning: Pick<Materials, "isForeign" | "rehearsal">,
): Promise<Trainer> {
  const { recipe, train, dev, frameFiles, signal } = job;
  const crew = crewFor(job, options);
  const engine = { ...(await engineFor(options)), crew };
  const teacher =
    recipe.teacher === undefined
      ? undefined
      : new Teacher(await openReadyModel(recipe.teacher), engine, options.out, signal);
  const materials = await readMaterials(recipe, frameFiles, { data: options.data, train, dev, engine, start, teacher });
  const message = materials.encoder && (await checkEncoder(recipe));
  if (message) job.report({ type: "note", message });
  const goesOn = recipe.tuning?.sameAdapter && recipe.encoder.adapter > 0 && options.fromModel;
  const encoder = goesOn ? await readAdaptedEncoder(goesOn, recipe.encoder.layers) : materials.encoder;
  const release = (): Promise<unknown> => Promise.all([teacher?.dispose(), crew?.close()]);
  return {
    run: () => trainNeural(job, engine, { ...materials, ...tuning, encoder }, options.stage).finally(release),
    otherCorpora: materials.sources?.find(({ languages }) => languages)?.languages,
  };
}
