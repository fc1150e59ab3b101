import { BeliefPropagation } from "./belief-propagation.js";
import type { Address } from "./kernels.js";
import { type BestStates, chainEdges, type Graph, type Inference, type Marginals } from "./random-field.js";
import type { Factor, Semiring, Table } from "./table.js";
import { padded, type Workspace } from "./workspace.js";

/** The tables of two chains that run side by side (Frazee 2008, figure 1). */
export interface FactorialTables {
  /** From each step to the next. */
  readonly upper: readonly Table[];
  readonly lower: readonly Table[];
  /** Between the upper and the lower variable of each step. */
  readonly rungs: readonly Table[];
}

/** Step t has the upper variable 2t and the lower variable 2t + 1. */
export function factorialGraph({ upper, lower, rungs }: FactorialTables): Graph<Table> {
  const across = rungs.map((factor, t) => ({ from: 2 * t, to: 2 * t + 1, factor }));
  return {
    sizes: rungs.flatMap(({ rows, columns }) => [rows, columns]),
    edges: [...across, ...chainEdges(upper, 0, 2), ...chainEdges(lower, 1, 2)],
  };
}

/**
 * The transition between joint states, upper[a, a'] · lower[b, b'], applied one table at a time.
 * A vector over joint states has a padded row of upper states for each lower state.
 */
class JointTransition implements Factor {
  private readonly width: number;
  private readonly lowerWidth: number;

  constructor(
    private readonly space: Workspace,
    private readonly upper: Table,
    private readonly lower: Table,
  ) {
    this.width = padded(upper.rows);
    this.lowerWidth = padded(lower.rows);
  }

  get shift(): number {
    return this.upper.shift + this.lower.shift;
  }

  pass(out: Address, vector: Address, backward: boolean, semiring: Semiring): void {
    const { space, upper, lower, width } = this;
    const product = semiring === "sumProduct" ? space.kernels.sumProduct : space.kernels.maxProduct;
    const into = backward ? lower.potentials : lower.transposed;
    const half = space.allocate(lower.rows * width);
    for (let b = 0; b < lower.rows; b++) upper.pass(half + b * width, vector + b * width, backward, semiring);
    for (let b = 0; b < lower.rows; b++) product(out + b * width, into + b * this.lowerWidth, half, lower.rows, width);
    space.release(half);
  }

  expect(from: Address, to: Address, scale: number): void {
    const { space, upper, lower, width } = this;
    const half = space.allocate(width);
    for (let b = 0; b < lower.rows; b++) {
      const lowerRow = lower.potentials + b * this.lowerWidth;
      space.kernels.sumProduct(half, lowerRow, to, lower.rows, width);
      upper.expect(from + b * width, half, scale);
      upper.pass(half, from + b * width, false, "sumProduct");
      for (let next = 0; next < lower.rows; next++) {
        const paths = space.kernels.dot(half, to + next * width, width);
        lower.counts[b * lower.rows + next] += scale * space.floats[lowerRow + next] * paths;
      }
    }
    space.release(half);
  }
}

/** Exact inference on `factorialGraph`: the two variables of each step become one, which leaves a linear chain. */
export class JointChain implements Inference {
  private readonly chain: BeliefPropagation;
  private readonly rungs: readonly Table[];
  /** The cells of the upper variable, of both variables of a step, and of its joint states. */
  private readonly width: number;
  private readonly stepWidth: number;
  private readonly jointWidth: number;

  constructor(
    private readonly space: Workspace,
    { upper, lower, rungs }: FactorialTables,
  ) {
    const { rows, columns } = rungs[0] ?? { rows: 0, columns: 0 };
    this.rungs = rungs;
    this.width = padded(rows);
    this.stepWidth = this.width + padded(columns);
    this.jointWidth = this.width * columns;
    this.chain = new BeliefPropagation(space, {
      sizes: rungs.map(() => this.jointWidth),
      edges: chainEdges(upper.map((table, t) => new JointTransition(space, table, lower[t]))),
    });
  }

  marginals(scores: Address, out: Address, expect: boolean): Marginals {
    const { space, rungs, width, stepWidth, jointWidth } = this;
    const joint = this.jointScores(scores);
    const result = this.chain.marginals(joint, joint, expect);
    // Products with a vector of ones sum the joint marginals over one variable.
    const ones = space.allocate(jointWidth);
    const { floats, kernels } = space;
    floats.fill(1, ones, ones + jointWidth).fill(0, out, out + rungs.length * stepWidth);
    for (let t = 0; t < rungs.length; t++) {
      const { rows, columns, counts } = rungs[t];
      const [step, states] = [out + t * stepWidth, joint + t * jointWidth];
      kernels.sumProduct(step, ones, states, columns, width);
      for (let b = 0; b < columns; b++) {
        floats[step + width + b] = kernels.dot(ones, states + b * width, width);
        for (let a = 0; expect && a < rows; a++) counts[a * columns + b] += floats[states + b * width + a];
      }
    }
    this.space.release(joint);
    return result;
  }

  best(scores: Address): BestStates {
    const joint = this.jointScores(scores);
    const { states, converged } = this.chain.best(joint);
    this.space.release(joint);
    return { states: states.flatMap((state) => [state % this.width, Math.floor(state / this.width)]), converged };
  }

  private jointScores(scores: Address): Address {
    const { rungs, width, stepWidth, jointWidth } = this;
    const joint = this.space.allocate(rungs.length * jointWidth);
    const { floats } = this.space;
    for (let t = 0; t < rungs.length; t++) {
      const { rows, columns, weights } = rungs[t];
      const step = scores + t * stepWidth;
      for (let b = 0; b < columns; b++) {
        const row = joint + t * jointWidth + b * width;
        const lowerScore = floats[step + width + b];
        for (let a = 0; a < rows; a++) floats[row + a] = floats[step + a] + lowerScore + weights[a * columns + b];
        for (let a = rows; a < width; a++) floats[row + a] = -Infinity;
      }
    }
    return joint;
  }
}
