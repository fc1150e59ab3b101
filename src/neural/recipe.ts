import * as v from "valibot";
import { commonRecipeFields, nonNegative, positive, share, whole } from "../model/recipe-fields.js";

const size = (least: number): v.GenericSchema<number> => v.pipe(whole(least), v.maxValue(8192));

const lstmSchema = v.strictObject({
  layers: v.optional(v.pipe(whole(0), v.maxValue(16)), 2),
  hidden: v.optional(size(1), 256),
  highway: v.optional(v.boolean(), true),
  recurrentDropout: v.optional(share, 0.2),
});

/** The settings of the factorized model and its refiner. docs/training.md explains each. */
export const neuralRecipeSchema = v.strictObject({
  ...commonRecipeFields,
  architecture: v.picklist(["bilstm", "transformer"]),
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
      layers: v.optional(whole(1)),
      frozenLayers: v.optional(v.union([whole(0), v.literal("all")]), 0),
      rate: v.optional(positive, 1.5e-4),
      layerDecay: v.optional(positive, 0.92),
      dropout: v.optional(share, 0.1),
      masking: v.optional(share, 0),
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
      size: v.optional(size(1), 200),
      lstm: v.optional(lstmSchema),
      self: v.optional(v.boolean(), false),
      tied: v.optional(v.boolean(), true),
      noise: v.optional(
        v.union([v.literal("calibrated"), v.strictObject({ roles: nonNegative, senses: nonNegative })]),
        "calibrated",
      ),
      epochs: v.optional(whole(1), 8),
      rate: v.optional(positive),
    }),
    {},
  ),
  quantize: v.optional(v.picklist(["none", "linear", "all"]), "none"),
});

export type NeuralRecipe = v.InferOutput<typeof neuralRecipeSchema>;
