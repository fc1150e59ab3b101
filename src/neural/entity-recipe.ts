import * as v from "valibot";
import { nonNegative, positive, share, whole } from "../model/recipe-fields.js";

/** Documents to learn from beside `train`, which say less than it does. */
const sourceSchema = v.strictObject({
  /** `chains` marks only some mentions, `gap` one pronoun a text, and `text` nothing. */
  kind: v.picklist(["chains", "gap", "text"]),
  /** Under the data folder. */
  path: v.string(),
  /** The share of it that each epoch reads. */
  share: v.optional(v.pipe(nonNegative, v.maxValue(1)), 1),
  /** About how many of its words to use. */
  words: v.optional(whole(1)),
});
export type EntitySource = v.InferOutput<typeof sourceSchema>;

/** The settings of the mention head and the linker. docs/entities.md explains each. */
export const entityRecipeSchema = v.strictObject({
  credit: v.optional(v.string(), ""),
  train: v.string(),
  dev: v.string(),
  /** The ids of documents to leave out of `train`, besides those of `dev`. */
  holdOut: v.optional(v.array(v.string()), []),
  sources: v.optional(v.record(v.string(), sourceSchema), {}),
  teacher: v.optional(v.string()),
  layers: v.optional(v.pipe(v.array(whole(0)), v.nonEmpty())),
  hidden: v.optional(v.pipe(whole(1), v.maxValue(8192)), 256),
  size: v.optional(v.pipe(whole(1), v.maxValue(1024)), 32),
  dropout: v.optional(share, 0.3),
  epochs: v.optional(whole(1), 10),
  rate: v.optional(positive, 2e-3),
});
export type EntityRecipe = v.InferOutput<typeof entityRecipeSchema>;
