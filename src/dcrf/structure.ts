import { BeliefPropagation } from "../structures/belief-propagation.js";
import { type FactorialTables, factorialGraph, JointChain } from "../structures/factorial-chain.js";
import { chainEdges, type Edge, type Graph, type Inference } from "../structures/random-field.js";
import type { Table } from "../structures/table.js";
import { KEY_JOINER, type TableShape, TableTree } from "../structures/table-tree.js";
import { padded, type Workspace } from "../structures/workspace.js";
import { alongChains, betweenChains, edgeContext, type TableName } from "./edges.js";
import type { Observation } from "./encoder.js";
import { NULL_LABEL } from "./labels.js";
import type { DcrfRecipe } from "./recipe.js";

/** What decides a model's graph. */
export interface Shape extends Pick<DcrfRecipe, "structure" | "inference" | "trp"> {
  /** The number of states in a role chain. */
  readonly labels: number;
  /** The keys of the edge features' tables. */
  readonly edgeFeatures?: readonly string[];
}

/** One graph: a run of a sentence's nodes that is labelled jointly. */
export interface Component {
  readonly nodes: number;
  readonly graph: Graph<Table>;
  readonly inference: Inference;
}

/** The tables that all edges of a kind share: name, rows and columns. */
export function sharedTables({ structure, labels }: Shape): [TableName, number, number][] {
  if (structure === "maxent") return [];
  const shapes: [TableName, number, number][] = [["transition", labels, labels]];
  if (structure === "adjacent") shapes.push(["adjacent", labels, labels]);
  if (structure === "identification") shapes.push(["identificationTransition", 2, 2], ["identification", labels, 2]);
  return shapes;
}

/** The tables of a structure in the order of their weights: the shared ones, then those of the edge features. */
export function tableShapes(shape: Shape): TableShape[] {
  const shared = sharedTables(shape);
  const featured = (shape.edgeFeatures ?? []).flatMap((key) =>
    shared
      .filter(([name]) => key.startsWith(name + KEY_JOINER))
      .map(([, rows, columns]): TableShape => [key, rows, columns]),
  );
  return [...shared, ...featured];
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
  readonly tables: TableTree;
  /** Without edge features, a chain's graph depends on its length alone. */
  private readonly chainsByLength = new Map<number, Component>();
  private readonly sentences = new WeakMap<Observation, Component[]>();

  constructor(
    private readonly space: Workspace,
    private readonly shape: Shape,
  ) {
    this.tables = new TableTree(space, tableShapes(shape));
  }

  components(observation: Observation): Component[] {
    const components =
      this.sentences.get(observation) ??
      (this.shape.structure === "adjacent" ? [this.adjacentChains(observation)] : this.singleChains(observation));
    this.sentences.set(observation, components);
    return components;
  }

  private singleChains(observation: Observation): Component[] {
    let next = 0;
    return observation.chains.map(({ length }) => {
      const first = next;
      next += length;
      const tableOf = (kind: TableName, ...steps: number[]): Table =>
        this.tables.find(edgeContext(observation, kind, ...steps.map((t) => first + t)));
      const component = this.chainsByLength.get(length) ?? this.singleChain(length, tableOf);
      if (!observation.links) this.chainsByLength.set(length, component);
      return component;
    });
  }

  private singleChain(nodes: number, tableOf: (kind: TableName, ...steps: number[]) => Table): Component {
    const { structure, inference, trp } = this.shape;
    if (structure === "maxent") return this.roleField(nodes, []);
    const along = (kind: TableName): Table[] => Array.from({ length: nodes - 1 }, (_, t) => tableOf(kind, t, t + 1));
    const upper = along("transition");
    if (structure !== "identification") return this.roleField(nodes, chainEdges(upper));
    // Figure 2: a role chain beside an identification chain.
    const rungs = Array.from({ length: nodes }, (_, t) => tableOf("identification", t));
    const tables: FactorialTables = { upper, lower: along("identificationTransition"), rungs };
    const graph = factorialGraph(tables);
    if (inference === "trp") return { nodes, graph, inference: new BeliefPropagation(this.space, graph, trp) };
    return { nodes, graph, inference: new JointChain(this.space, tables) };
  }

  /**
   * Figure 3. Each predicate keeps its own chain, and an edge joins the nodes of two neighbouring predicates that
   * stand for the same word. The whole sentence is one graph, so a predicate hears both its neighbours at once.
   */
  private adjacentChains(observation: Observation): Component {
    const chainOf = observation.chains.flatMap((words, chain) => words.map(() => chain));
    const edgesOf = (kind: TableName, pairs: readonly [number, number][]): Edge<Table>[] =>
      pairs.map(([from, to]) => ({ from, to, factor: this.tables.find(edgeContext(observation, kind, from, to)) }));
    const edges = [
      ...edgesOf("transition", alongChains(observation)),
      ...edgesOf("adjacent", betweenChains(observation)),
    ];
    // The order of the edges decides TRP's trees: chain by chain.
    return this.roleField(
      chainOf.length,
      edges.sort((a, b) => chainOf[a.to] - chainOf[b.to]),
    );
  }

  private roleField(nodes: number, edges: readonly Edge<Table>[]): Component {
    const graph = { sizes: Array.from({ length: nodes }, () => this.shape.labels), edges };
    return { nodes, graph, inference: new BeliefPropagation(this.space, graph, this.shape.trp) };
  }
}
