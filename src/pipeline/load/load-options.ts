import type { Runtime } from "../../tensor/runtime.js";
import { checkOptions, FUNCTION_RULE, type Rule, SIGNAL_RULE, wrongArgument } from "../arguments.js";
import type { LoadProgress } from "./url-source.js";

export interface LoadOptions {
  /** Labels in this many child processes, off the caller's event loop. None when absent. For Node. */
  readonly jobs?: number;
  /** How many threads each process computes with; one when absent. */
  readonly threads?: number;
  /** `wasm` for where the native runtime cannot load, or another ONNX Runtime module. */
  readonly runtime?: Runtime | "wasm";
  /** Passed to the runtime as they are, such as `["cuda"]`. */
  readonly executionProviders?: readonly unknown[];
  /** A folder or `.tar.gz` of PropBank's frame files. Frames and arguments then have a `description`. */
  readonly frames?: string;
  /** What `describe` is in a call that does not give it. */
  readonly describe?: boolean;
  readonly signal?: AbortSignal;
  /** Called while a model or its base encoder is downloaded. */
  onProgress?(progress: LoadProgress): void;
}

export const MOST_JOBS = 256;

const LOAD_RULES: Record<keyof LoadOptions, Rule> = {
  jobs: [
    `a whole number from 0 to ${MOST_JOBS}`,
    (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MOST_JOBS,
  ],
  threads: ["a whole number from 1", (value) => Number.isInteger(value) && Number(value) >= 1],
  runtime: [
    '"wasm" or an ONNX Runtime module',
    (value) => value === "wasm" || Boolean((value as Runtime | null)?.InferenceSession),
  ],
  executionProviders: ["a list", Array.isArray],
  frames: ["a path", (value) => typeof value === "string"],
  describe: ["true or false", (value) => typeof value === "boolean"],
  signal: SIGNAL_RULE,
  onProgress: FUNCTION_RULE,
};

export function checkLoadArguments(model: unknown, options: LoadOptions): void {
  if (typeof model !== "string" && !(model instanceof URL)) {
    throw wrongArgument("model", "a name, a folder or a URL", model, 'options come second, as in load("en", options)');
  }
  checkOptions(options, LOAD_RULES);
}
