/** What each stage minimises, and which parameters it moves. A stage is plain data, so a child can build the same. */

import type { Random } from "../../document/random.js";
import { Scope } from "../../layers/scope.js";
import type { NoiseScales } from "../../neural/heads/refiner.js";
import { isPublished } from "../../neural/merge.js";
import { isRefiner, type NeuralModel, usualSteps } from "../../neural/model.js";
import { frameNetwork, refinedSteps, wordNetwork } from "../../neural/network.js";
import type { Example } from "../../neural/targets.js";
import type { Problem } from "../../optimize/gradient-program.js";
import { multiply } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { Objective, wholeNetwork } from "./objective.js";

export type StagePlan =
  | { readonly learns: "base" }
  | { readonly learns: "heads" }
  /** `exact` leaves the frozen network without dropout, and its input unmasked. */
  | { readonly learns: "refiner"; readonly noise: NoiseScales; readonly exact: boolean };

export interface StageLoss extends Problem {
  batch(examples: readonly Example[], random: Random): Batch;
}

/** Words to a predicate in a typical corpus: dividing by it makes the loss about that of one predicate. */
const WORDS_A_PREDICATE = 5;

/** That head is small, so the same rate moves its answer far less than the others'. */
const HAPPENED_HASTE = 5;

/** The encoder learns more slowly than what stands on it, and its lower layers more slowly still. */
function baseRate({ recipe, vocabulary }: NeuralModel, parameter: string): number {
  const [part, place] = parameter.split(".");
  if (part === "vectors" || part === "refiner") return 0;
  if (part !== "encoder" || place === "shapes") return recipe.adam.rate;
  const { frozenLayers, rate, layerDecay, adapter } = recipe.encoder;
  const depth = /^\d+$/.test(place) ? Number(place) : -1;
  if (frozenLayers === "all" || (frozenLayers > 0 && depth < frozenLayers)) return 0;
  if (adapter > 0 && isPublished(parameter)) return 0;
  return rate * layerDecay ** ((vocabulary.encoder?.layers ?? 0) - 1 - depth);
}

/** The input tables, the encoder and the BiLSTM, with their scales: all that the heads and the entities stand on. */
export function isTrunk(parameter: string): boolean {
  return (
    /^(encoder|mix|filters|lstm)\./.test(parameter) ||
    /^(words|vectors|characters|spellings|tags|relations)(:|$)/.test(parameter)
  );
}

function headRate({ recipe }: NeuralModel, parameter: string): number {
  if (isTrunk(parameter) || isRefiner(parameter)) return 0;
  return recipe.adam.rate * (parameter.startsWith("happened.") ? HAPPENED_HASTE : 1);
}

/** The model as it labels, without dropout and through its refiner. */
function headsObjective(model: NeuralModel): Objective {
  const { weights } = model;
  const [frozen, learning] = [true, false].map((frozen) => new Scope(weights, { training: true, exact: true, frozen }));
  const { states, scores: ofWords } = wordNetwork(frozen, model);
  const ofFrames = frameNetwork(learning, model, states);
  const steps = refinedSteps(frozen, model, states, ofFrames, usualSteps(model));
  return new Objective(model, [{ ...ofWords, ...ofFrames, ...steps.at(-1) }], false);
}

function objectiveOf(model: NeuralModel, plan: StagePlan): [Objective, Problem["rateOf"]] {
  const { weights, recipe } = model;
  const learning = new Scope(weights, { training: true });
  if (plan.learns === "heads") return [headsObjective(model), (name) => headRate(model, name)];
  if (plan.learns === "base")
    return [new Objective(model, [wholeNetwork(learning, model).scores]), (name) => baseRate(model, name)];
  const { states, scores } = wholeNetwork(
    new Scope(weights, { training: true, frozen: true, exact: plan.exact }),
    model,
  );
  const steps = refinedSteps(learning, model, states, scores, recipe.refiner.steps, plan.noise);
  return [new Objective(model, steps), (name) => (isRefiner(name) ? (recipe.refiner.rate ?? recipe.adam.rate) : 0)];
}

/** Makes the parameters that the stage needs and trainable weights lack. */
export function stageLoss(model: NeuralModel, plan: StagePlan): StageLoss {
  const [objective, rateOf] = objectiveOf(model, plan);
  const isMasked = plan.learns === "refiner" ? !plan.exact : plan.learns === "base";
  return {
    loss: multiply(objective.loss, WORDS_A_PREDICATE / model.recipe.batchWords),
    weights: model.weights,
    rateOf,
    batch: (examples, random) => objective.batch(examples, isMasked ? random : undefined),
  };
}
