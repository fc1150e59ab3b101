/** The one place that wires encoders and heads, for training and labelling alike. Axes as in batches.ts. */
import type { Random } from "../document/random.js";
import { IMPOSSIBLE } from "../layers/loss.js";
import type { Scope } from "../layers/scope.js";
import { softmax } from "../tensor/activations.js";
import { multiply, subtract } from "../tensor/arithmetic.js";
import { type Batch, joinBatches } from "../tensor/program.js";
import { stopGradient, type Tensor } from "../tensor/tensor.js";
import { extentInputs, type Predicate, predicateInputs, type Sentences, thoseWithRoles } from "./batches.js";
import { contextualize } from "./encoders/encoder.js";
import { boundaries, boundaryLogits } from "./heads/boundaries.js";
import { happened, happenedLogits } from "./heads/happened.js";
import type { Head } from "./heads/head.js";
import { lemmaLogits, lemmas } from "./heads/lemmas.js";
import { nearest, nearestLogits } from "./heads/nearest.js";
import { pairInputs, pairStates } from "./heads/pairs.js";
import { predicateLogits, predicates } from "./heads/predicates.js";
import { type FrameLogits, type NoiseScales, refine, refinerContext } from "./heads/refiner.js";
import { roleLogits, roles } from "./heads/roles.js";
import { expectedSense, senseEmbeddings, senseInputs, senseLogits, senses } from "./heads/senses.js";
import { tagLogits, tags } from "./heads/tags.js";
import {
  arcLogits,
  arcs,
  bestHeads,
  knownRelations,
  knownTree,
  relationScorer,
  relations,
  treeInputs,
} from "./heads/tree.js";
import { abilitiesOf, type NeuralModel } from "./model.js";

export const HEADS: readonly Head[] = [
  tags,
  lemmas,
  arcs,
  relations,
  predicates,
  nearest,
  senses,
  roles,
  boundaries,
  happened,
];

/** What the frame network reads of the words. */
export interface WordStates {
  readonly x: Tensor;
  readonly h: Tensor;
  /** The probabilities of heads and of their relations, from a model that parses. */
  readonly softTree?: Tensor;
  readonly softRelations?: Tensor;
}

export type WordScores = Readonly<
  Record<"tags" | "lemmas" | "arcs" | "relations" | "secondRelations" | "predicates", Tensor> & { nearest?: Tensor }
>;

export interface FrameScores {
  /** Π, of the candidate senses. */
  readonly embeddings: Tensor;
  /** [Q, M] */
  readonly senses: Tensor;
  readonly roles: Tensor;
  readonly boundaries?: Tensor;
  readonly happened?: Tensor;
}

/**
 * What runs once for a sentence. Training scores the relations under the input's own tree. Labelling scores them under
 * each word's best head, and its second for a word that the tree moves; it holds to what the input gives of a tree.
 */
export function wordNetwork(
  scope: Scope,
  model: NeuralModel,
): { states: WordStates; layers: readonly Tensor[]; scores?: WordScores } {
  const { x, layers } = model.encoder.encode(scope);
  const h = contextualize(scope, x, model.recipe.lstm, model.recipe.dropout);
  if (!abilitiesOf(model).parses) return { states: { x, h }, layers };
  const { training } = scope.settings;
  const held = (logits: Tensor, known: Tensor): Tensor =>
    training ? logits : subtract(logits, multiply(known, IMPOSSIBLE));
  const heads = held(arcLogits(scope, model, h), knownTree());
  const relationsUnder = relationScorer(scope, model, h);
  const softTree = stopGradient(softmax(heads));
  const [best, second] = bestHeads(heads);
  const softRelations = stopGradient(softmax(held(relationsUnder(softTree), knownRelations(model))));
  return {
    states: { x, h, softTree, softRelations },
    layers,
    scores: {
      tags: tagLogits(scope, model, h),
      lemmas: lemmaLogits(scope, model, x),
      arcs: heads,
      relations: relationsUnder(training ? knownTree() : best),
      secondRelations: relationsUnder(second),
      predicates: predicateLogits(scope, h),
      nearest: nearestLogits(scope, model, x),
    },
  };
}

/** What runs once for each predicate: the factorized model, with the pair layer where the model has one. */
export function frameNetwork(scope: Scope, model: NeuralModel, states: WordStates): FrameScores {
  const { x, h, softTree, softRelations } = states;
  const { recipe, vocabulary } = model;
  const embeddings = senseEmbeddings(scope, model);
  const senseScores = senseLogits(scope, model, h, embeddings);
  const sense = vocabulary.traits && multiply(thoseWithRoles(expectedSense(embeddings, stopGradient(senseScores))), 3);
  const parse = softTree && softRelations && { tree: softTree, relations: softRelations };
  const pairs = parse && recipe.scorer.pairs > 0 ? pairStates(scope, model, h, parse, sense) : undefined;
  return {
    embeddings,
    senses: senseScores,
    roles: roleLogits(scope, model, h, sense, pairs),
    boundaries: pairs && vocabulary.boundaries ? boundaryLogits(scope, pairs) : undefined,
    happened: abilitiesOf(model).judgesEvents ? happenedLogits(scope, model, x, h) : undefined,
  };
}

/** The logits after each of so many refinement steps, for the predicates that get roles. */
export function refinedSteps(
  root: Scope,
  model: NeuralModel,
  { x, h }: WordStates,
  scores: FrameScores,
  count: number,
  scales?: NoiseScales,
): FrameLogits[] {
  if (count === 0) return [];
  const scope = root.at("refiner");
  const sharesBase = model.recipe.refiner.reads === "states";
  const context = refinerContext(scope, model, sharesBase ? h : x);
  const embeddings = thoseWithRoles(sharesBase ? scores.embeddings : senseEmbeddings(scope, model));
  const steps: FrameLogits[] = [{ roles: scores.roles, senses: thoseWithRoles(scores.senses) }];
  for (let t = 0; t < count; t++) steps.push(refine(scope, model, context, embeddings, steps[0], steps[t], scales));
  return steps.slice(1);
}

/** Makes the values of the networks' inputs. */
export class NetworkInputs {
  private readonly senses: (predicates: readonly Predicate[]) => Batch;

  constructor(private readonly model: NeuralModel) {
    this.senses = senseInputs(model);
  }

  words(sentences: Sentences, noise?: Random): Batch {
    const { model } = this;
    const extent = extentInputs(sentences);
    const tree = abilitiesOf(model).parses ? treeInputs(model, sentences, extent.sizes.T) : {};
    return joinBatches(extent, model.encoder.inputs(sentences, noise), tree);
  }

  /** `words` with the predicates added, of which those at the indices `withRoles` get roles. */
  frames(words: Batch, all: readonly Predicate[], withRoles: readonly number[] = [...all.keys()]): Batch {
    const pairs = pairInputs(
      words.sizes,
      withRoles.map((index) => all[index]),
    );
    return joinBatches(words, predicateInputs(words, all, withRoles), this.senses(all), pairs);
  }
}
