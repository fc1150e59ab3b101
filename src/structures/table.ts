import type { Address } from "./kernels.js";
import { padded, type Workspace } from "./workspace.js";

/** Sum-product gives marginals; max-product gives the best states. */
export type Semiring = "sumProduct" | "maxProduct";

/** The potential on an edge, as belief propagation uses it. */
export interface Factor {
  /** What was taken from every log-potential to keep the potentials within range. */
  readonly shift: number;
  /** Carries a vector over the states of one end to the other end. */
  pass(out: Address, vector: Address, backward: boolean, semiring: Semiring): void;
  /** Counts the edge's marginal, `scale` · from[i] · potential[i, j] · to[j], as expected. */
  expect(from: Address, to: Address, scale: number): void;
}

/** Keeps every potential, and so every message, above zero in single precision. */
const LEAST_LOG_POTENTIAL = -30;

/** A log-potential for each pair of states, tied over all the edges that share the table. */
export class Table implements Factor {
  shift = 0;
  /** Row by row. */
  readonly weights: Float32Array;
  /** Row by row, the counts that were added directly. `takeCounts` adds those from `expect`. */
  readonly counts: Float64Array;
  /** The potentials and their transpose, with padded rows. */
  readonly potentials: Address;
  readonly transposed: Address;
  /** The expected counts, each short of its factor potential[i, j]. */
  private readonly outerSums: Address;
  private readonly width: number;
  private readonly height: number;

  constructor(
    private readonly space: Workspace,
    readonly rows: number,
    readonly columns: number,
  ) {
    this.width = padded(columns);
    this.height = padded(rows);
    this.weights = new Float32Array(rows * columns);
    this.counts = new Float64Array(rows * columns);
    const zeros = new Float32Array(this.height * this.width);
    this.potentials = space.place(zeros);
    this.transposed = space.place(zeros);
    this.outerSums = space.place(zeros);
  }

  setWeights(weights: ArrayLike<number>): void {
    const { floats } = this.space;
    this.weights.set(weights);
    this.shift = this.weights.reduce((most, weight) => Math.max(most, weight));
    for (let i = 0; i < this.rows; i++) {
      for (let j = 0; j < this.columns; j++) {
        const potential = Math.exp(Math.max(this.weights[i * this.columns + j] - this.shift, LEAST_LOG_POTENTIAL));
        floats[this.potentials + i * this.width + j] = potential;
        floats[this.transposed + j * this.height + i] = potential;
      }
    }
  }

  pass(out: Address, vector: Address, backward: boolean, semiring: Semiring): void {
    const { kernels } = this.space;
    const product = semiring === "sumProduct" ? kernels.sumProduct : kernels.maxProduct;
    if (backward) product(out, vector, this.transposed, this.columns, this.height);
    else product(out, vector, this.potentials, this.rows, this.width);
  }

  expect(from: Address, to: Address, scale: number): void {
    this.space.kernels.addOuter(this.outerSums, from, to, this.rows, this.width, scale);
  }

  /** The counts since the last call, row by row. */
  takeCounts(): Float64Array {
    const { floats } = this.space;
    const counts = this.counts.map((count, index) => {
      const cell = Math.floor(index / this.columns) * this.width + (index % this.columns);
      return count + floats[this.outerSums + cell] * floats[this.potentials + cell];
    });
    this.counts.fill(0);
    floats.fill(0, this.outerSums, this.outerSums + this.height * this.width);
    return counts;
  }
}
