/**
 * A dynamic CRF (Frazee 2008) on neural scores. Its nodes are a sentence's likely arguments, with the network's scores
 * as their potentials. Edges join the arguments of one predicate, and one word's nodes under different predicates.
 */
import type { Word } from "../../document/document.js";
import { universalRelation } from "../../document/relations.js";
import { BeliefPropagation } from "../../structures/belief-propagation.js";
import { row } from "../../structures/best-class.js";
import type { Address } from "../../structures/kernels.js";
import { type Graph, takeGoldEdges } from "../../structures/random-field.js";
import type { Table } from "../../structures/table.js";
import { type EdgeContext, TableTree } from "../../structures/table-tree.js";
import { padded, Workspace } from "../../structures/workspace.js";
import { FIELD_PREFIX, isField, type NeuralModel } from "../model.js";

/** One predicate's log-probabilities of roles, with a row for each word. */
export interface ScoredFrame {
  readonly predicate: number;
  readonly roles?: Float32Array;
}

/** A word as an argument of one of the frames. */
export interface FieldNode {
  readonly frame: number;
  readonly predicate: number;
  readonly word: number;
  readonly scores: Float32Array;
}

export const EDGE_KINDS = ["arguments", "predicates"] as const;
/** A word less likely than this to bear a role keeps the network's scores. */
const LEAST_CHANCE = 0.02;
const MOST_ARGUMENTS = 8;
/** A word's node is joined to its nodes under so many earlier predicates. */
const MOST_PREDICATES = 3;
const TRP = { threshold: 0.01, iterations: 30 };
/** The logarithm of the least normal number in single precision. */
const LEAST_LOG = -87;

export function likelyArguments(frames: readonly ScoredFrame[], labels: number): FieldNode[] {
  return frames.flatMap(({ predicate, roles = new Float32Array() }, frame) => {
    const nodes: FieldNode[] = [];
    for (let word = 0; word * labels < roles.length; word++) {
      if (roles[word * labels] < Math.log1p(-LEAST_CHANCE))
        nodes.push({ frame, predicate, word, scores: row(roles, word, labels) });
    }
    const likeliest = nodes.toSorted((a, b) => a.scores[0] - b.scores[0]).slice(0, MOST_ARGUMENTS);
    return nodes.filter((node) => likeliest.includes(node));
  });
}

/**
 * Each edge with what it sees: the nodes' sides of their predicates, where two arguments stand in the tree, then the
 * relations of what differs between the nodes.
 */
export function fieldEdges(
  words: readonly Word[],
  nodes: readonly FieldNode[],
  seesTree: boolean,
): { from: number; to: number; context: EdgeContext }[] {
  const governs = (head: number, word: number): boolean => seesTree && words[word].head === head;
  const side = ({ word, predicate }: FieldNode): string => (word < predicate ? "before" : "after");
  const kinship = ({ word, predicate }: FieldNode): string =>
    governs(predicate, word) ? "child" : governs(word, predicate) ? "parent" : "far";
  const relation = (word: number, other: number): string =>
    `${governs(other, word) ? "its " : ""}${universalRelation(words[word]) || "_"}`;
  const relations = (a: number, b: number): string => `${relation(a, b)} ${relation(b, a)}`;
  const earlier = new Map<number, number[]>();
  return nodes.flatMap((node, to) => {
    const edges = [];
    const sides = (from: number): string => `${side(nodes[from])} ${side(node)}`;
    for (let from = to - 1; nodes[from]?.frame === node.frame; from--) {
      const places = seesTree ? [sides(from), `${kinship(nodes[from])} ${kinship(node)}`] : [sides(from)];
      edges.push({ from, to, context: ["arguments", ...places, relations(nodes[from].word, node.word)] });
    }
    const sameWord = earlier.get(node.word) ?? [];
    for (const from of sameWord)
      edges.push({ from, to, context: ["predicates", sides(from), relations(nodes[from].predicate, node.predicate)] });
    earlier.set(node.word, [...sameWord, to].slice(-MOST_PREDICATES));
    return edges;
  });
}

export class RoleField {
  readonly tables: TableTree;
  private readonly space = new Workspace();

  /** `keys` name its tables, each after the one that it refines. */
  constructor(
    keys: readonly string[],
    private readonly labels: number,
    private readonly seesTree: boolean,
  ) {
    this.tables = new TableTree(
      this.space,
      keys.map((key) => [key, labels, labels]),
    );
  }

  static of({ weights, vocabulary, recipe }: NeuralModel): RoleField {
    const names = [...weights.tensors.keys()].filter(isField).sort();
    const keys = names.map((name) => name.slice(FIELD_PREFIX.length));
    const field = new RoleField(keys, vocabulary.roles.size, recipe.field?.tree !== false);
    const all = new Float32Array(field.tables.weightCount);
    for (const [index, name] of names.entries()) all.set(weights.floats(name), index * vocabulary.roles.size ** 2);
    field.tables.setWeights(all);
    return field;
  }

  /** The frames, with the logarithms of the field's marginals for their likely arguments. */
  joined<Frame extends ScoredFrame>(words: readonly Word[], frames: readonly Frame[]): Frame[] {
    const copies = frames.map((frame) => ({ ...frame, roles: frame.roles?.slice() }));
    const nodes = likelyArguments(copies, this.labels);
    const { marginals } = this.infer(words, nodes, false);
    const { floats } = this.space;
    for (const [index, { scores }] of nodes.entries()) {
      const first = marginals + index * padded(this.labels);
      for (let label = 0; label < this.labels; label++)
        scores[label] = Math.max(Math.log(floats[first + label]), LEAST_LOG);
    }
    return copies;
  }

  /** −log p(gold) = log Z − score(gold). Adds the expected counts less the gold ones to the tables'. */
  loss(words: readonly Word[], nodes: readonly FieldNode[], gold: readonly number[]): number {
    const { graph, logPartition } = this.infer(words, nodes, true);
    return nodes.reduce((sum, { scores }, node) => sum - scores[gold[node]], logPartition) - takeGoldEdges(graph, gold);
  }

  /** The marginals stay where they are until the next call. */
  private infer(
    words: readonly Word[],
    nodes: readonly FieldNode[],
    expect: boolean,
  ): { graph: Graph<Table>; marginals: Address; logPartition: number } {
    const { space, labels } = this;
    const edges = fieldEdges(words, nodes, this.seesTree).map(({ from, to, context }) => ({
      from,
      to,
      factor: this.tables.find(context),
    }));
    const graph = { sizes: nodes.map(() => labels), edges };
    const cells = nodes.length * padded(labels);
    const scores = space.allocate(2 * cells);
    space.floats.fill(-Infinity, scores, scores + cells);
    for (const [index, node] of nodes.entries()) space.floats.set(node.scores, scores + index * padded(labels));
    const { logPartition } = new BeliefPropagation(space, graph, TRP).marginals(scores, scores + cells, expect);
    space.release(scores);
    return { graph, marginals: scores + cells, logPartition };
  }
}
