import type { Address } from "./kernels.js";
import type { Factor } from "./table.js";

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

/** The edges that join `length` variables, the first being `first` and the others following at `stride`. */
export function chainEdges<F extends Factor>(factor: F, length: number, first = 0, stride = 1): Edge<F>[] {
  return Array.from({ length: length - 1 }, (_, t) => ({
    from: first + t * stride,
    to: first + (t + 1) * stride,
    factor,
  }));
}
