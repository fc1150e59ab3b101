/** A model that `load` knows by name. Its card is the manifest in `models/NAME`. */
export interface CatalogueEntry {
  readonly name: string;
  /** When to choose it. */
  readonly summary: string;
}

export const DEFAULT_MODEL = "en";

export const CATALOGUE: readonly CatalogueEntry[] = [
  { name: "en", summary: "The default: small, fast and offline" },
  { name: "en-large", summary: "The most accurate; its base encoder is downloaded on first use" },
  { name: "multi", summary: "Sixteen languages, with English rolesets; its base encoder is downloaded on first use" },
  { name: "en-bilstm", summary: "Lyu et al.'s refinement model, for parsed corpora" },
  { name: "en-dcrf", summary: "Frazee's dynamic CRF, for parsed corpora; needs no runtime" },
];

export const MODEL_NAMES: readonly string[] = CATALOGUE.map(({ name }) => name);
