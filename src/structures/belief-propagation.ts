import type { Address } from "./kernels.js";
import type { BestStates, Graph, Inference, Marginals } from "./random-field.js";
import { type Arc, arcSource, coveringSweeps, incomingArcs } from "./schedule.js";
import type { Semiring } from "./table.js";
import { padded, type Workspace } from "./workspace.js";

export interface TrpLimits {
  /** A run has converged when no entry of a normalised message changes by this much. */
  readonly threshold: number;
  /** The most spanning trees that a run sweeps. */
  readonly iterations: number;
}

const NO_ARC = -1;
/** A longer product of messages could underflow in single precision, so it is normalised on the way. */
const MOST_FACTORS = 4;

/** Where each of some vectors starts when they stand end to end, and then where the last ends. */
function offsetsOf(widths: readonly number[]): number[] {
  const offsets = [0];
  for (const width of widths) offsets.push(offsets[offsets.length - 1] + width);
  return offsets;
}

/**
 * Tree reparameterization (Frazee 2008, section 3.3): each iteration sends the messages of one spanning tree to its
 * root and back. On a graph without loops the first iteration is exact: it is forward-backward, or Viterbi.
 */
export class BeliefPropagation implements Inference {
  private readonly sweeps: readonly Arc[][];
  private readonly incoming: readonly Arc[][];
  private readonly widths: readonly number[];
  private readonly variableOffsets: readonly number[];
  private readonly messageOffsets: readonly number[];
  /** For each arc, where its last cavity stands, and what its last message summed to before it was normalised. */
  private readonly cavityAt: Int32Array;
  private readonly messageSums: Float64Array;
  /** What normalising took out of each arc's last cavity, and out of the last product. */
  private readonly cavityScales: Float64Array;
  private productScale = 1;
  // The regions of the current run.
  private potentials: Address = 0;
  private messages: Address = 0;
  private cavities: Address = 0;
  private scratch: Address = 0;

  constructor(
    private readonly space: Workspace,
    private readonly graph: Graph,
    private readonly limits: TrpLimits = { threshold: 0, iterations: 1 },
  ) {
    this.sweeps = coveringSweeps(graph);
    this.incoming = incomingArcs(graph);
    this.widths = graph.sizes.map(padded);
    this.variableOffsets = offsetsOf(this.widths);
    this.messageOffsets = offsetsOf(graph.edges.flatMap(({ from, to }) => [this.widths[to], this.widths[from]]));
    this.cavityAt = new Int32Array(2 * graph.edges.length);
    this.messageSums = new Float64Array(2 * graph.edges.length);
    this.cavityScales = new Float64Array(2 * graph.edges.length);
  }

  private get hasLoops(): boolean {
    return this.sweeps.length > 1;
  }

  // Bethe: log Z = Σ_v (1 − degree v) · log Z_v + Σ_e log Z_e, where Z_v and Z_e normalise the beliefs.
  marginals(scores: Address, out: Address, expect: boolean): Marginals {
    const { kernels } = this.space;
    let logPartition = this.begin(scores);
    const converged = this.propagate("sumProduct");
    const variableSums = this.widths.map((width, v) => {
      const belief = out + this.variableOffsets[v];
      const sum = kernels.normalize(belief, this.product(belief, v, NO_ARC), width) * this.productScale;
      logPartition += (1 - this.incoming[v].length) * Math.log(sum);
      return sum;
    });
    this.graph.edges.forEach(({ to, factor }, e) => {
      const edgeSum = this.hasLoops ? this.freshEdgeSum(e) : this.messageSums[2 * e] * variableSums[to];
      logPartition += Math.log(edgeSum) + factor.shift;
      const scale = (this.cavityScales[2 * e] * this.cavityScales[2 * e + 1]) / edgeSum;
      if (expect) factor.expect(this.cavityAt[2 * e], this.cavityAt[2 * e + 1], scale);
    });
    this.space.release(this.potentials);
    return { logPartition, converged };
  }

  best(scores: Address): BestStates {
    this.begin(scores);
    const converged = this.propagate("maxProduct");
    const { floats } = this.space;
    const states = this.graph.sizes.map((size, v) => {
      const belief = this.product(this.scratch, v, NO_ARC);
      let best = 0;
      for (let state = 1; state < size; state++) if (floats[belief + state] > floats[belief + best]) best = state;
      return best;
    });
    this.space.release(this.potentials);
    return { states, converged };
  }

  /** Lays out a run and turns scores into potentials. Returns what was taken from the scores to keep them in range. */
  private begin(scores: Address): number {
    const { space, widths, variableOffsets, messageOffsets } = this;
    const messageCells = messageOffsets[messageOffsets.length - 1];
    this.potentials = space.allocate(variableOffsets[widths.length]);
    this.messages = space.allocate(messageCells);
    this.cavities = space.allocate(messageCells);
    this.scratch = space.allocate(variableOffsets[widths.length]);
    if (this.hasLoops) space.floats.fill(1, this.messages, this.messages + messageCells);
    let shift = 0;
    for (let v = 0; v < widths.length; v++) {
      shift += space.kernels.exponentiate(this.potentials + variableOffsets[v], scores + variableOffsets[v], widths[v]);
    }
    return shift;
  }

  /** Returns whether the messages converged: each tree was swept, and all the others were quiet after one of them. */
  private propagate(semiring: Semiring): boolean {
    const { sweeps, limits } = this;
    let quiet = 0;
    for (let iteration = 0; iteration < limits.iterations; iteration++) {
      let change = 0;
      for (const arc of sweeps[iteration % sweeps.length]) change = Math.max(change, this.send(arc, semiring));
      quiet = iteration > 0 && change < limits.threshold ? quiet + 1 : 0;
      if (quiet >= sweeps.length - 1) return true;
    }
    return false;
  }

  // m[s→t](y_t) ∝ Σ_{y_s} ψ(y_s, y_t) · cavity[s→t](y_s). Returns how far the message moved.
  private send(arc: Arc, semiring: Semiring): number {
    const { kernels } = this.space;
    const message = this.messages + this.messageOffsets[arc];
    const width = this.messageOffsets[arc + 1] - this.messageOffsets[arc];
    this.graph.edges[arc >> 1].factor.pass(this.scratch, this.cavity(arc), (arc & 1) === 1, semiring);
    const sum = kernels.normalize(this.hasLoops ? this.scratch : message, this.scratch, width);
    this.messageSums[arc] = sum * this.cavityScales[arc];
    return this.hasLoops ? kernels.replace(message, this.scratch, width) : 0;
  }

  // cavity[s→t](y_s) = φ(y_s) · Π_{u ≠ t} m[u→s](y_s)
  private cavity(arc: Arc): Address {
    const back = arc ^ 1;
    this.cavityAt[arc] = this.product(this.cavities + this.messageOffsets[back], arcSource(this.graph, arc), back);
    this.cavityScales[arc] = this.productScale;
    return this.cavityAt[arc];
  }

  /** A variable's potential times its incoming messages but one. Returns where it stands, which need not be `out`. */
  private product(out: Address, variable: number, except: Arc): Address {
    const { kernels } = this.space;
    const width = this.widths[variable];
    let result = this.potentials + this.variableOffsets[variable];
    let factors = 0;
    this.productScale = 1;
    for (const arc of this.incoming[variable]) {
      if (arc === except) continue;
      if (factors > 0 && factors % MOST_FACTORS === 0) this.productScale *= kernels.normalize(out, out, width);
      kernels.multiply(out, result, this.messages + this.messageOffsets[arc], width);
      factors++;
      result = out;
    }
    return result;
  }

  /** Z_e from the latest messages: with loops, an edge's cavities may have changed since it was last used. */
  private freshEdgeSum(e: number): number {
    const { to, factor } = this.graph.edges[e];
    factor.pass(this.scratch, this.cavity(2 * e), false, "sumProduct");
    const sum = this.space.kernels.dot(this.scratch, this.cavity(2 * e + 1), this.widths[to]);
    return sum * this.cavityScales[2 * e] * this.cavityScales[2 * e + 1];
  }
}
