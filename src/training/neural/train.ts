/** Two-stage training (Lyu et al., 2019, section 5.1): the factorized model, then the refiner and the field with that frozen. */
import { RolecastError } from "../../document/error.js";
import type { TrainedModel, TrainingJob } from "../../model/training-job.js";
import type { NoiseScales } from "../../neural/heads/refiner.js";
import { SENSE_TABLES } from "../../neural/heads/senses.js";
import { isPublished } from "../../neural/merge.js";
import { isEncodable, isField, isRefiner, type NeuralModel } from "../../neural/model.js";
import { packWeights } from "../../neural/pack.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import type { Engine } from "../../tensor/runtime.js";
import { TrainableWeights, Weights } from "../../tensor/weights.js";
import { corpusSource, isUnseen, type Source, sourcesOf, typicalInput } from "../data/source.js";
import { type Checkpoint, decodeCheckpoint, encodeCheckpoint, type Stage, startOf } from "./checkpoint.js";
import { estimateSeconds } from "./estimate.js";
import { labelWith } from "./evaluate.js";
import { finish } from "./finish.js";
import { fit, sampleGroups } from "./fit.js";
import { fitField } from "./fit-field.js";
import { calibrateNoise } from "./noise.js";
import { inputRanges, merged } from "./quantize.js";
import { type Learner, type Materials, startingModel, withKeptLabels } from "./starting-model.js";

type Job = TrainingJob<NeuralRecipe>;

/** What a checkpoint holds: all but the encoder under an adapter, which never changes. */
function keptWeights({ recipe, weights }: NeuralModel): Checkpoint["weights"] {
  return new Map([...weights.tensors].filter(([name]) => recipe.encoder.adapter === 0 || !isPublished(name)));
}

async function refinerNoise(job: Job, engine: Engine, base: NeuralModel): Promise<NoiseScales> {
  const { noise } = job.recipe.refiner;
  if (noise !== "calibrated") return noise;
  const dev = { gold: job.dev, system: await labelWith(engine, base, job.dev) };
  return calibrateNoise(engine, base, sampleGroups(base, job.train), dev);
}

async function trainRefiner(
  job: Job,
  engine: Engine,
  model: Learner,
  sources: readonly Source[],
  start: Checkpoint,
): Promise<void> {
  const { refiner, quantize, seed } = job.recipe;
  const [base, begun] = [false, true].map((own) =>
    [...model.weights.tensors].filter(([name]) => isRefiner(name) === own),
  );
  const whole = merged({ ...model, weights: new Weights(base) });
  // The frozen model runs in int8 if it will be stored so: that is faster, and is what the refiner will meet.
  const ranges = await inputRanges(engine, whole, sampleGroups(whole, typicalInput(job.train, sources)));
  const frozen = quantize === "none" ? whole : { ...whole, weights: packWeights(whole.weights, ranges) };
  const noise = start.progress.noise ?? (await refinerNoise(job, engine, frozen));
  job.report({
    type: "note",
    message: `Gumbel noise: ${noise.roles.toFixed(2)} for roles, ${noise.senses.toFixed(2)} for senses`,
  });

  const weights = new TrainableWeights([...begun, ...frozen.weights.tensors], seed);
  for (const table of refiner.reads === "input" ? SENSE_TABLES : []) {
    const own = model.weights.tensors.get(table);
    if (own && !weights.tensors.has(`refiner.${table}`))
      weights.tensors.set(`refiner.${table}`, { ...own, data: own.data.slice() });
  }
  const plan = { learns: "refiner", noise, exact: isUnseen(sources) } as const;
  const keepRefiner = (): Checkpoint["weights"] => {
    for (const [name, tensor] of weights.tensors) if (isRefiner(name)) model.weights.tensors.set(name, tensor);
    return keptWeights(model);
  };
  const schedule = { model: { ...frozen, weights }, plan, sources, epochs: refiner.epochs, kept: keepRefiner };
  await fit(job, engine, schedule, { ...start, progress: { ...start.progress, noise } });
  keepRefiner();
}

/** Trains both stages, or only `stage`, going on from the job's checkpoint if it has one. */
export async function trainNeural(
  given: Job,
  engine: Engine,
  materials: Materials,
  stage?: Stage,
): Promise<TrainedModel> {
  const model = startingModel(given, materials);
  const job = { ...given, train: given.train.filter(({ words }) => isEncodable(model, words)) };
  const skipped = given.train.length - job.train.length;
  if (skipped > 0)
    job.report({
      type: "note",
      message: `${skipped} sentences are longer than the encoder can read, and are left out`,
    });
  const sources = materials.sources ?? [corpusSource({ kind: "corpus", weight: 1 }, job.train)];

  const { tensors } = model.weights;
  for (const name of [...tensors.keys()]) if (isRefiner(name) || isField(name)) tensors.delete(name);
  const saved = await job.checkpoints.load();
  let start = saved ? decodeCheckpoint(saved) : startOf(stage ?? "base", keptWeights(model));
  for (const name of keptWeights(model).keys()) tensors.delete(name);
  for (const [name, tensor] of start.weights) tensors.set(name, tensor);
  if (stage === "refine" && (start.progress.stage === "base" || !(saved || materials.model))) {
    throw new RolecastError(
      "invalid-argument",
      "the refine stage needs a finished base stage in the output folder, or a model to start from",
    );
  }
  const refines = stage !== "base" && job.recipe.refiner.steps > 0;
  const field = stage === "base" ? undefined : job.recipe.field;
  const idle = (["base", "refine"] as const).find(
    (own) => (own === "base" || refines || field) && sourcesOf(sources, own).length === 0,
  );
  if (idle) throw new RolecastError("invalid-recipe", `no source teaches the ${idle} stage; add one to sources`);
  job.report({ type: "estimate", seconds: estimateSeconds(job, model, sources, start.progress, refines) });

  if (start.progress.stage === "base") {
    const kept = (): Checkpoint["weights"] => keptWeights(model);
    await fit(job, engine, { model, plan: { learns: "base" }, sources, epochs: job.recipe.epochs, kept }, start);
    start = startOf("refine", keptWeights(model));
    await job.checkpoints.save(encodeCheckpoint(start));
  }
  if (refines) await trainRefiner(job, engine, model, sources, start);
  for (const [name, table] of field ? await fitField(job, engine, merged(model), sources, field) : [])
    tensors.set(name, table);
  return finish(job, engine, withKeptLabels(model), typicalInput(job.train, sources), materials.encoder);
}
