import type { Address } from "./kernels.js";
import type { Factor, Table } from "./table.js";

export interface Edge<F extends Factor = Factor> {
  readonly from: number;
  readonly to: number;
  readonly factor: F;
}

/** A pairwise random field. */
export interface Graph<F extends Factor = Factor> {
  /** The number of states of each variable. */
  readonly sizes: readonly number[];
  readonly edges: readonly Edge<F>[];
}

export interface Marginals {
  /** log Z: exact without loops, else the Bethe approximation. */
  readonly logPartition: number;
  readonly converged: boolean;
}

export interface BestStates {
  readonly states: readonly number[];
  readonly converged: boolean;
}

/**
 * Inference on one graph. `scores` holds the log-potentials of each variable in turn, padded with −∞ to whole
 * vectors; −∞ also rules a state out.
 */
export interface Inference {
  /** Writes the marginals to `out`, laid out like `scores`. With `expect`, adds the edges' to their tables' counts. */
  marginals(scores: Address, out: Address, expect: boolean): Marginals;
  best(scores: Address): BestStates;
}

/** An edge for each factor, between successive variables: the first is `first` and the others follow at `stride`. */
export function chainEdges<F extends Factor>(factors: readonly F[], first = 0, stride = 1): Edge<F>[] {
  return factors.map((factor, t) => ({ from: first + t * stride, to: first + (t + 1) * stride, factor }));
}

/** Takes the gold pairs of states from the tables' counts, and returns their score. */
export function takeGoldEdges({ edges }: Graph<Table>, states: ArrayLike<number>): number {
  let score = 0;
  for (const { from, to, factor } of edges) {
    const cell = states[from] * factor.columns + states[to];
    score += factor.weights[cell];
    factor.counts[cell]--;
  }
  return score;
}
