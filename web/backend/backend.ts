import type { Document, DocumentInput, LabelOptions, Manifest, TextInput } from "../../src/index.js";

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
  /** The document after each refinement step. `onProgress` gets the share that is done, where that can be known. */
  trace(request: Request, signal: AbortSignal, onProgress: (part: number) => void): Promise<Document[]>;
}

/** How long a server may stay silent. */
export const PATIENCE_SECONDS = 30;
