import type { Labeller } from "../document/analysis.js";
import type { ModelFiles } from "../model/files.js";

export function loadDcrf(_model: ModelFiles): Labeller {
  throw new Error("not built yet");
}
