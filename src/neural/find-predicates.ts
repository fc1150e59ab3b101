import type { Word } from "../document/document.js";
import { Evidence } from "../lexicon/inventory.js";
import { row } from "../structures/best-class.js";
import type { Predicate } from "./batches.js";
import { calibrated } from "./confidence.js";
import { isForeignAuxiliary } from "./foreign-auxiliaries.js";
import { decodeNearest } from "./heads/nearest.js";
import { decodePredicate } from "./heads/predicates.js";
import type { NeuralModel } from "./model.js";
import type { WordValues } from "./programs.js";

export interface FoundPredicate extends Predicate {
  /** The probability that the word is a predicate at all. */
  readonly presence: number;
}

/** A sentence in a batch whose sentences have `T` rows of `scores` each. */
interface Scored {
  readonly words: readonly Word[];
  readonly sentence: number;
  readonly T: number;
  readonly scores?: WordValues;
}

/** The `given` predicates, or else those that the model finds and the `added` one, each with its candidate senses. */
export function predicatesOf(
  model: NeuralModel,
  { words, sentence, T, scores }: Scored,
  given?: readonly number[],
  added?: number,
): FoundPredicate[] {
  const { inventory, vocabulary, calibration, recipe } = model;
  const chance = (word: number): number => (scores ? decodePredicate(scores.predicates, sentence * T + word) : 1);
  const isLikely = (word: number): boolean =>
    chance(word) > 0.5 && !isForeignAuxiliary(recipe, words[word]) && !inventory.isSpeltLikeVerb(words[word]);
  const found = given ?? [...words.keys()].filter((word) => isLikely(word) || word === added);
  return found.map((word) => {
    const presence = given ? 1 : calibrated(chance(word), calibration?.predicate);
    const candidates = inventory.candidates(words, word);
    const logits = candidates.length === 0 && scores?.nearest;
    const guess = logits && decodeNearest(model, row(logits, sentence * T + word, vocabulary.senses.size));
    if (guess) candidates.push({ roleset: guess.roleset, evidence: Evidence.alias });
    return { sentence, word, candidates, presence: guess ? presence * guess.chance : presence };
  });
}
