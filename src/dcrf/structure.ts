import { BeliefPropagation } from "../structures/belief-propagation.js";
import { factorialGraph, JointChain } from "../structures/factorial-chain.js";
import { chainEdges, type Edge, type Graph, type Inference } from "../structures/random-field.js";
import { Table } from "../structures/table.js";
import { padded, type Workspace } from "../structures/workspace.js";
import type { Observation } from "./encoder.js";
import { NULL_LABEL } from "./labels.js";
import type { DcrfRecipe } from "./recipe.js";

/** What decides a model's graph. */
export interface Shape extends Pick<DcrfRecipe, "structure" | "inference" | "trp"> {
  /** The number of states in a role chain. */
  readonly labels: number;
}

/** One graph: a run of a sentence's nodes that is labelled jointly. */
export interface Component {
  readonly nodes: number;
  readonly graph: Graph<Table>;
  readonly inference: Inference;
}

export type TableName = "transition" | "identificationTransition" | "identification" | "adjacent";

/** The tables of a structure, in the order of their weights: name, rows and columns. */
export function tableShapes({ structure, labels }: Shape): [TableName, number, number][] {
  if (structure === "maxent") return [];
  const shapes: [TableName, number, number][] = [["transition", labels, labels]];
  if (structure === "adjacent") shapes.push(["adjacent", labels, labels]);
  if (structure === "identification") shapes.push(["identificationTransition", 2, 2], ["identification", labels, 2]);
  return shapes;
}

export function usesTrp({ structure, inference }: Shape): boolean {
  return structure === "adjacent" || (structure === "identification" && inference === "trp");
}

/** A node's scores stand in columns: one for each label, then those of "no argument" and "argument". */
export function nodeWidth({ structure, labels }: Shape): number {
  return padded(labels) + (structure === "identification" ? padded(2) : 0);
}

/** The states that a label gives to a node's variables. */
export function statesOf({ structure }: Shape, label: number): number[] {
  return structure === "identification" ? [label, label === NULL_LABEL ? 0 : 1] : [label];
}

/** The columns of those states. */
export function columnsOf(shape: Shape, label: number): number[] {
  return statesOf(shape, label).map((state, variable) => variable * padded(shape.labels) + state);
}

/** Builds the graphs of a structure, whose tables are tied over time (Frazee 2008, eq. 4). */
export class Structure {
  readonly tables: readonly Table[];
  private readonly chainsByLength = new Map<number, Component>();
  private readonly sentences = new WeakMap<Observation, Component>();

  constructor(
    private readonly space: Workspace,
    private readonly shape: Shape,
  ) {
    this.tables = tableShapes(shape).map(([, rows, columns]) => new Table(space, rows, columns));
  }

  components(observation: Observation): Component[] {
    if (this.shape.structure === "adjacent") {
      const component = this.sentences.get(observation) ?? this.adjacentChains(observation);
      this.sentences.set(observation, component);
      return [component];
    }
    return observation.chains.map(({ length }) => {
      const component = this.chainsByLength.get(length) ?? this.singleChain(length);
      this.chainsByLength.set(length, component);
      return component;
    });
  }

  private singleChain(nodes: number): Component {
    const { structure, inference, trp } = this.shape;
    const [upper, lower, rung] = this.tables;
    if (structure !== "identification") return this.roleField(nodes, upper ? chainEdges(upper, nodes) : []);
    // Figure 2: a role chain beside an identification chain.
    const graph = factorialGraph({ upper, lower, rung }, nodes);
    if (inference === "trp") return { nodes, graph, inference: new BeliefPropagation(this.space, graph, trp) };
    return { nodes, graph, inference: new JointChain(this.space, { upper, lower, rung }, nodes) };
  }

  /**
   * Figure 3. Each predicate keeps its own chain, and an edge joins the nodes of two neighbouring predicates that
   * stand for the same word. The whole sentence is one graph, so a predicate hears both its neighbours at once.
   */
  private adjacentChains({ chains }: Observation): Component {
    const [transition, adjacent] = this.tables;
    const edges: Edge<Table>[] = [];
    let previous = new Map<number, number>();
    let first = 0;
    for (const words of chains) {
      const nodes = new Map(words.map((word, t) => [word, first + t]));
      edges.push(...chainEdges(transition, words.length, first));
      for (const [word, to] of nodes) {
        const from = previous.get(word);
        if (from !== undefined) edges.push({ from, to, factor: adjacent });
      }
      previous = nodes;
      first += words.length;
    }
    return this.roleField(first, edges);
  }

  private roleField(nodes: number, edges: readonly Edge<Table>[]): Component {
    const graph = { sizes: Array.from({ length: nodes }, () => this.shape.labels), edges };
    return { nodes, graph, inference: new BeliefPropagation(this.space, graph, this.shape.trp) };
  }
}
