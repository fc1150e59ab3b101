import type { Document } from "../src/document/document.js";
import type { Manifest } from "../src/model/manifest.js";
import type { Input } from "../src/pipeline/index.js";

/** What labels for the page. */
export interface Backend {
  readonly manifest: Manifest;
  /** Where the text goes, in words. */
  readonly place: string;
  /** The document after each refinement step. */
  trace(input: Input): Promise<Document[]>;
}

/** `onProgress` gets the share of the model that has been downloaded. */
export type Connect = (onProgress: (share: number) => void) => Promise<Backend>;
