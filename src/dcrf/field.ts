import type { Address, Kernels } from "../structures/kernels.js";
import { takeGoldEdges } from "../structures/random-field.js";
import { Workspace } from "../structures/workspace.js";
import type { Observation } from "./encoder.js";
import { type Example, NULL_LABEL } from "./labels.js";
import { type Component, columnsOf, nodeWidth, type Shape, Structure, statesOf, tableShapes } from "./structure.js";

/** The meaning of each weight: the features' come first, then the tables'. */
export interface Layout extends Shape {
  /** The number of features that a node has. */
  readonly templates: number;
  /** Feature f has the weights from `starts[f]` up to `starts[f + 1]`. */
  readonly starts: Int32Array;
  /** The column that each feature weight scores, ascending within a feature. */
  readonly columns: Int32Array;
}

export function weightCount(layout: Layout): number {
  return tableShapes(layout).reduce((count, [, rows, columns]) => count + rows * columns, layout.columns.length);
}

/** How many times belief propagation ran, and how often it did not converge. */
export interface Runs {
  runs: number;
  unconverged: number;
}

export interface Likelihood extends Runs {
  loss: number;
}

export interface Decoding extends Runs {
  /** The best label of each node. */
  readonly labels: number[];
  /** For each node, the marginal of each label. */
  readonly marginals: Float32Array[];
}

/** The dynamic conditional random field of Frazee (2008), eq. 4. */
export class Field {
  private readonly space = new Workspace();
  private readonly structure: Structure;
  private readonly width: number;
  /** For each label, the states and columns that it stands for. */
  private readonly states: readonly number[][];
  private readonly goldColumns: readonly number[][];
  /** A node's scores before any feature: zero, and −∞ in the padding. */
  private readonly blank: Float32Array;
  private readonly starts: Address;
  private readonly columns: Address;
  private readonly weights: Address;

  constructor(private readonly layout: Layout) {
    const labels = Array.from({ length: layout.labels }, (_, label) => label);
    this.structure = new Structure(this.space, layout);
    this.width = nodeWidth(layout);
    this.states = labels.map((label) => statesOf(layout, label));
    this.goldColumns = labels.map((label) => columnsOf(layout, label));
    this.blank = new Float32Array(this.width).fill(-Infinity);
    for (const column of this.goldColumns.flat()) this.blank[column] = 0;
    this.starts = this.space.place(layout.starts);
    this.columns = this.space.place(layout.columns);
    this.weights = this.space.allocate(layout.columns.length);
  }

  setWeights(weights: Float32Array): void {
    const offset = this.layout.columns.length;
    this.space.floats.set(weights.subarray(0, offset), this.weights);
    this.structure.tables.setWeights(weights.subarray(offset));
  }

  /** −log p(y | x) = log Z(x) − score(y), summed. Writes its gradient: the expected counts less the gold ones. */
  likelihood(examples: readonly Example[], gradient: Float32Array): Likelihood {
    const { space, width } = this;
    const total = { loss: 0, runs: 0, unconverged: 0 };
    const offset = this.layout.columns.length;
    const counts = space.allocate(offset);
    space.floats.fill(0, counts, counts + offset);
    for (const example of examples) {
      this.eachComponent(example, example.labels, (component, first, features, scores, marginals) => {
        const { logPartition, converged } = component.inference.marginals(scores, marginals, true);
        const gold = example.labels.subarray(first, first + component.nodes);
        total.loss += logPartition - this.takeGoldEdges(component, gold);
        total.runs++;
        if (!converged) total.unconverged++;
        const { floats } = space;
        for (let node = 0; node < gold.length; node++) {
          for (const column of this.goldColumns[gold[node]]) {
            total.loss -= floats[scores + node * width + column];
            floats[marginals + node * width + column] -= 1;
          }
        }
        this.eachNode(space.kernels.scatterRows, gold.length, marginals, features, counts);
      });
    }
    gradient.set(space.floats.subarray(counts, counts + offset));
    space.release(counts);
    this.structure.tables.takeCounts(gradient.subarray(offset));
    return total;
  }

  /** The best labels by max-product, and their marginals by sum-product. Only given identification reads `gold`. */
  decode(observation: Observation, gold?: Int32Array): Decoding {
    const result: Decoding = { labels: [], marginals: [], runs: 0, unconverged: 0 };
    this.eachComponent(observation, gold, ({ nodes, inference }, _first, _features, scores, marginals) => {
      const { states, converged } = inference.best(scores);
      inference.marginals(scores, marginals, false);
      result.runs++;
      if (!converged) result.unconverged++;
      for (let node = 0; node < nodes; node++) {
        const start = marginals + node * this.width;
        result.labels.push(states[(node * states.length) / nodes]);
        result.marginals.push(this.space.floats.slice(start, start + this.layout.labels));
      }
    });
    return result;
  }

  /** Scores the nodes of each graph in turn, and leaves room for their marginals. */
  private eachComponent(
    observation: Observation,
    gold: Int32Array | undefined,
    visit: (component: Component, first: number, features: Address, scores: Address, marginals: Address) => void,
  ): void {
    const { space, width, layout } = this;
    const allFeatures = space.place(observation.features);
    const { chains, ruledOut } = observation;
    const barred = ruledOut && chains.flatMap((words, chain) => words.map(() => ruledOut[chain]));
    let first = 0;
    for (const component of this.structure.components(observation)) {
      const { nodes } = component;
      const features = allFeatures + first * layout.templates;
      const scores = space.allocate(2 * nodes * width);
      for (let node = 0; node < nodes; node++) space.floats.set(this.blank, scores + node * width);
      this.eachNode(space.kernels.gatherRows, nodes, scores, features, this.weights);
      for (let node = 0; barred && node < nodes; node++) {
        for (const label of barred[first + node]) space.floats[scores + node * width + label] = -Infinity;
      }
      if (gold && layout.structure === "given-identification") this.clamp(scores, gold.subarray(first, first + nodes));
      visit(component, first, features, scores, scores + nodes * width);
      space.release(scores);
      first += nodes;
    }
    space.release(allFeatures);
  }

  private eachNode(
    kernel: Kernels["gatherRows"],
    nodes: number,
    vectors: Address,
    ids: Address,
    values: Address,
  ): void {
    const { width, starts, columns } = this;
    const { templates } = this.layout;
    for (let node = 0; node < nodes; node++) {
      kernel(vectors + node * width, ids + node * templates, templates, starts, columns, values, width);
    }
  }

  /** Experiment 1: an observed identification chain leaves each node either the null label or all the others. */
  private clamp(scores: Address, gold: Int32Array): void {
    gold.forEach((label, node) => {
      const start = scores + node * this.width;
      if (label === NULL_LABEL) this.space.floats.fill(-Infinity, start + 1, start + this.width);
      else this.space.floats[start + NULL_LABEL] = -Infinity;
    });
  }

  private takeGoldEdges({ graph }: Component, gold: Int32Array): number {
    const states: number[] = [];
    for (const label of gold) states.push(...this.states[label]);
    return takeGoldEdges(graph, states);
  }
}
