import type { EntityType, Word } from "./document.js";

/** One sentence for a model. It never holds senses or roles. */
export interface Task {
  readonly words: readonly Word[];
  /** Where the predicates stand, ascending. When absent, the model finds them. */
  readonly predicates?: readonly number[];
}

/** A role on one head word. A word with two roles gives two of these. */
export interface HeadRole {
  readonly role: string;
  readonly head: number;
  readonly confidence?: number;
}

/** A frame as models learn and predict it: roles on head words, with no offsets. */
export interface HeadFrame {
  readonly predicate: number;
  readonly roleset: string;
  readonly confidence?: number;
  readonly unknown?: true;
  /** From 0, the text says that it did not happen, to 1, that it did or does. */
  readonly happened?: number;
  /** In the order of their heads. */
  readonly arguments: readonly HeadRole[];
  /** From a model with a boundary scorer: for each word, the log-probabilities of outside, begin and inside. */
  readonly boundaries?: Float32Array;
  /** In a training example that has them: the first and last word of each argument's phrase. */
  readonly phrases?: readonly (readonly [number, number])[];
  /** When traced: the frame after refinement step 0, 1, ... T, the last being this frame's own labels. */
  readonly steps?: readonly HeadFrame[];
}

/** A frame whose `boundaries` may cover one window of its sentence only. */
export interface PlacedFrame extends HeadFrame {
  /** The word at which `boundaries` starts; 0 when absent. */
  readonly boundariesFrom?: number;
  readonly steps?: readonly PlacedFrame[];
}

/** A word that heads a mention. The vector goes no further than the document stage, and is never stored. */
export interface MentionHead {
  readonly head: number;
  readonly type: EntityType;
  readonly vector: Float32Array;
}

/** A labelled sentence: a model's result, or an example to train on. */
export interface Analysis {
  /** The task's words, with whatever syntax the model added. */
  readonly words: readonly Word[];
  readonly frames: readonly HeadFrame[];
  /** In the order of their heads, when they were asked for and the model finds them. */
  readonly mentions?: readonly MentionHead[];
}

export interface AnalyseOptions {
  /** Refinement steps; the recipe's number when absent. */
  readonly steps?: number;
  /** Keep each step's labels in `HeadFrame.steps`. */
  readonly trace?: boolean;
  /** Add syntax and find predicates only: frames come back with no roleset or arguments. */
  readonly syntaxOnly?: boolean;
  /** Decode under the hard constraint that a frame has each core role at most once. */
  readonly uniqueCoreRoles?: boolean;
  /** Find the heads of mentions too, if the model can. */
  readonly mentions?: boolean;
  readonly signal?: AbortSignal;
}

/** What both papers' systems implement. A sentence's result does not depend on its neighbours in a call. */
export interface Analyser {
  /** Whether each word must come with a lemma, tag, head and relation. */
  readonly needsSyntax: boolean;
  /** Whether a task may leave out `predicates`. */
  readonly findsPredicates: boolean;
  /** Whether the words are few enough for one task. Longer sentences are cut into windows first. */
  fits(words: readonly Word[]): boolean;
  analyse(tasks: readonly Task[], options?: AnalyseOptions): Promise<Analysis[]>;
  dispose(): Promise<void>;
}
