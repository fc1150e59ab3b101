/** Teaches a trained model's heads alone. Its encoder and BiLSTM stay bit for bit as they are stored. */
import type { TrainingJob } from "../../model/training-job.js";
import type { NeuralModel } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { TrainableWeights } from "../../tensor/weights.js";
import type { CrewedEngine } from "../crew/crew.js";
import { countWords, type Source, sourcesOf } from "../data/source.js";
import { type Checkpoint, decodeCheckpoint, startOf } from "./checkpoint.js";
import { estimateSeconds } from "./estimate.js";
import { fit } from "./fit.js";
import { isTrunk } from "./stage-loss.js";
import type { Learner } from "./starting-model.js";

/** A few sentences give too few steps, so an epoch draws on the sources until it has about so many words. */
const EPOCH_WORDS = 8000;
const MOST_ROUNDS = 8;
/** Of a step, beside one in which the whole network learns. */
const COST = 0.5;

/** The learner with the trunk of `former`, and so with the same inputs. */
export function onTrunkOf(former: NeuralModel, learner: Learner): Learner {
  const { words, spellings, tags, relations, happened, encoder: shape } = former.vocabulary;
  const trunk = [...former.weights.tensors].filter(([name]) => isTrunk(name));
  const heads = [...learner.weights.tensors].filter(([name]) => !isTrunk(name));
  return {
    ...learner,
    vocabulary: {
      ...learner.vocabulary,
      ...{ words, spellings, ...(!shape && { tags, relations }) },
      // A few sentences cannot teach it for another kind of word.
      ...(happened.length > 0 && { happened }),
    },
    encoder: former.encoder,
    weights: new TrainableWeights([...trunk, ...heads], learner.recipe.seed),
    stages: former.stages,
  };
}

/** Keeps the last epoch, since a dev score would prefer one that has not learnt the corrections. */
export async function trainHeads(
  job: TrainingJob<NeuralRecipe>,
  engine: CrewedEngine,
  model: Learner,
  sources: readonly Source[],
): Promise<void> {
  const { tensors } = model.weights;
  const kept = (): Checkpoint["weights"] => new Map([...tensors].filter(([name]) => !isTrunk(name)));
  const saved = await job.checkpoints.load();
  const start = saved ? decodeCheckpoint(saved) : startOf("base", kept());
  for (const [name, tensor] of start.weights) tensors.set(name, tensor);
  const drawn = sourcesOf(sources, "base").reduce(
    (sum, { settings }) => sum + settings.weight * countWords(job.train),
    0,
  );
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(EPOCH_WORDS / drawn));
  const seconds = COST * rounds * estimateSeconds(job, model, sources, start.progress, false);
  job.report({ type: "estimate", seconds });
  const schedule = { model, plan: { learns: "heads" }, sources, epochs: job.recipe.epochs, rounds, kept } as const;
  await fit({ ...job, dev: [] }, engine, schedule, start);
}
