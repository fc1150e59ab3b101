/** Which nodes a structure joins, and what each edge sees of them. Nodes are numbered through all of a sentence's chains. */
import { type EdgeContext, frequentKeys } from "../structures/table-tree.js";
import type { Observation } from "./encoder.js";
import type { DcrfRecipe } from "./recipe.js";

export type TableName = "transition" | "identificationTransition" | "identification" | "adjacent";

/** The nodes' sides of their predicates, then their relations to them. The kind says whether they are the same word. */
export function edgeContext({ links }: Observation, kind: TableName, ...nodes: number[]): EdgeContext {
  if (!links) return [kind];
  return [kind, nodes.map((node) => links[node].side).join(" "), nodes.map((node) => links[node].path).join(" ")];
}

/** Pairs of successive nodes. */
export function alongChains({ chains }: Observation): [number, number][] {
  let next = 0;
  return chains.flatMap((words) =>
    words.flatMap((_, t): [number, number][] => {
      const node = next++;
      return t > 0 ? [[node - 1, node]] : [];
    }),
  );
}

/** Pairs of nodes that stand for the same word under successive predicates. */
export function betweenChains({ chains }: Observation): [number, number][] {
  let [previous, next] = [new Map<number, number>(), 0];
  return chains.flatMap((words) => {
    const earlier = previous;
    previous = new Map(words.map((word) => [word, next++]));
    return [...previous].flatMap(([word, to]): [number, number][] =>
      earlier.has(word) ? [[earlier.get(word) as number, to]] : [],
    );
  });
}

function* contextsOf(observation: Observation, structure: DcrfRecipe["structure"]): Generator<EdgeContext> {
  if (structure === "maxent") return;
  for (const pair of alongChains(observation)) {
    yield edgeContext(observation, "transition", ...pair);
    if (structure === "identification") yield edgeContext(observation, "identificationTransition", ...pair);
  }
  if (structure === "identification")
    for (const node of observation.chains.flat().keys()) yield edgeContext(observation, "identification", node);
  if (structure === "adjacent")
    for (const pair of betweenChains(observation)) yield edgeContext(observation, "adjacent", ...pair);
}

/** The edge features that get a table, each with the number of its edges. */
export function learnEdgeFeatures(
  observations: readonly Observation[],
  { structure, edgeCount }: Pick<DcrfRecipe, "structure" | "edgeCount">,
): Map<string, number> {
  function* all(): Generator<EdgeContext> {
    for (const observation of observations) yield* contextsOf(observation, structure);
  }
  return edgeCount === undefined ? new Map() : frequentKeys(all(), edgeCount);
}
