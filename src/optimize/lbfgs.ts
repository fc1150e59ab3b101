import { RolecastError } from "../document/error.js";

/** Returns the loss at `weights`, and overwrites `gradient` with its gradient. */
export type Objective = (weights: Float32Array, gradient: Float32Array) => number | Promise<number>;

/** A past step, and the change of the gradient over it. */
export interface Correction {
  readonly step: Float32Array;
  readonly change: Float32Array;
}

/** All that decides the iterations to come. */
export interface LbfgsState {
  readonly weights: Float32Array;
  /** The oldest first. */
  readonly corrections: readonly Correction[];
  readonly iteration: number;
  readonly converged: boolean;
}

export interface LbfgsOptions {
  /** The search has converged when an iteration lowers the loss by less than this share. */
  readonly tolerance: number;
  /** For each weight, a guess at the inverse of the loss's curvature, up to a common factor. */
  readonly scales: Float32Array;
}

const MEMORY = 6;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_TRIALS = 12;

export function initialState(size: number): LbfgsState {
  return { weights: new Float32Array(size), corrections: [], iteration: 0, converged: false };
}

/** Adds the penalty Σ w² / 2σ² of a Gaussian prior to a negative log-likelihood. */
export function withGaussianPrior(objective: Objective, variance: number): Objective {
  return async (weights, gradient) => {
    const loss = await objective(weights, gradient);
    addScaled(gradient, 1 / variance, weights);
    return loss + dot(weights, weights) / (2 * variance);
  };
}

/** `scales` for a log-linear model, from how often each weight's feature holds: frequent ones take small steps. */
export function stepScales(counts: Float32Array, variance: number): Float32Array {
  return counts.map((count) => 1 / Math.sqrt(1 / variance + count));
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addScaled(target: Float32Array, factor: number, source: Float32Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

function scaledSquare(a: Float32Array, scales: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * a[i] * scales[i];
  return sum;
}

function rescale(target: Float32Array, factor: number, scales: Float32Array): void {
  for (let i = 0; i < target.length; i++) target[i] *= factor * scales[i];
}

function diverged(loss: number, iteration: number): RolecastError {
  const remedy = "the last checkpoint, if any, is kept; try a variance nearer to 1";
  return new RolecastError("training-diverged", `the loss is ${loss} in iteration ${iteration}; ${remedy}`);
}

/** Limited-memory BFGS with a backtracking line search. */
export class Lbfgs {
  /** step · change for each correction. */
  private curvatures: readonly number[];

  private constructor(
    private readonly objective: Objective,
    private readonly options: LbfgsOptions,
    public state: LbfgsState,
    public loss: number,
    private gradient: Float32Array,
  ) {
    this.curvatures = state.corrections.map(({ step, change }) => dot(step, change));
  }

  /** Starts from `initialState`, or goes on from a saved state just as the search that saved it would have. */
  static async start(objective: Objective, state: LbfgsState, options: LbfgsOptions): Promise<Lbfgs> {
    const gradient = new Float32Array(state.weights.length);
    const loss = await objective(state.weights, gradient);
    if (!Number.isFinite(loss)) throw diverged(loss, state.iteration);
    return new Lbfgs(objective, options, state, loss, gradient);
  }

  async iterate(): Promise<void> {
    const iteration = this.state.iteration + 1;
    const ascent = this.ascent();
    const slope = -dot(ascent, this.gradient);
    const weights = new Float32Array(ascent.length);
    const gradient = new Float32Array(ascent.length);
    let loss = this.loss + slope;
    for (let trial = 0, length = 1; trial < MOST_TRIALS && slope < 0; trial++) {
      weights.set(this.state.weights);
      addScaled(weights, -length, ascent);
      loss = await this.objective(weights, gradient);
      if (Number.isFinite(loss) && loss <= this.loss + SUFFICIENT_DECREASE * length * slope) {
        this.accept(weights, loss, gradient);
        return;
      }
      // Go to the lowest point of the parabola through both losses, within a tenth and a half of the step.
      const lowest = (-slope * length) / (2 * (loss - this.loss - slope * length));
      length *= lowest > 0.1 ? Math.min(lowest, 0.5) : 0.1;
    }
    if (!Number.isFinite(loss)) throw diverged(loss, iteration);
    // No step helps: the gradient is no larger than its own error.
    this.state = { ...this.state, iteration, converged: true };
  }

  /** The two-loop recursion: the gradient times the inverse Hessian that the corrections imply. */
  private ascent(): Float32Array {
    const { corrections } = this.state;
    const { scales } = this.options;
    const ascent = this.gradient.slice();
    const shares: number[] = [];
    for (let k = corrections.length - 1; k >= 0; k--) {
      shares[k] = dot(corrections[k].step, ascent) / this.curvatures[k];
      addScaled(ascent, -shares[k], corrections[k].change);
    }
    const last = corrections.length - 1;
    const factor =
      last < 0
        ? 1 / (Math.sqrt(scaledSquare(ascent, scales)) || 1)
        : this.curvatures[last] / scaledSquare(corrections[last].change, scales);
    rescale(ascent, factor, scales);
    corrections.forEach(({ step, change }, k) => {
      addScaled(ascent, shares[k] - dot(change, ascent) / this.curvatures[k], step);
    });
    return ascent;
  }

  private accept(weights: Float32Array, loss: number, gradient: Float32Array): void {
    const [step, change] = [weights.slice(), gradient.slice()];
    addScaled(step, -1, this.state.weights);
    addScaled(change, -1, this.gradient);
    const curvature = dot(step, change);
    let { corrections } = this.state;
    // A correction without positive curvature would let a later step go uphill.
    if (curvature > 0) {
      corrections = [...corrections, { step, change }].slice(-MEMORY);
      this.curvatures = [...this.curvatures, curvature].slice(-MEMORY);
    }
    const converged = this.loss - loss <= this.options.tolerance * Math.abs(loss);
    this.state = { weights, corrections, iteration: this.state.iteration + 1, converged };
    this.loss = loss;
    this.gradient = gradient;
  }
}
