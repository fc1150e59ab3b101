/** Two-stage training (Lyu et al., 2019, section 5.1): the factorized model, then the refiner with that frozen. */
import type { Analysis } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import { Random } from "../../document/random.js";
import { Scope } from "../../layers/scope.js";
import type { TrainedModel, TrainingJob } from "../../model/training-job.js";
import { isEncodable, NeuralAnalyser } from "../../neural/analyser.js";
import { trainingBatch } from "../../neural/batches.js";
import { SENSE_TABLES } from "../../neural/factorized.js";
import { encodeModel, hasRefiner, isRefiner, type NeuralModel } from "../../neural/model.js";
import { baseLoss, baseNetwork, refinedLogits, refinementLoss } from "../../neural/objectives.js";
import { inputRanges, packWeights } from "../../neural/pack.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { ROLE_JOINER } from "../../neural/vocabulary.js";
import type { Batch } from "../../tensor/program.js";
import type { Engine } from "../../tensor/runtime.js";
import { Weights } from "../../tensor/weights.js";
import { type Checkpoint, decodeCheckpoint, encodeCheckpoint, type Stage, startOf } from "./checkpoint.js";
import { estimateSeconds } from "./estimate.js";
import { fitCalibration, labelWith, relabel, roleScores, syntaxScores } from "./evaluate.js";
import { fit, shuffledGroups } from "./fit.js";
import { calibrateNoise } from "./noise.js";
import { type Sources, startingModel } from "./starting-model.js";

type Job = TrainingJob<NeuralRecipe>;

/** Training words that set the noise and the int8 ranges. */
const SAMPLE_WORDS = 12_000;

/** The encoder learns more slowly than what stands on it, and its lower layers more slowly still. */
function baseRate({ recipe, vocabulary }: NeuralModel, parameter: string): number {
  const [part, place] = parameter.split(".");
  if (part === "vectors" || part === "refiner") return 0;
  if (part !== "encoder" || place === "shapes") return recipe.adam.rate;
  const { frozenLayers, rate, layerDecay } = recipe.encoder;
  const depth = /^\d+$/.test(place) ? Number(place) : -1;
  if (frozenLayers === "all" || (frozenLayers > 0 && depth < frozenLayers)) return 0;
  return rate * layerDecay ** ((vocabulary.encoder?.layers ?? 0) - 1 - depth);
}

const withPredicates = (examples: readonly Analysis[]): Analysis[] =>
  examples.filter(({ frames }) => frames.length > 0);

function sampleBatches(model: NeuralModel, examples: readonly Analysis[]): Batch[] {
  const groups = shuffledGroups(model, examples, new Random(model.recipe.seed, "sample"));
  return groups.slice(0, Math.ceil(SAMPLE_WORDS / model.recipe.batchWords)).map((group) => trainingBatch(model, group));
}

async function trainBase(job: Job, engine: Engine, model: NeuralModel, start: Checkpoint): Promise<void> {
  const loss = baseLoss(model, baseNetwork(new Scope(model.weights, { training: true }), model));
  // A sentence without predicates teaches syntax and detection only.
  const examples = model.pieces ? job.train : withPredicates(job.train);
  await fit(
    job,
    engine,
    { model, loss, examples, epochs: job.recipe.epochs, rateOf: (name) => baseRate(model, name) },
    start,
  );
}

async function trainRefiner(job: Job, engine: Engine, model: NeuralModel, start: Checkpoint): Promise<void> {
  const { refiner, adam, quantize } = job.recipe;
  const examples = withPredicates(job.train);
  const sample = sampleBatches(model, examples);
  const baseOnly = { ...model, weights: new Weights([...model.weights.tensors].filter(([name]) => !isRefiner(name))) };
  // The frozen model runs in int8 if it will be stored so: that is faster, and is what the refiner will meet.
  const frozen =
    quantize === "none"
      ? baseOnly
      : { ...model, weights: packWeights(baseOnly.weights, await inputRanges(engine, baseOnly, sample)) };
  const noise =
    start.progress.noise ??
    (refiner.noise === "calibrated"
      ? await calibrateNoise(engine, frozen, sample, {
          gold: job.dev,
          system: await labelWith(engine, frozen, job.dev),
        })
      : refiner.noise);
  job.report({
    type: "note",
    message: `Gumbel noise: ${noise.roles.toFixed(2)} for roles, ${noise.senses.toFixed(2)} for senses`,
  });

  const weights = new Weights([...model.weights.tensors, ...frozen.weights.tensors], job.recipe.seed);
  for (const table of SENSE_TABLES) {
    const own = model.weights.stored(table);
    if (!weights.tensors.has(`refiner.${table}`))
      weights.tensors.set(`refiner.${table}`, { ...own, data: own.data.slice() });
  }
  const working = { ...model, weights };
  const network = baseNetwork(new Scope(weights, { training: true, frozen: true }), working);
  const loss = refinementLoss(refinedLogits(new Scope(weights, { training: true }), working, network, noise));
  const rateOf = (name: string): number => (isRefiner(name) ? (refiner.rate ?? adam.rate) : 0);
  const keepRefiner = (): void => {
    for (const [name, tensor] of weights.tensors) if (isRefiner(name)) model.weights.tensors.set(name, tensor);
  };
  keepRefiner();
  const course = { model: working, kept: model.weights, loss, examples, epochs: refiner.epochs, rateOf };
  await fit(job, engine, course, { ...start, progress: { ...start.progress, noise } });
  keepRefiner();
}

/** Packs the weights, calibrates the confidences and scores what will be stored. */
async function finish(job: Job, engine: Engine, model: NeuralModel): Promise<TrainedModel> {
  const { dev, recipe } = job;
  const ranges =
    recipe.quantize === "none" ? new Map() : await inputRanges(engine, model, sampleBatches(model, job.train));
  const packed = { ...model, weights: packWeights(model.weights, ranges) };
  const analyser = await NeuralAnalyser.create(packed, engine);
  const given = await relabel(analyser, dev, { trace: true });
  const bare = dev.map(({ words }) => ({ words: words.map(({ text }) => ({ text })) }));
  const detected = analyser.findsPredicates ? await analyser.analyse(bare, { syntaxOnly: true }) : undefined;
  await analyser.dispose();
  const unrefined = given.map(({ words, frames }) => ({
    words,
    frames: frames.map((frame) => frame.steps?.[0] ?? frame),
  }));
  return {
    files: encodeModel({ ...packed, calibration: fitCalibration(dev, given, detected) }),
    roles: [...new Set(model.vocabulary.roles.known.flatMap((label) => label.split(ROLE_JOINER)))].sort(),
    scores: {
      ...roleScores(dev, given),
      ...(hasRefiner(model) && { unrefinedArgumentF1: roleScores(dev, unrefined).argumentF1 }),
      ...(model.pieces && syntaxScores(dev, given)),
    },
  };
}

/** Trains both stages, or only `stage`, going on from the job's checkpoint if it has one. */
export async function trainNeural(given: Job, engine: Engine, sources: Sources, stage?: Stage): Promise<TrainedModel> {
  const model = startingModel(given, sources);
  const job = { ...given, train: given.train.filter(({ words }) => isEncodable(model, words)) };
  const skipped = given.train.length - job.train.length;
  if (skipped > 0)
    job.report({
      type: "note",
      message: `${skipped} sentences are longer than the encoder can read, and are left out`,
    });

  const { tensors } = model.weights;
  const saved = await job.checkpoints.load();
  let start = saved
    ? decodeCheckpoint(saved)
    : startOf(stage ?? "base", new Map([...tensors].filter(([name]) => !isRefiner(name))));
  tensors.clear();
  for (const [name, tensor] of start.weights) tensors.set(name, tensor);
  if (stage === "refine" && (start.progress.stage === "base" || !(saved || sources.model))) {
    throw new RolecastError(
      "invalid-argument",
      "the refine stage needs a finished base stage in the output folder, or a model to start from",
    );
  }
  const refines = stage !== "base" && job.recipe.refiner.steps > 0;
  job.report({ type: "estimate", seconds: estimateSeconds(job, model, start.progress, refines) });

  if (start.progress.stage === "base") {
    await trainBase(job, engine, model, start);
    start = startOf("refine", tensors);
    await job.checkpoints.save(encodeCheckpoint(start));
  }
  if (refines) await trainRefiner(job, engine, model, start);
  return finish(job, engine, model);
}
