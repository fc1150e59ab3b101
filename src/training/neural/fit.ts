import { RolecastError, throwIfAborted } from "../../document/error.js";
import { Random } from "../../document/random.js";
import type { TrainingJob } from "../../model/training-job.js";
import { groupByLength } from "../../neural/batches.js";
import { abilitiesOf, isEncodable, type NeuralModel } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import type { Example } from "../../neural/targets.js";
import type { CrewedEngine } from "../crew/crew.js";
import { countWords, drawMix, type Source } from "../data/source.js";
import { type Checkpoint, encodeCheckpoint, type Stage } from "./checkpoint.js";
import { devScores, labelWith } from "./evaluate.js";
import type { StagePlan } from "./stage-loss.js";
import type { Learner } from "./starting-model.js";
import { openStepper, type Stepper } from "./stepper.js";

type Job = TrainingJob<NeuralRecipe>;

/** One stage of training. */
export interface Schedule {
  readonly model: Learner;
  readonly plan: StagePlan;
  readonly sources: readonly Source[];
  readonly epochs: number;
  /** Draws on the sources in an epoch; one when absent. */
  readonly rounds?: number;
  /** The weights that a checkpoint holds. */
  kept(): Checkpoint["weights"];
}

/** Training words that set the noise and the int8 ranges. */
const SAMPLE_WORDS = 12_000;

/** Batches of sentences of one length, with other companions and in another order for each `random`. */
export function shuffledGroups(
  { encoder, recipe }: NeuralModel,
  examples: readonly Example[],
  random: Random,
): Example[][] {
  return random.shuffled(
    groupByLength(random.shuffled(examples), ({ words }) => encoder.length(words), recipe.batchWords),
  );
}

export function sampleGroups(model: NeuralModel, examples: readonly Example[]): Example[][] {
  const { seed, batchWords } = model.recipe;
  const encodable = examples.filter(({ words }) => isEncodable(model, words));
  return shuffledGroups(model, encodable, new Random(seed, "sample")).slice(0, Math.ceil(SAMPLE_WORDS / batchWords));
}

/** The share of the learning rate at a `time` between 0 and 1: up in a straight line, then down in one. */
export function rateShare({ warmup, finalShare }: NeuralRecipe["adam"], time: number): number {
  return time < warmup ? time / warmup : 1 - ((1 - finalShare) * (time - warmup)) / (1 - warmup);
}

async function batchesOf(
  job: Job,
  schedule: Schedule,
  stage: Stage,
  epoch: number,
  random: Random,
): Promise<Example[][]> {
  const { model, sources, rounds = 1 } = schedule;
  // A sentence without predicates teaches syntax and detection only.
  const teachesWords = stage === "base" && abilitiesOf(model).parses;
  const teaches = ({ words, frames }: Example): boolean =>
    isEncodable(model, words) && (teachesWords || frames.length > 0);
  const batches: Example[][][] = [];
  for (let round = 1; round <= rounds; round++) {
    const draw = { stage, epoch: (epoch - 1) * rounds + round, words: countWords(job.train), learner: model };
    batches.push(shuffledGroups(model, (await drawMix(sources, draw)).filter(teaches), random));
  }
  return batches.flat();
}

/** Returns the mean loss of the epoch's steps. */
async function runEpoch(job: Job, schedule: Schedule, stepper: Stepper, stage: Stage, epoch: number): Promise<number> {
  const { epochs, plan } = schedule;
  const random = new Random(job.recipe.seed, stage, epoch);
  const groups = await batchesOf(job, schedule, stage, epoch, random);
  let total = 0;
  for (const [index, group] of groups.entries()) {
    const time = (epoch - 1 + (index + 0.5) / groups.length) / epochs;
    total += await stepper.step(group, random, rateShare(job.recipe.adam, time));
    if (!Number.isFinite(total)) {
      const kept = epoch > 1 ? `the checkpoint of epoch ${epoch - 1} is kept` : "no epoch had finished";
      const message = `the loss is not finite in ${stage} epoch ${epoch}; ${kept}. Lower ${plan.learns === "heads" ? "tuning" : "adam"}.rate`;
      throw new RolecastError("training-diverged", message);
    }
    job.report({ type: "progress", label: `${stage} ${epoch}/${epochs}`, done: index + 1, total: groups.length });
    await new Promise(setImmediate);
    throwIfAborted(job.signal);
  }
  return total / groups.length;
}

function copiesOf({ weights }: NeuralModel, names: Iterable<string>): Checkpoint["best"] {
  return new Map([...names].map((name) => [name, { ...weights.stored(name), data: weights.floats(name).slice() }]));
}

/**
 * Trains from `start` until the epochs or the patience run out, and leaves the best epoch's weights in the model.
 * With nothing in dev, that is the last.
 */
export async function fit(job: Job, engine: CrewedEngine, schedule: Schedule, start: Checkpoint): Promise<void> {
  const { model, plan, epochs } = schedule;
  let { progress, best, moments } = start;
  const { stage } = progress;
  const stepper = await openStepper(engine, model, plan, { moments, steps: progress.steps });
  try {
    for (
      let epoch = progress.epoch + 1;
      epoch <= epochs && epoch - progress.bestEpoch <= job.recipe.patience;
      epoch++
    ) {
      const began = performance.now();
      if (progress.bestEpoch === epoch - 1) best = copiesOf(model, moments.keys());
      const loss = await runEpoch(job, schedule, stepper, stage, epoch);
      const state = await stepper.settle();
      [progress, moments] = [{ ...progress, epoch, steps: state.steps }, state.moments];
      const dev = devScores(model, job.dev, await labelWith(engine, model, job.dev));
      const { labeledF1: score = progress.bestScore } = dev;
      if (job.dev.length === 0 || score > progress.bestScore)
        [progress, best] = [{ ...progress, bestEpoch: epoch, bestScore: score }, new Map()];
      job.report({ type: "epoch", stage, epoch, loss, seconds: (performance.now() - began) / 1000, dev });
      await job.checkpoints.save(encodeCheckpoint({ progress, weights: schedule.kept(), best, moments }));
    }
  } finally {
    await stepper.dispose();
  }
  for (const [name, tensor] of best) model.weights.tensors.set(name, tensor);
}
