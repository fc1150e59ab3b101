import { initialState, Lbfgs, type Objective, stepScales, withGaussianPrior } from "../optimize/lbfgs.js";

/** Features under the name of a group. Each group has weights of its own. */
export type FeatureGroup = readonly [group: string, features: readonly string[]];
/** One of the answers to a question. */
export type Option = readonly FeatureGroup[];

export interface Choice {
  readonly options: readonly Option[];
  /** The index of the right option. */
  readonly gold: number;
}

/** For each group, its features with their weights. */
export type ClassifierWeights = readonly (readonly [string, readonly (readonly [string, number])[]])[];

export interface ClassifierTraining {
  readonly variance: number;
  readonly iterations: number;
  readonly minWeight: number;
  afterIteration(done: number): Promise<void>;
}

type Grouped = Map<string, Map<string, number>>;
const TOLERANCE = 1e-4;

/** The numbers that `grouped` holds for an option's features. */
function lookUp(grouped: Grouped, option: Option): number[] {
  const found: number[] = [];
  for (const [group, features] of option) {
    const known = grouped.get(group);
    if (!known) continue;
    for (const feature of features) {
      const value = known.get(feature);
      if (value !== undefined) found.push(value);
    }
  }
  return found;
}

/** Turns scores into probabilities, and returns log Z. */
function softmax(scores: number[]): number {
  const most = scores.reduce((a, b) => Math.max(a, b));
  const logPartition = most + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - most), 0));
  for (let i = 0; i < scores.length; i++) scores[i] = Math.exp(scores[i] - logPartition);
  return logPartition;
}

/** The negative log-likelihood of choices whose options are lists of weights' numbers. */
export function choiceLoss(choices: readonly { options: readonly number[][]; gold: number }[]): Objective {
  return (weights, gradient) => {
    gradient.fill(0);
    let loss = 0;
    for (const { options, gold } of choices) {
      const scores = options.map((features) => features.reduce((sum, feature) => sum + weights[feature], 0));
      loss -= scores[gold];
      loss += softmax(scores);
      scores[gold] -= 1;
      for (let i = 0; i < options.length; i++) for (const feature of options[i]) gradient[feature] += scores[i];
    }
    return loss;
  };
}

/** A maximum entropy model that picks one of any number of options. */
export class Classifier {
  private readonly grouped: Grouped;

  constructor(readonly weights: ClassifierWeights) {
    this.grouped = new Map(weights.map(([group, features]) => [group, new Map(features)]));
  }

  /** Learns a weight for each feature that some right option has. Goes through `choices` twice. */
  static async train(choices: () => Iterable<Choice>, settings: ClassifierTraining): Promise<Classifier> {
    const numbers: Grouped = new Map();
    const counts: number[] = [];
    for (const { options, gold } of choices()) {
      for (const [group, features] of options[gold]) {
        const known = numbers.get(group) ?? new Map<string, number>();
        numbers.set(group, known);
        for (const feature of features) {
          const number = known.get(feature) ?? counts.push(0) - 1;
          known.set(feature, number);
          counts[number]++;
        }
      }
    }
    const numbered = Array.from(choices(), ({ options, gold }) => ({
      options: options.map((option) => lookUp(numbers, option)),
      gold,
    }));
    const objective = withGaussianPrior(choiceLoss(numbered), settings.variance);
    const search = await Lbfgs.start(objective, initialState(counts.length), {
      tolerance: TOLERANCE,
      scales: stepScales(Float32Array.from(counts), settings.variance),
    });
    while (search.state.iteration < settings.iterations && !search.state.converged) {
      await search.iterate();
      await settings.afterIteration(search.state.iteration);
    }
    const kept = (known: Map<string, number>): [string, number][] =>
      Array.from(known, ([feature, number]): [string, number] => [
        feature,
        Math.round(search.state.weights[number] * 1000) / 1000,
      ]).filter(([, weight]) => Math.abs(weight) > settings.minWeight);
    return new Classifier(Array.from(numbers, ([group, known]) => [group, kept(known)]));
  }

  probabilities(options: readonly Option[]): number[] {
    const scores = options.map((option) => lookUp(this.grouped, option).reduce((sum, weight) => sum + weight, 0));
    softmax(scores);
    return scores;
  }
}
