import { Scope } from "../../layers/scope.js";
import type { TrainingJob } from "../../model/training-job.js";
import { networkLength } from "../../neural/analyser.js";
import { isRefiner, type NeuralModel } from "../../neural/model.js";
import { baseNetwork, refinedLogits } from "../../neural/objectives.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { Weights } from "../../tensor/weights.js";
import type { Progress } from "./checkpoint.js";

/** Weights that one thread of a recent x86 core takes through a forward and a backward pass in a second. */
const WEIGHTS_A_SECOND = 11e9;
/** Embedding tables cost next to nothing. */
const IS_MATRIX = /\.(weight|input|recurrent)$/;

/** A rough time for the epochs that are left, from the sizes of network and corpus. */
export function estimateSeconds(
  job: TrainingJob<NeuralRecipe>,
  model: NeuralModel,
  { stage, epoch }: Progress,
  refines: boolean,
): number {
  const sized = { ...model, weights: new Weights(model.weights.tensors, 0) };
  const scope = new Scope(sized.weights);
  const network = baseNetwork(scope, sized);
  if (refines) refinedLogits(scope, sized, network);
  let [base, refiner] = [0, 0];
  for (const [name, { data }] of sized.weights.tensors) {
    if (IS_MATRIX.test(name) && isRefiner(name)) refiner += data.length;
    else if (IS_MATRIX.test(name)) base += data.length;
  }
  const { epochs, refiner: settings } = job.recipe;
  const baseEpochs = stage === "base" ? Math.max(0, epochs - epoch) : 0;
  const refinerEpochs = refines ? Math.max(0, settings.epochs - (stage === "refine" ? epoch : 0)) : 0;
  const positions = job.train.reduce((sum, { words }) => sum + networkLength(model, words), 0);
  return (
    (positions * (baseEpochs * base + refinerEpochs * (refiner + base / 3))) / (WEIGHTS_A_SECOND * job.threads ** 0.75)
  );
}
