import type { Runtime } from "../tensor/runtime.js";
import { checkOptions, type OptionRules, SIGNAL_RULE, wrongArgument } from "./arguments.js";
import type { LoadProgress } from "./url-source.js";

export interface LoadOptions {
  /** How many threads the runtime computes with; one for each core when absent. */
  readonly threads?: number;
  /** Another ONNX Runtime module than the one that rolecast depends on. */
  readonly runtime?: Runtime;
  /** Passed to the runtime as they are, such as `["cuda"]`. */
  readonly executionProviders?: readonly unknown[];
  /** A folder or `.tar.gz` of PropBank's frame files. Frames and arguments then have a `description`. */
  readonly frames?: string;
  readonly signal?: AbortSignal;
  /** Called while a model is downloaded from a URL. */
  onProgress?(progress: LoadProgress): void;
}

const LOAD_RULES: OptionRules<LoadOptions> = {
  threads: ["a whole number from 1", (value) => Number.isInteger(value) && Number(value) >= 1],
  runtime: ["an ONNX Runtime module", (value) => Boolean((value as Runtime | null)?.InferenceSession)],
  executionProviders: ["a list", Array.isArray],
  frames: ["a path", (value) => typeof value === "string"],
  signal: SIGNAL_RULE,
  onProgress: ["a function", (value) => typeof value === "function"],
};

export function checkLoadArguments(model: unknown, options: LoadOptions): void {
  if (typeof model !== "string" && !(model instanceof URL)) {
    throw wrongArgument("model", "a name, a folder or a URL", model, 'options come second, as in load("en", options)');
  }
  checkOptions(options, LOAD_RULES);
}
