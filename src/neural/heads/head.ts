import type { Word } from "../../document/document.js";
import type { Labels } from "../../lexicon/labels.js";
import type { NeuralModel } from "../model.js";
import type { NeuralRecipe } from "../recipe.js";
import type { Example, ExampleFrame, Targets } from "../targets.js";
import type { HeadName } from "./names.js";

export type { HeadName };

interface HeadBase {
  readonly name: HeadName;
  /** Whether its loss is softmax-margin rather than plain cross-entropy. */
  readonly margin?: boolean;
  /** Its share of the whole loss. */
  weight(recipe: NeuralRecipe): number;
  /** The names of its classes, where two models may number them differently. */
  labels?(model: NeuralModel, words: readonly Word[], predicate: number): Labels | readonly string[];
}

/** A head with a row of scores for each word. */
export interface WordHead extends HeadBase {
  readonly rows: "words";
  targets(model: NeuralModel, example: Example): Targets;
}

/** A head with a row for each predicate, or for each pair of a predicate and a word. */
export interface FrameHead extends HeadBase {
  readonly rows: "predicates" | "pairs";
  targets(model: NeuralModel, words: readonly Word[], frame: ExampleFrame): Targets;
}

/** What training and teaching need of a head. Its file also holds its scores and its decoding. */
export type Head = WordHead | FrameHead;

/** The deviation of a classifier's first weights. */
export const QUIET = { deviation: 0.01 } as const;
