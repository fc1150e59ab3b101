import { WEIGHTS } from "./confidence-weights.js";

/** What a statement's confidence goes by: how it is built, and how sure the model was. */
export type Trait = keyof typeof WEIGHTS;
export type Traits = Partial<Readonly<Record<Trait, number>>>;

/** A logistic regression, whose weights `bench/triples.mjs` fits. Four places keep the JSON short. */
export function confidenceOf(traits: Traits, weights: Traits = WEIGHTS): number {
  let score = 0;
  for (const trait in traits) score += (traits[trait as Trait] ?? 0) * (weights[trait as Trait] ?? 0);
  return Math.round(1e4 / (1 + Math.exp(-score))) / 1e4;
}
