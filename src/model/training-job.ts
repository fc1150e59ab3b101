import type { Analysis } from "../document/analysis.js";
import type { RolesetEntry } from "../document/rolesets.js";
import type { BaseEncoder } from "./manifest.js";
import type { TensorFile } from "./safetensors.js";

/** Keeps the last checkpoint of a run. `save` replaces it atomically. */
export interface CheckpointStore {
  load(): Promise<TensorFile | undefined>;
  save(checkpoint: TensorFile): Promise<void>;
}

export type TrainingEvent =
  /** How long the run should take, sent before it starts. */
  | { readonly type: "estimate"; readonly seconds: number }
  | { readonly type: "note"; readonly message: string }
  /** Progress within an epoch, or within the iterations of a stage. */
  | { readonly type: "progress"; readonly label: string; readonly done: number; readonly total: number }
  /** One point of the training curves: an epoch or an L-BFGS iteration. */
  | {
      readonly type: "epoch";
      readonly stage: string;
      readonly epoch: number;
      readonly loss: number;
      readonly seconds: number;
      /** Percentages on dev; empty when dev was not scored. */
      readonly dev: Readonly<Record<string, number>>;
    };

/** All that a trainer needs. It reads and writes no file itself. */
export interface TrainingJob<Recipe> {
  readonly recipe: Recipe;
  /** Annotated sentences only, those without predicates included. */
  readonly train: readonly Analysis[];
  /** It may be empty. */
  readonly dev: readonly Analysis[];
  readonly frameFiles: readonly RolesetEntry[];
  readonly checkpoints: CheckpointStore;
  readonly threads: number;
  readonly signal?: AbortSignal;
  report(event: TrainingEvent): void;
}

export interface TrainedModel {
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The encoder that the files leave out. */
  readonly base?: BaseEncoder;
  readonly roles: readonly string[];
  /** Sentences like its input, where what stood on its former encoder must be fitted to the new one. */
  readonly sample?: readonly Analysis[];
  /** Percentages on dev. */
  readonly scores: Readonly<Record<string, number>>;
}
