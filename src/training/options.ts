/** What a caller asks of a run. */
import { usableCores } from "../io/machine.js";
import type { TrainingEvent } from "../model/training-job.js";
import type { Engine, Runtime } from "../tensor/runtime.js";
import { loadRuntime } from "../tensor/runtime-node.js";
import type { RecipeSettings } from "./recipes.js";

export interface ComputeOptions {
  /** The cores to compute with; all when absent. */
  readonly threads?: number;
  /** The processes among which a neural run divides them. When absent, up to one a core, as its size needs. */
  readonly jobs?: number;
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
  /** Only this stage; all of the recipe's when absent. */
  readonly stage?: "base" | "refine" | "entities";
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

/** The options of the stages that train the labeller itself. */
export type LabellerOptions = TrainOptions & { readonly stage?: "base" | "refine" };

export async function engineFor({ runtime, executionProviders, threads }: ComputeOptions): Promise<Engine> {
  return { runtime: await loadRuntime(runtime), executionProviders, threads: threads ?? usableCores() };
}
