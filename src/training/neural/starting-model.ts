import { Inventory } from "../../lexicon/inventory.js";
import { Labels } from "../../lexicon/labels.js";
import type { IrregularForms } from "../../lexicon/lemmas.js";
import type { TrainingJob } from "../../model/training-job.js";
import { PIECES_FILE } from "../../neural/encoders/pieces.js";
import type { PretrainedEncoder } from "../../neural/encoders/pretrained.js";
import { type NeuralModel, wordEncoder } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import type { NamedTensors } from "../../tensor/storage.js";
import { TrainableWeights } from "../../tensor/weights.js";
import type { Source } from "../data/source.js";
import { learnVocabulary } from "./learn-vocabulary.js";

export interface WordVectors {
  readonly words: readonly string[];
  readonly size: number;
  readonly values: Float32Array;
}

/** What training starts from, besides the corpus. */
export interface Materials {
  /** A trained model to go on from. Its vocabulary gains the corpus's new roles and senses. */
  readonly model?: NeuralModel;
  readonly encoder?: PretrainedEncoder;
  readonly vectors?: WordVectors;
  readonly irregular?: IrregularForms;
  /** The training corpus alone when absent. */
  readonly sources?: readonly Source[];
}

/** A model whose missing parameters are made as its graphs are built. */
export interface Learner extends NeuralModel {
  readonly weights: TrainableWeights;
}

export function startingModel(
  { recipe, train, frameFiles }: TrainingJob<NeuralRecipe>,
  { model, encoder, vectors, irregular = {}, sources = [] }: Materials,
): Learner {
  const corpus = [...train, ...sources.flatMap(({ annotated = [] }) => annotated)];
  const inventory = Inventory.learn(corpus, frameFiles);
  const exemplified = sources.flatMap(({ rolesets = [] }) => rolesets);
  const learnt = learnVocabulary(recipe, corpus, {
    inventory,
    rolesets: frameFiles.map(({ id }) => id),
    exemplified,
    irregular,
  });
  if (model) {
    const { roles, senses, happened } = model.vocabulary;
    const vocabulary = {
      ...model.vocabulary,
      roles: roles.extendedBy(learnt.roles),
      senses: senses.extendedBy(learnt.senses),
      happened: [...new Set([...happened, ...learnt.happened])],
    };
    return {
      recipe,
      vocabulary,
      inventory: model.inventory.extendedBy(inventory),
      encoder: wordEncoder(recipe, vocabulary, model.encoder),
      weights: TrainableWeights.unpacked(model.weights, recipe.seed),
    };
  }
  const tensors: NamedTensors = [...(encoder?.tensors ?? [])];
  if (vectors) {
    // Row 0, for a word without a vector, is zero.
    const data = new Float32Array(vectors.size + vectors.values.length);
    data.set(vectors.values, vectors.size);
    tensors.push(["vectors", { dtype: "F32", shape: [vectors.words.length + 1, vectors.size], data }]);
  }
  const vocabulary = {
    ...learnt,
    encoder: encoder?.shape,
    vectors: vectors && { words: new Labels(vectors.words), size: vectors.size },
  };
  const files = new Map(encoder ? [[PIECES_FILE, encoder.tokenizer]] : []);
  return {
    recipe,
    vocabulary,
    inventory,
    encoder: wordEncoder(recipe, vocabulary, { files }),
    weights: new TrainableWeights(tensors, recipe.seed),
  };
}
