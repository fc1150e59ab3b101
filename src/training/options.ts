/** What a caller asks of a run, and the recipe that this comes to. */
import { basename } from "node:path";
import { RolecastError } from "../document/error.js";
import type { ModelFiles } from "../model/files.js";
import type { TrainingEvent } from "../model/training-job.js";
import type { Runtime } from "../tensor/runtime.js";
import { dataPath } from "./data/corpora.js";
import { checkRecipe, mergeSettings, overridden, type Recipe, type RecipeSettings, readSettings } from "./recipes.js";
import type { RunFolder } from "./run-folder.js";

export interface ComputeOptions {
  /** All cores when absent. */
  readonly threads?: number;
  /** Another ONNX Runtime module, and its execution providers. */
  readonly runtime?: Runtime;
  readonly executionProviders?: readonly unknown[];
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: TrainingEvent) => void;
}

export interface TrainOptions extends ComputeOptions {
  /** A shipped recipe's name, a JSON file, or the settings themselves. */
  readonly recipe: string | RecipeSettings;
  /** The folder for the model, its checkpoint and its curves. */
  readonly out: string;
  /** The folder that the recipe's corpus paths start from. */
  readonly data?: string;
  /** Corpus files that replace the recipe's. */
  readonly train?: string;
  readonly dev?: string;
  /** Only this stage; both when absent. */
  readonly stage?: "base" | "refine";
  /** For each stage. */
  readonly epochs?: number;
  readonly seed?: number;
  /** Go on from the checkpoint in `out`, if it has one. */
  readonly resume?: boolean;
  /** A model's name or folder, whose weights and sizes training starts from. */
  readonly fromModel?: string;
  /** Settings by dotted path, such as `{ "refiner.steps": 1 }`. */
  readonly overrides?: RecipeSettings;
}

/** The settings that a model's weights fix. */
const SIZES = ["architecture", "input", "encoder", "syntax", "lstm", "scorer"];

/** A run from before `lstm.coupled` or `refiner.centred` keeps its network, whatever a shipped recipe has come to use. */
async function keptSettings(run: RunFolder): Promise<RecipeSettings> {
  const { lstm, refiner }: { lstm?: RecipeSettings; refiner?: RecipeSettings } = (await run.recipe()) ?? {};
  const keepsRefiner = refiner && !Object.hasOwn(refiner, "centred") && (await run.hasLearnt("refine"));
  return {
    ...(lstm && !Object.hasOwn(lstm, "coupled") && { lstm: { coupled: false } }),
    ...(keepsRefiner && { refiner: { centred: false, rate: refiner.rate ?? null } }),
  };
}

export async function resolveRecipe(options: TrainOptions, start?: ModelFiles, run?: RunFolder): Promise<Recipe> {
  const { epochs, seed, train } = options;
  let settings = await readSettings(options.recipe);
  if (start) {
    const { recipe, architecture, language } = start.manifest;
    if (architecture === "dcrf" || settings.architecture === "dcrf") {
      throw new RolecastError(
        "invalid-argument",
        "a dynamic CRF is always trained from the start; leave out --from-model",
      );
    }
    const sizes = Object.fromEntries(SIZES.map((key) => [key, recipe[key]]));
    settings = { language, quantize: recipe.quantize, ...mergeSettings(settings, sizes), ...sizes };
  }
  if (run) settings = mergeSettings(settings, await keptSettings(run));
  // Files of the user's own leave the recipe's corpus, and its credit, behind.
  if (train)
    settings = mergeSettings(settings, {
      corpus: { name: basename(train), credit: null, trainSpans: null, trainHappened: null },
    });
  if (options.dev) settings = mergeSettings(settings, { corpus: { devHappened: null } });
  const stages = settings.architecture === "dcrf" ? { epochs } : { epochs, "refiner.epochs": epochs };
  const file = typeof options.recipe === "string" ? options.recipe : undefined;
  return checkRecipe(overridden(settings, { ...stages, seed, ...options.overrides }), file);
}

export function corpusPath(options: TrainOptions, { corpus }: Recipe, part: "train" | "dev"): string {
  const path = options[part] ?? (corpus[part] && dataPath(options.data, corpus[part]));
  if (!path)
    throw new RolecastError("invalid-argument", `the recipe names no ${part} corpus; give one with --${part} FILE`);
  return path;
}
