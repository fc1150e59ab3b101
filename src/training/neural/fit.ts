import type { Analysis } from "../../document/analysis.js";
import { RolecastError, throwIfAborted } from "../../document/error.js";
import { Random } from "../../document/random.js";
import type { TrainingJob } from "../../model/training-job.js";
import { networkLength } from "../../neural/analyser.js";
import { groupByLength, trainingBatch } from "../../neural/batches.js";
import { maskPieces } from "../../neural/encoders/transformer.js";
import type { NeuralModel } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { Adam } from "../../optimize/adam.js";
import { Descent } from "../../optimize/descent.js";
import { multiply } from "../../tensor/arithmetic.js";
import type { Engine } from "../../tensor/runtime.js";
import type { Tensor } from "../../tensor/tensor.js";
import type { Weights } from "../../tensor/weights.js";
import { type Checkpoint, encodeCheckpoint } from "./checkpoint.js";
import { labelWith, roleScores, syntaxScores } from "./evaluate.js";

/** One stage of training. */
export interface Course {
  readonly model: NeuralModel;
  /** The weights that checkpoints hold, where the model runs on a packed copy of the frozen ones. */
  readonly kept?: Weights;
  readonly loss: Tensor;
  readonly examples: readonly Analysis[];
  readonly epochs: number;
  /** Zero for a frozen parameter. */
  rateOf(parameter: string): number;
}

/** Words to a predicate in a typical corpus: dividing by it makes the loss about that of one predicate. */
const WORDS_A_PREDICATE = 5;

/** Batches of sentences of one length, with other companions and in another order for each `random`. */
export function shuffledGroups(model: NeuralModel, examples: readonly Analysis[], random: Random): Analysis[][] {
  const groups = groupByLength(
    random.shuffled(examples),
    ({ words }) => networkLength(model, words),
    model.recipe.batchWords,
  );
  return random.shuffled(groups);
}

/** The share of the learning rate at a `time` between 0 and 1: up in a straight line, then down in one. */
export function rateShare({ warmup, finalShare }: NeuralRecipe["adam"], time: number): number {
  return time < warmup ? time / warmup : 1 - ((1 - finalShare) * (time - warmup)) / (1 - warmup);
}

/** Trains from `start` until the epochs or the patience run out, and leaves the best epoch's weights in the model. */
export async function fit(
  job: TrainingJob<NeuralRecipe>,
  engine: Engine,
  course: Course,
  start: Checkpoint,
): Promise<void> {
  const { recipe } = job;
  const { model, examples, epochs, rateOf } = course;
  const { weights } = model;
  const descent = await Descent.compile(
    engine,
    multiply(course.loss, WORDS_A_PREDICATE / recipe.batchWords),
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
      const groups = shuffledGroups(model, examples, random);
      let total = 0;
      for (const [index, group] of groups.entries()) {
        const share = rateShare(recipe.adam, (epoch - 1 + (index + 0.5) / groups.length) / epochs);
        let batch = trainingBatch(model, group);
        if (model.pieces && recipe.encoder.masking > 0)
          batch = maskPieces(batch, model.pieces, recipe.encoder.masking, random);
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
      const system = await labelWith(engine, model, job.dev);
      const dev: Record<string, number> = {
        ...roleScores(job.dev, system),
        ...(model.pieces && syntaxScores(job.dev, system)),
      };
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
      await job.checkpoints.save(
        encodeCheckpoint({ progress, weights: (course.kept ?? weights).tensors, best, moments: adam.moments }),
      );
    }
  } finally {
    await descent.dispose();
  }
  for (const [name, tensor] of best) weights.tensors.set(name, tensor);
}
