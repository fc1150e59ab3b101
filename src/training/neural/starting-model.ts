import { Inventory } from "../../lexicon/inventory.js";
import { Labels } from "../../lexicon/labels.js";
import type { TrainingJob } from "../../model/training-job.js";
import { WordPieces } from "../../neural/encoders/pieces.js";
import type { PretrainedEncoder } from "../../neural/encoders/pretrained.js";
import type { NeuralModel } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { learnVocabulary } from "../../neural/vocabulary.js";
import type { NamedTensors } from "../../tensor/storage.js";
import { Weights } from "../../tensor/weights.js";

export interface WordVectors {
  readonly words: readonly string[];
  readonly size: number;
  readonly values: Float32Array;
}

/** What training starts from, besides the corpus. */
export interface Sources {
  /** A trained model to go on from. Its vocabulary gains the corpus's new roles and senses. */
  readonly model?: NeuralModel;
  readonly encoder?: PretrainedEncoder;
  readonly vectors?: WordVectors;
}

/** A model whose missing parameters are made as its graphs are built. */
export function startingModel(
  { recipe, train, frameFiles }: TrainingJob<NeuralRecipe>,
  { model, encoder, vectors }: Sources,
): NeuralModel {
  const vocabulary = learnVocabulary(recipe, train);
  const inventory = Inventory.learn(train, frameFiles);
  if (model) {
    const weights = new Weights(model.weights.tensors, recipe.seed);
    for (const name of [...weights.tensors.keys()]) if (!name.includes(":")) weights.floats(name);
    const { roles, senses } = model.vocabulary;
    const extended = {
      ...model.vocabulary,
      roles: roles.extendedBy(vocabulary.roles),
      senses: senses.extendedBy(vocabulary.senses),
    };
    return {
      recipe,
      vocabulary: extended,
      inventory: model.inventory.extendedBy(inventory),
      pieces: model.pieces,
      weights,
    };
  }
  const tensors: NamedTensors = [...(encoder?.tensors ?? [])];
  if (vectors) {
    // Row 0, for a word without a vector, is zero.
    const data = new Float32Array(vectors.size + vectors.values.length);
    data.set(vectors.values, vectors.size);
    tensors.push(["vectors", { dtype: "F32", shape: [vectors.words.length + 1, vectors.size], data }]);
  }
  return {
    recipe,
    vocabulary: {
      ...vocabulary,
      encoder: encoder?.shape,
      vectors: vectors && { words: new Labels(vectors.words), size: vectors.size },
    },
    inventory,
    pieces: encoder && new WordPieces(encoder.tokenizer),
    weights: new Weights(tensors, recipe.seed),
  };
}
