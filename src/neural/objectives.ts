/** The whole network as one graph, and the losses of the two stages (Lyu et al., 2019, section 5). */

import { crossEntropy } from "../layers/loss.js";
import type { Scope } from "../layers/scope.js";
import { add, addAll, multiply } from "../tensor/arithmetic.js";
import { oneHot } from "../tensor/shaping.js";
import { input, type Tensor } from "../tensor/tensor.js";
import { type FrameLogits, senseEmbeddings } from "./factorized.js";
import type { NeuralModel } from "./model.js";
import { type BaseLogits, baseLogits, type Parse } from "./pairs.js";
import { type NoiseScales, refine, refinerContext } from "./refiner.js";
import { contextualize, relationLogits, sentenceInput, type WordLogits, wordLogits } from "./sentence-network.js";

export interface BaseNetwork {
  readonly x: Tensor;
  readonly logits: BaseLogits;
  readonly syntax?: WordLogits & Parse;
}

export function baseNetwork(scope: Scope, model: NeuralModel): BaseNetwork {
  const x = sentenceInput(scope, model);
  const h = contextualize(scope, x, model.recipe.lstm, model.recipe.dropout);
  const syntax = model.pieces && { ...wordLogits(scope, model, x, h), relationsUnder: relationLogits(scope, model, h) };
  return { x, logits: baseLogits(scope, model, h, syntax), syntax };
}

/** The logits of steps 1 to T. */
export function refinedLogits(
  root: Scope,
  model: NeuralModel,
  { x, logits }: BaseNetwork,
  scales?: NoiseScales,
): FrameLogits[] {
  const scope = root.at("refiner");
  const [context, embeddings] = [refinerContext(scope, model, x), senseEmbeddings(scope, model)];
  const steps: FrameLogits[] = [logits];
  for (let t = 0; t < model.recipe.refiner.steps; t++)
    steps.push(refine(scope, model, context, embeddings, logits, steps[t], scales));
  return steps.slice(1);
}

const gold = (name: string, logits: Tensor): Tensor => input(name, logits.shape.slice(0, -1), "int32");

/** L(R*, R) + L(P*, P), each the softmax-margin loss. */
function frameLoss({ roles, senses }: FrameLogits): Tensor {
  return add(
    crossEntropy(roles, gold("goldRoles", roles), true),
    crossEntropy(senses, gold("goldSenses", senses), true),
  );
}

/** Eq. 31 and, for a transformer, the losses of what is trained beside it. */
export function baseLoss({ recipe }: NeuralModel, { logits, syntax }: BaseNetwork): Tensor {
  const term = (name: string, scores: Tensor, weight: number): Tensor =>
    multiply(crossEntropy(scores, gold(name, scores)), weight);
  const terms = [frameLoss(logits)];
  if (logits.boundaries) terms.push(term("goldBoundaries", logits.boundaries, 0.4));
  if (syntax) {
    const { weight } = recipe.syntax;
    terms.push(
      term("goldPredicates", syntax.predicates, 1),
      term("goldHeads", syntax.arcs, weight),
      term("goldRelations", syntax.relationsUnder(oneHot(gold("goldHeads", syntax.arcs), "T")), weight),
      term("goldTags", syntax.tags, weight / 2),
      term("goldLemmas", syntax.lemmas, weight / 2),
    );
  }
  return addAll(terms);
}

/** Eq. 32. */
export function refinementLoss(steps: readonly FrameLogits[]): Tensor {
  return addAll(steps.map(frameLoss));
}
