/** Two-stage training (Lyu et al., 2019, section 5.1): the factorized model, then the refiner and the field with that frozen. */
import { RolecastError } from "../../document/error.js";
import type { TrainedModel, TrainingJob } from "../../model/training-job.js";
import { NO_NOISE, type NoiseScales } from "../../neural/heads/refiner.js";
import { SENSE_TABLES } from "../../neural/heads/senses.js";
import { isEncodable, isField, isRefiner, type NeuralModel } from "../../neural/model.js";
import { packWeights } from "../../neural/pack.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import type { Engine } from "../../tensor/runtime.js";
import { TrainableWeights, Weights } from "../../tensor/weights.js";
import { corpusSource, countWords, drawMix, isUnseen, type Source, sourcesOf, typicalInput } from "../data/source.js";
import { blender } from "../tuning/blend.js";
import { leastChanges } from "../tuning/least-change.js";
import { rehearsalSource } from "../tuning/rehearsal.js";
import { type Checkpoint, decodeCheckpoint, encodeCheckpoint, keptWeights, type Stage, startOf } from "./checkpoint.js";
import { estimateSeconds } from "./estimate.js";
import { labelWith } from "./evaluate.js";
import { finish } from "./finish.js";
import { fit, sampleGroups } from "./fit.js";
import { fitField } from "./fit-field.js";
import { narrowed } from "./narrow.js";
import { calibrateNoise } from "./noise.js";
import { inputRanges, merged } from "./quantize.js";
import { type Learner, type Materials, startingModel, withKeptLabels } from "./starting-model.js";
import { onTrunkOf, trainHeads } from "./train-heads.js";

type Job = TrainingJob<NeuralRecipe>;

async function refinerNoise(job: Job, engine: Engine, base: NeuralModel): Promise<NoiseScales> {
  const { noise } = job.recipe.refiner;
  if (noise !== "calibrated") return noise;
  if (job.dev.length === 0) return NO_NOISE;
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
  // Dev is scored through the refiner, even where labelling will leave it out.
  const recipe = { ...job.recipe, refiner: { ...refiner, byDefault: true } };
  const schedule = {
    model: { ...frozen, recipe, weights, stages: { refines: true, joins: false } },
    plan,
    sources,
    epochs: refiner.epochs,
    kept: keepRefiner,
  };
  await fit(job, engine, schedule, { ...start, progress: { ...start.progress, noise } });
  keepRefiner();
}

/** The weights of the job's checkpoint, if it has one, replace the model's. A starting model's later stages go. */
async function resumed(job: Job, model: Learner, stage: Stage | undefined, isTrained: boolean): Promise<Checkpoint> {
  const { tensors } = model.weights;
  for (const name of [...tensors.keys()]) if (isRefiner(name) || isField(name)) tensors.delete(name);
  const saved = await job.checkpoints.load();
  const start = saved ? decodeCheckpoint(saved) : startOf(stage ?? "base", keptWeights(model));
  for (const name of keptWeights(model).keys()) tensors.delete(name);
  for (const [name, tensor] of start.weights) tensors.set(name, tensor);
  if (stage !== "refine" || (start.progress.stage === "refine" && (saved || isTrained))) return start;
  const message = "the refine stage needs a finished base stage in the output folder, or a model to start from";
  throw new RolecastError("invalid-argument", message);
}

async function trainStages(
  job: Job,
  engine: Engine,
  model: Learner,
  sources: readonly Source[],
  stage: Stage | undefined,
  isTrained: boolean,
): Promise<Learner> {
  const share = job.recipe.tuning?.blend;
  const blend = share && isTrained ? blender(model, share) : undefined;
  const checkpoint = await resumed(job, model, stage, isTrained);
  const refines = stage !== "base" && job.recipe.refiner.steps > 0;
  const field = stage === "base" ? undefined : job.recipe.field;
  const idle = (["base", "refine"] as const).find(
    (own) => (own === "base" || refines || field) && sourcesOf(sources, own).length === 0,
  );
  if (idle) throw new RolecastError("invalid-recipe", `no source teaches the ${idle} stage; add one to sources`);
  job.report({ type: "estimate", seconds: estimateSeconds(job, model, sources, checkpoint.progress, refines) });

  let start = checkpoint;
  if (start.progress.stage === "base") {
    const kept = (): Checkpoint["weights"] => keptWeights(model);
    await fit(job, engine, { model, plan: { learns: "base" }, sources, epochs: job.recipe.epochs, kept }, start);
    blend?.();
    start = startOf("refine", kept());
    await job.checkpoints.save(encodeCheckpoint(start));
  }
  if (refines) await trainRefiner(job, engine, model, sources, start);
  // A refiner from the checkpoint stays, though this call did not train it.
  const refined = { ...model, stages: { refines: [...model.weights.tensors.keys()].some(isRefiner), joins: false } };
  if (!field) return refined;
  for (const [name, table] of await fitField(job, engine, merged(refined), sources, field))
    model.weights.tensors.set(name, table);
  return { ...refined, stages: { ...refined.stages, joins: true } };
}

/** Trains both stages, only `stage`, or a starting model's heads, going on from the job's checkpoint if it has one. */
export async function trainNeural(
  given: Job,
  engine: Engine,
  materials: Materials,
  stage?: Stage,
): Promise<TrainedModel> {
  const { model: former, rehearsal } = materials;
  const learnsHeads = former !== undefined && given.recipe.tuning?.learns === "heads";
  const whole = startingModel(given, materials);
  let model = learnsHeads ? onTrunkOf(former, whole) : whole;
  const job = { ...given, train: given.train.filter(({ words }) => isEncodable(model, words)) };
  const skipped = given.train.length - job.train.length;
  const message = `${skipped} sentences are longer than the encoder can read, and are left out`;
  if (skipped > 0) job.report({ type: "note", message });
  const units = job.recipe.tuning?.feedForward;
  if (units && !learnsHeads) model = await narrowed(engine, model, job.train, units);
  const examples = learnsHeads && rehearsal ? await leastChanges(job.train, engine, former, model) : job.train;
  const sources = [
    ...(materials.sources ?? [corpusSource({ kind: "corpus", weight: 1 }, examples)]),
    ...(former && rehearsal ? [await rehearsalSource(rehearsal, engine, former, model)] : []),
  ];

  if (learnsHeads) await trainHeads(job, engine, model, sources);
  else model = await trainStages(job, engine, model, sources, stage, Boolean(former));
  const trained = await finish(job, engine, withKeptLabels(model), typicalInput(job.train, sources), materials);
  if (!former?.entities || learnsHeads) return trained;
  const sample = await drawMix(sources, { stage: "base", epoch: 1, words: countWords(job.train), learner: model });
  return { ...trained, sample: [...typicalInput(job.train, sources), ...sample] };
}
