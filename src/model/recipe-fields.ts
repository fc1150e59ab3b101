import * as v from "valibot";

export const whole = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(least));
export const positive: v.GenericSchema<number> = v.pipe(v.number(), v.finite(), v.gtValue(0));
export const nonNegative: v.GenericSchema<number> = v.pipe(v.number(), v.finite(), v.minValue(0));
export const share: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0), v.ltValue(1));

/** How a run that starts from a model keeps what that knows. */
export const tuningSchema = v.strictObject({
  /** When absent: `heads` for a small corpus. */
  learns: v.optional(v.picklist(["heads", "all"])),
  /** Of the heads, when they learn alone. */
  rate: v.optional(positive, 3e-4),
  /** Whether the model is held to its former answers on other text. When absent: unless the recipe has sources. */
  rehearses: v.optional(v.boolean()),
  /** Text for that, beside the package's. */
  text: v.optional(v.string()),
  /** The units to keep in each feed-forward block of the encoder, before the whole network learns. */
  feedForward: v.optional(whole(1)),
  /** Whether the start's adapter learns on. Else it is merged into the encoder, and a new one begins. */
  sameAdapter: v.optional(v.boolean()),
  /** The share of the starting weights in the final ones, when the whole network learns. */
  blend: v.optional(share),
  /** Roles that are meant, though they look like misspelt ones. */
  newRoles: v.optional(v.array(v.string()), []),
});

/** The settings that every architecture's recipe has. */
export const commonRecipeFields = {
  format: v.optional(v.literal(1), 1),
  name: v.optional(v.string(), "model"),
  version: v.optional(v.string(), "1.0.0"),
  description: v.optional(v.string(), ""),
  /** A BCP 47 tag; `und` when not stated. */
  language: v.optional(v.string(), "und"),
  licence: v.optional(v.string(), "not stated"),
  parser: v.optional(v.string()),
  /** Rolesets to mark as auxiliaries, besides those that the corpus shows to take no arguments. */
  auxiliaries: v.optional(v.array(v.string())),
  seed: v.optional(whole(0), 1),
  corpus: v.optional(
    v.strictObject({
      name: v.optional(v.string(), "not stated"),
      credit: v.optional(v.string(), ""),
      /** Paths under the data folder, with or without `.gz`. */
      train: v.optional(v.string()),
      dev: v.optional(v.string()),
      trainSpans: v.optional(v.string()),
      frames: v.optional(v.string()),
      /** A later edition of the frame files, for the rolesets that `frames` lacks. */
      laterFrames: v.optional(v.string()),
      /** Tables of whether each event happened. */
      trainHappened: v.optional(v.string()),
      devHappened: v.optional(v.string()),
      /** Train on the first so many sentences only. */
      sentences: v.optional(whole(1)),
      /** Leave out of train and dev the sentences whose id starts with this. */
      holdOut: v.optional(v.string()),
      /** Which syntax columns of CoNLL-2009 to read. */
      columns: v.optional(v.picklist(["predicted", "gold"]), "predicted"),
    }),
    {},
  ),
} as const;
