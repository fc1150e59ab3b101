import * as v from "valibot";
import { commonRecipeFields, nonNegative, positive, share, whole } from "../model/recipe-fields.js";

export const STRUCTURES = ["maxent", "chain", "identification", "given-identification", "adjacent"] as const;

export const dcrfRecipeSchema = v.strictObject({
  ...commonRecipeFields,
  architecture: v.literal("dcrf"),
  /** The most L-BFGS iterations for the role model. */
  epochs: v.optional(whole(1), 60),
  features: v.optional(v.picklist(["paper", "rich"]), "rich"),
  /** A feature is kept if it occurs on this many nodes. */
  minCount: v.optional(whole(1), 1),
  /** A feature that occurs on this many arguments has a weight for every label, others for those seen with them. */
  denseCount: v.optional(whole(1), 50),
  /** Gives the edges features: one that occurs on this many edges has a weight for each pair of states. */
  edgeCount: v.optional(whole(1)),
  selection: v.optional(v.picklist(["none", "family", "pruned"]), "pruned"),
  /** `pruned` drops the leaves of a relation when at most this share of them bear a role in training. */
  leafShare: v.optional(share, 0.003),
  structure: v.optional(v.picklist(STRUCTURES), "identification"),
  /** For the `identification` structure. `adjacent` always takes TRP, and the others have no loops. */
  inference: v.optional(v.picklist(["exact", "trp"]), "exact"),
  trp: v.optional(
    v.strictObject({ threshold: v.optional(positive, 0.001), iterations: v.optional(whole(1), 1000) }),
    {},
  ),
  /** Of the Gaussian prior on the role model's weights. */
  variance: v.optional(positive, 1),
  /** Training stops when an iteration lowers the loss by less than this share. */
  tolerance: v.optional(nonNegative, 1e-5),
  /** Weights this near to zero are left out of the saved model. */
  minWeight: v.optional(nonNegative, 0),
  /** Iterations between checkpoints, and between scores on dev. */
  checkpointEvery: v.optional(whole(1), 10),
  /** The sense classifier and the predicate detector. */
  classifiers: v.optional(
    v.strictObject({
      variance: v.optional(positive, 1),
      iterations: v.optional(whole(1), 40),
      minWeight: v.optional(nonNegative, 0),
    }),
    {},
  ),
});

export type DcrfRecipe = v.InferOutput<typeof dcrfRecipeSchema>;
