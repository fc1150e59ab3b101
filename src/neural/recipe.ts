import * as v from "valibot";
import { commonRecipeFields, nonNegative, positive, share, tuningSchema, whole } from "../model/recipe-fields.js";
import { entityRecipeSchema } from "./entity-recipe.js";
import { HEAD_NAMES } from "./heads/names.js";

const size = (least: number): v.GenericSchema<number> => v.pipe(whole(least), v.maxValue(8192));

const lstmSchema = v.strictObject({
  layers: v.optional(v.pipe(whole(0), v.maxValue(16)), 2),
  hidden: v.optional(size(1), 256),
  highway: v.optional(v.boolean(), true),
  coupled: v.optional(v.boolean(), false),
  recurrentDropout: v.optional(share, 0.2),
});

/** Sentences to learn from, beside or in place of `corpus.train`. */
const sourceSchema = v.strictObject({
  kind: v.picklist(["corpus", "examples", "text", "implied", "projected"]),
  /** Under the data folder. A corpus without one is the training corpus. */
  path: v.optional(v.string()),
  /** Its words in each epoch, as a multiple of the training corpus's. */
  weight: v.optional(nonNegative, 1),
  heads: v.optional(v.array(v.picklist(HEAD_NAMES))),
  stage: v.optional(v.picklist(["base", "refine"])),
  /** For text: about how many of its words to use. Epochs then go round them again, and the teacher labels no more. */
  words: v.optional(whole(1)),
  /** For text: about how many words to pass over first, such as those that the starting model has learnt. */
  skip: v.optional(whole(0)),
  /** For text: the share to keep, of the sentences that the starting model is least sure of. */
  doubtful: v.optional(v.pipe(positive, v.maxValue(1))),
  /** For a corpus: whether a word without a roleset may still be a predicate. */
  partial: v.optional(v.boolean()),
  /** For examples: the share to leave out, and corpora whose sentences to leave out. */
  holdOut: v.optional(share),
  exclude: v.optional(v.array(v.string())),
  /** For projected roles: the epoch from which the model's own labels fill what they leave unknown. */
  selfTaughtFrom: v.optional(whole(2)),
});
export type SourceSettings = v.InferOutput<typeof sourceSchema>;

/** The settings of the factorized model and its second stages. docs/recipes.md explains each. */
export const neuralRecipeSchema = v.strictObject({
  ...commonRecipeFields,
  architecture: v.picklist(["bilstm", "transformer"]),
  teacher: v.optional(v.string()),
  sources: v.optional(v.record(v.string(), sourceSchema), {}),
  input: v.optional(
    v.strictObject({
      word: v.optional(size(0), 100),
      tag: v.optional(size(1), 64),
      relation: v.optional(size(1), 64),
      characters: v.optional(size(0), 64),
      leastCount: v.optional(whole(1), 2),
      vectors: v.optional(v.string()),
      extraVectors: v.optional(whole(0), 50_000),
    }),
    {},
  ),
  encoder: v.optional(
    v.strictObject({
      model: v.optional(v.string(), "sentence-transformers/all-MiniLM-L12-v2"),
      revision: v.optional(v.string()),
      layers: v.optional(whole(1)),
      adapter: v.optional(size(0), 0),
      frozenLayers: v.optional(v.union([whole(0), v.literal("all")]), 0),
      rate: v.optional(positive, 1.5e-4),
      layerDecay: v.optional(positive, 0.92),
      dropout: v.optional(share, 0.1),
      masking: v.optional(share, 0),
      spacePieces: v.optional(v.boolean()),
    }),
    {},
  ),
  syntax: v.optional(
    v.strictObject({
      arc: v.optional(size(1), 192),
      relation: v.optional(size(1), 128),
      weight: v.optional(nonNegative, 0.5),
    }),
    {},
  ),
  lstm: v.optional(lstmSchema, {}),
  scorer: v.optional(
    v.strictObject({
      null: v.optional(size(1), 300),
      role: v.optional(size(1), 128),
      sense: v.optional(size(1), 64),
      pairs: v.optional(size(0), 0),
      traits: v.optional(v.boolean(), false),
      nearest: v.optional(size(0)),
    }),
    {},
  ),
  dropout: v.optional(share, 0.3),
  epochs: v.optional(whole(1), 24),
  patience: v.optional(whole(1), 10),
  batchWords: v.optional(whole(1), 800),
  adam: v.optional(
    v.strictObject({
      rate: v.optional(positive, 2e-3),
      betas: v.optional(v.strictTuple([share, share]), [0.9, 0.9]),
      clip: v.optional(positive, 5),
      warmup: v.optional(share, 0),
      finalShare: v.optional(v.pipe(nonNegative, v.maxValue(1)), 0.05),
    }),
    {},
  ),
  refiner: v.optional(
    v.strictObject({
      steps: v.optional(v.pipe(whole(0), v.maxValue(32)), 2),
      /** Whether labelling takes those steps when a call names none. It does when absent. */
      byDefault: v.optional(v.boolean()),
      size: v.optional(size(1), 200),
      lstm: v.optional(lstmSchema),
      reads: v.optional(v.picklist(["input", "states"]), "input"),
      self: v.optional(v.boolean(), false),
      tied: v.optional(v.boolean(), true),
      centred: v.optional(v.boolean(), false),
      noise: v.optional(
        v.union([v.literal("calibrated"), v.strictObject({ roles: nonNegative, senses: nonNegative })]),
        "calibrated",
      ),
      epochs: v.optional(whole(1), 8),
      rate: v.optional(positive),
    }),
    {},
  ),
  field: v.optional(
    v.strictObject({
      epochs: v.optional(whole(1), 2),
      rate: v.optional(positive, 0.02),
      noise: v.optional(v.union([v.literal("calibrated"), nonNegative]), "calibrated"),
      edgeCount: v.optional(whole(1), 500),
      tree: v.optional(v.boolean(), true),
    }),
  ),
  entities: v.optional(entityRecipeSchema),
  tuning: v.optional(tuningSchema),
  /** Changes to these settings, with which training goes on from the model that they give. */
  secondRound: v.optional(v.record(v.string(), v.unknown())),
  quantize: v.optional(v.picklist(["none", "linear", "all"]), "none"),
});

export type NeuralRecipe = v.InferOutput<typeof neuralRecipeSchema>;
