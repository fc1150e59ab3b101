import type { Document } from "../../src/document/document.js";
import type { Manifest } from "../../src/model/manifest.js";
import type { DocumentInput, LabelOptions, TextInput } from "../../src/pipeline/index.js";

export interface Request {
  readonly input: TextInput | DocumentInput;
  readonly options: LabelOptions;
}

/** What labels for the page. A failure's message gives the cause and the remedy; a refusal has the library's `code` too. */
export interface Backend {
  /** Where the text goes, in words. */
  readonly place: string;
  /** The bytes that `open` would have to download. */
  downloadSize(): Promise<number>;
  /** Makes the model ready, unless it is. It may be called again after a failure. */
  open(signal: AbortSignal, onProgress: (loaded: number, total: number) => void): Promise<Manifest>;
  /** The document after each refinement step. */
  trace(request: Request, signal: AbortSignal): Promise<Document[]>;
}

/** How long a server may stay silent. */
export const PATIENCE_SECONDS = 30;
