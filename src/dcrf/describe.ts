import type { ModelFiles } from "../model/files.js";

export interface DescribeOptions {
  /** The role whose strongest features to list; a few for each frequent role when absent. */
  readonly role?: string;
  /** How many lines each list has. */
  readonly top?: number;
}

/** The text that `inspect` prints under a dynamic CRF's card. */
export function describeDcrf(_model: ModelFiles, _options: DescribeOptions = {}): string {
  throw new Error("not built yet");
}
