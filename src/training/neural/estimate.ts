import { Scope } from "../../layers/scope.js";
import type { TrainingJob } from "../../model/training-job.js";
import { isRefiner, type NeuralModel } from "../../neural/model.js";
import { refinedSteps } from "../../neural/network.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { TrainableWeights } from "../../tensor/weights.js";
import { type Source, sourcesOf } from "../data/source.js";
import type { Progress, Stage } from "./checkpoint.js";
import { wholeNetwork } from "./objective.js";

/** What a frozen weight under an adapter costs, beside one that learns. */
const FROZEN_COST = 0.25;
/** Weights that one thread of a recent x86 core takes through a forward and a backward pass in a second. */
const WEIGHTS_A_SECOND = 11e9;
/** Embedding tables cost next to nothing. */
const IS_MATRIX = /\.(weight|input|recurrent)$/;

/** A rough time for the epochs that are left, from the sizes of network and corpus. A teacher's time comes on top. */
export function estimateSeconds(
  job: TrainingJob<NeuralRecipe>,
  model: NeuralModel,
  sources: readonly Source[],
  { stage, epoch }: Progress,
  refines: boolean,
): number {
  const sized = { ...model, weights: new TrainableWeights(model.weights.tensors, 0) };
  const scope = new Scope(sized.weights);
  const { states, scores } = wholeNetwork(scope, sized);
  refinedSteps(scope, sized, states, scores, Number(refines));
  let [base, refiner] = [0, 0];
  for (const [name, { data }] of sized.weights.tensors) {
    if (IS_MATRIX.test(name) && isRefiner(name)) refiner += data.length;
    else if (IS_MATRIX.test(name))
      base += data.length * (job.recipe.encoder.adapter > 0 && name.startsWith("encoder.") ? FROZEN_COST : 1);
  }
  const { epochs, refiner: settings } = job.recipe;
  const passes = (own: Stage): number =>
    sourcesOf(sources, own).reduce((sum, source) => sum + source.settings.weight, 0);
  const baseEpochs = stage === "base" ? passes("base") * Math.max(0, epochs - epoch) : 0;
  const refinerEpochs = refines
    ? passes("refine") * Math.max(0, settings.epochs - (stage === "refine" ? epoch : 0))
    : 0;
  const positions = job.train.reduce((sum, { words }) => sum + model.encoder.length(words), 0);
  return (
    (positions * (baseEpochs * base + refinerEpochs * (refiner + base / 3))) / (WEIGHTS_A_SECOND * job.threads ** 0.75)
  );
}
