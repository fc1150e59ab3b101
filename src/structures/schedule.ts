import type { Graph } from "./random-field.js";

/** Each edge e has two arcs: 2e runs from its `from` to its `to`, and 2e + 1 back. */
export type Arc = number;

/** For each variable, the arcs of the given edges that end there. */
export function incomingArcs({ sizes, edges }: Graph, chosen: Iterable<number> = edges.keys()): Arc[][] {
  const incoming: Arc[][] = sizes.map(() => []);
  for (const e of chosen) {
    incoming[edges[e].to].push(2 * e);
    incoming[edges[e].from].push(2 * e + 1);
  }
  return incoming;
}

export function arcSource({ edges }: Graph, arc: Arc): number {
  return arc & 1 ? edges[arc >> 1].to : edges[arc >> 1].from;
}

/** Kruskal's spanning forest, taking the edges in the given order. */
function spanningForest({ sizes, edges }: Graph, order: readonly number[]): number[] {
  const leaders = sizes.map((_, variable) => variable);
  const leader = (variable: number): number => {
    let found = variable;
    while (leaders[found] !== found) found = leaders[found] = leaders[leaders[found]];
    return found;
  };
  return order.filter((e) => {
    const [from, to] = [leader(edges[e].from), leader(edges[e].to)];
    leaders[to] = from;
    return from !== to;
  });
}

/** A forest's arcs from the leaves to the roots and back. */
function sweep(graph: Graph, forest: readonly number[]): Arc[] {
  const incoming = incomingArcs(graph, forest);
  const reached = new Set<number>();
  const inward: Arc[] = [];
  for (const root of graph.sizes.keys()) {
    if (reached.has(root)) continue;
    const queue = [root];
    for (const variable of queue) {
      reached.add(variable);
      for (const arc of incoming[variable]) {
        if (reached.has(arcSource(graph, arc))) continue;
        inward.push(arc);
        queue.push(arcSource(graph, arc));
      }
    }
  }
  return [...inward.toReversed(), ...inward.map((arc) => arc ^ 1)];
}

/** The sweeps of spanning forests that together hold every edge: just one when the graph has no loop. */
export function coveringSweeps(graph: Graph): Arc[][] {
  const uses = graph.edges.map(() => 0);
  const sweeps: Arc[][] = [];
  do {
    const leastUsedFirst = [...uses.keys()].sort((a, b) => uses[a] - uses[b]);
    const forest = spanningForest(graph, leastUsedFirst);
    for (const e of forest) uses[e]++;
    sweeps.push(sweep(graph, forest));
  } while (uses.includes(0));
  return sweeps;
}
