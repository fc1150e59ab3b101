import { RolecastError, throwIfAborted } from "../../document/error.js";
import { Random } from "../../document/random.js";
import type { TrainingJob } from "../../model/training-job.js";
import { groupByLength } from "../../neural/batches.js";
import { abilitiesOf, isEncodable, type NeuralModel } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import type { Example } from "../../neural/targets.js";
import { Adam } from "../../optimize/adam.js";
import { Descent } from "../../optimize/descent.js";
import { multiply } from "../../tensor/arithmetic.js";
import type { Engine } from "../../tensor/runtime.js";
import { countWords, drawMix, type Source } from "../data/source.js";
import { type Checkpoint, encodeCheckpoint } from "./checkpoint.js";
import { devScores, labelWith } from "./evaluate.js";
import type { Objective } from "./objective.js";
import type { Learner } from "./starting-model.js";

/** One stage of training. */
export interface Schedule {
  readonly model: Learner;
  readonly objective: Objective;
  readonly sources: readonly Source[];
  readonly epochs: number;
  /** Leaves the input unmasked. */
  readonly exact?: boolean;
  /** Zero for a frozen parameter. */
  rateOf(parameter: string): number;
  /** The weights that a checkpoint holds. */
  kept(): Checkpoint["weights"];
}

/** Words to a predicate in a typical corpus: dividing by it makes the loss about that of one predicate. */
const WORDS_A_PREDICATE = 5;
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

/** Trains from `start` until the epochs or the patience run out, and leaves the best epoch's weights in the model. */
export async function fit(
  job: TrainingJob<NeuralRecipe>,
  engine: Engine,
  schedule: Schedule,
  start: Checkpoint,
): Promise<void> {
  const { recipe } = job;
  const { model, objective, sources, epochs, rateOf } = schedule;
  const { weights } = model;
  const descent = await Descent.compile(
    engine,
    multiply(objective.loss, WORDS_A_PREDICATE / recipe.batchWords),
    weights,
    rateOf,
  );
  const adam = new Adam(recipe.adam, new Map(start.moments), start.progress.steps);
  let { progress, best } = start;
  const { stage } = progress;
  try {
    for (let epoch = progress.epoch + 1; epoch <= epochs && epoch - progress.bestEpoch <= recipe.patience; epoch++) {
      const began = performance.now();
      if (progress.bestEpoch === epoch - 1 && epoch > 1) {
        const learnt = [...weights.tensors].filter(([name]) => adam.moments.has(name));
        best = new Map(learnt.map(([name, tensor]) => [name, { ...tensor, data: tensor.data.slice() }]));
      }
      const random = new Random(recipe.seed, stage, epoch);
      const mix = await drawMix(sources, { stage, epoch, words: countWords(job.train), learner: model });
      // A sentence without predicates teaches syntax and detection only.
      const teachesWords = stage === "base" && abilitiesOf(model).parses;
      const examples = mix.filter(
        ({ words, frames }) => isEncodable(model, words) && (teachesWords || frames.length > 0),
      );
      const groups = shuffledGroups(model, examples, random);
      let total = 0;
      for (const [index, group] of groups.entries()) {
        const share = rateShare(recipe.adam, (epoch - 1 + (index + 0.5) / groups.length) / epochs);
        const batch = objective.batch(group, schedule.exact ? undefined : random);
        total += await descent.step(batch, random, adam, share);
        if (!Number.isFinite(total)) {
          const kept = epoch > 1 ? `the checkpoint of epoch ${epoch - 1} is kept` : "no epoch had finished";
          throw new RolecastError(
            "training-diverged",
            `the loss is not finite in ${stage} epoch ${epoch}; ${kept}. Lower adam.rate`,
          );
        }
        job.report({ type: "progress", label: `${stage} ${epoch}/${epochs}`, done: index + 1, total: groups.length });
        await new Promise(setImmediate);
        throwIfAborted(job.signal);
      }
      const dev = devScores(model, job.dev, await labelWith(engine, model, job.dev));
      progress = { ...progress, epoch, steps: adam.steps };
      if (dev.labeledF1 > progress.bestScore)
        [progress, best] = [{ ...progress, bestEpoch: epoch, bestScore: dev.labeledF1 }, new Map()];
      job.report({
        type: "epoch",
        stage,
        epoch,
        loss: total / groups.length,
        seconds: (performance.now() - began) / 1000,
        dev,
      });
      await job.checkpoints.save(encodeCheckpoint({ progress, weights: schedule.kept(), best, moments: adam.moments }));
    }
  } finally {
    await descent.dispose();
  }
  for (const [name, tensor] of best) weights.tensors.set(name, tensor);
}
