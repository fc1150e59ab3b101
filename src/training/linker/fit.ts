import type { EntityModel, EntitySettings } from "../../discourse/entities/file.js";
import { RolecastError, throwIfAborted } from "../../document/error.js";
import { Random } from "../../document/random.js";
import { Scope } from "../../layers/scope.js";
import type { CheckpointStore } from "../../model/training-job.js";
import type { EntityRecipe } from "../../neural/entity-recipe.js";
import { CENTRE, mentionRows, mentionVectors, SPREAD, type StateSizes } from "../../neural/heads/mentions.js";
import { Adam } from "../../optimize/adam.js";
import { Descent } from "../../optimize/descent.js";
import { multiply } from "../../tensor/arithmetic.js";
import { asFloat16, type NamedTensors } from "../../tensor/storage.js";
import { TrainableWeights, Weights } from "../../tensor/weights.js";
import { decodeCheckpoint, encodeCheckpoint, startOf } from "../neural/checkpoint.js";
import { rateShare } from "../neural/fit.js";
import type { Lesson } from "./lessons.js";
import { batchOf, entityLoss } from "./objective.js";
import type { Surroundings } from "./states.js";

/** Short documents are joined until a step has so many rows. */
const STEP_ROWS = 300;
/** Tables and biases are few, and learn so many times faster than the matrices. */
const HASTE = 5;
export const ADAM = { rate: 0, betas: [0.9, 0.98] as [number, number], clip: 5, warmup: 0.05, finalShare: 0.02 };
export const learns = (parameter: string): boolean => parameter !== CENTRE && parameter !== SPREAD;

/** Lessons, and the share of them that each epoch reads. */
export interface Course {
  readonly lessons: readonly Lesson[];
  readonly share: number;
}

/** Each input's mean, and one over its deviation. */
function standardization(lessons: readonly Lesson[], width: number): NamedTensors {
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  let count = 0;
  for (const { rows } of lessons) {
    const values = rows.values.mentionRows;
    for (let start = 0; start < values.length; start += width, count++) {
      for (let k = 0; k < width; k++) {
        sums[k] += values[start + k];
        squares[k] += values[start + k] ** 2;
      }
    }
  }
  const centre = Float32Array.from(sums, (sum) => sum / count);
  const spread = centre.map((mean, k) => 1 / Math.sqrt(squares[k] / count - mean ** 2 + 1e-4));
  return [CENTRE, SPREAD].map((name, at) => [name, { dtype: "F32", shape: [width], data: [centre, spread][at] }]);
}

/** An epoch's steps. A course that is read in part goes on where the last epoch stopped. */
function stepsOf(courses: readonly Course[], epoch: number, random: Random): Lesson[][] {
  const steps = courses.flatMap(({ lessons, share }) => {
    const count = Math.ceil(share * lessons.length);
    const drawn = Array.from({ length: count }, (_, at) => lessons[(epoch * count + at) % lessons.length]);
    const own: Lesson[][] = [];
    let rows = STEP_ROWS;
    for (const lesson of random.shuffled(drawn)) {
      if (rows >= STEP_ROWS) {
        own.push([]);
        rows = 0;
      }
      own[own.length - 1].push(lesson);
      rows += lesson.rows.sizes.N;
    }
    return own;
  });
  return random.shuffled(steps);
}

/** The head's matrices as float16. The linker reads its own as they are. */
export function packed(weights: Weights): EntityModel["tensors"] {
  const isLarge = (name: string, rank: number): boolean => name.startsWith("mentions.") && rank > 1;
  return new Map(
    [...weights.tensors].map(([name, tensor]) => [
      name,
      isLarge(name, tensor.shape.length) ? asFloat16(weights.floats(name), tensor.shape) : tensor,
    ]),
  );
}

export interface Fitting extends Surroundings {
  readonly recipe: EntityRecipe;
  readonly settings: EntitySettings;
  readonly sizes: StateSizes;
  readonly seed: number;
  readonly checkpoints: CheckpointStore;
  /** The first is the main corpus. They are asked for only if an epoch is left. */
  courses(): Promise<readonly Course[]>;
  /** Percentages on dev. */
  score(model: EntityModel): Promise<Record<string, number>>;
}

/** Trains the head and the linker together. */
export async function fitEntities(job: Fitting): Promise<Weights> {
  const { recipe, settings, sizes, seed } = job;
  const saved = await job.checkpoints.load().then((file) => file && decodeCheckpoint(file));
  if (saved?.progress.epoch === recipe.epochs) return new Weights(saved.weights);
  const courses = await job.courses();
  const start = saved ?? startOf("base", new Map(standardization(courses[0].lessons, sizes.all + sizes.layer)));
  const weights = new TrainableWeights(start.weights, seed);
  const scope = new Scope(weights, { training: true });
  const vectors = mentionVectors(scope, settings, mentionRows(sizes), recipe.dropout);
  const loss = multiply(entityLoss(scope, vectors, settings.size), 1 / STEP_ROWS);
  const rateOf = (name: string): number => (learns(name) ? recipe.rate * (name.endsWith(".weight") ? 1 : HASTE) : 0);
  const descent = await Descent.compile({ ...job.engine, threads: 1 }, loss, weights, rateOf);
  const adam = new Adam(ADAM, new Map(start.moments), start.progress.steps);
  try {
    for (let epoch = start.progress.epoch; epoch < recipe.epochs; epoch++) {
      const [began, random] = [performance.now(), new Random(seed, "entities", epoch)];
      const [steps, label] = [stepsOf(courses, epoch, random), `entities ${epoch + 1}/${recipe.epochs}`];
      let total = 0;
      for (const [index, lessons] of steps.entries()) {
        const share = rateShare(ADAM, (epoch + (index + 0.5) / steps.length) / recipe.epochs);
        total += await descent.step(batchOf(lessons), random, adam, share);
        if (!Number.isFinite(total))
          throw new RolecastError("training-diverged", `the loss is not finite in ${label}. Lower entities.rate`);
        job.report?.({ type: "progress", label, done: index + 1, total: steps.length });
        await new Promise(setImmediate);
        throwIfAborted(job.signal);
      }
      const progress = { ...start.progress, epoch: epoch + 1, steps: adam.steps };
      await job.checkpoints.save(
        encodeCheckpoint({ ...start, progress, weights: weights.tensors, moments: adam.moments }),
      );
      const dev = await job.score({ settings, tensors: weights.tensors });
      const seconds = (performance.now() - began) / 1000;
      job.report?.({ type: "epoch", stage: "entities", epoch: epoch + 1, loss: total / steps.length, seconds, dev });
    }
  } finally {
    await descent.dispose();
  }
  return weights;
}
