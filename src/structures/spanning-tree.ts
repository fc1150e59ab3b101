import { bestClass } from "./best-class.js";

const NONE = -1;

/** A cycle among `heads`, or nothing. Node 0 is the root. */
function findCycle(heads: readonly number[]): number[] | undefined {
  const reachedFrom = new Int32Array(heads.length);
  for (let start = 1; start < heads.length; start++) {
    let node = start;
    for (; node > 0 && reachedFrom[node] === 0; node = heads[node]) reachedFrom[node] = start;
    if (node === 0 || reachedFrom[node] !== start) continue;
    const cycle = [node];
    for (let next = heads[node]; next !== node; next = heads[next]) cycle.push(next);
    return cycle;
  }
  return undefined;
}

function best(nodes: Iterable<number>, score: (node: number) => number): number {
  let [winner, top] = [NONE, Number.NEGATIVE_INFINITY];
  for (const node of nodes) if (winner === NONE || score(node) > top) [winner, top] = [node, score(node)];
  return winner;
}

/** Chu-Liu-Edmonds: take each node's best head, contract a cycle into one node, and solve the smaller graph. */
function arborescence(scores: readonly (readonly number[])[]): number[] {
  const heads = scores.map((row, node) => (node === 0 ? NONE : bestClass(row)));
  const cycle = findCycle(heads);
  if (!cycle) return heads;
  const outside = [...scores.keys()].filter((node) => !cycle.includes(node));
  const gain = (node: number, head: number): number => scores[node][head] - scores[node][heads[node]];
  const exits = outside.map((node) => best(cycle, (head) => scores[node][head]));
  const entries = outside.map((head) => best(cycle, (node) => gain(node, head)));
  const contracted = arborescence([
    ...outside.map((node, index) => [...outside.map((head) => scores[node][head]), scores[node][exits[index]]]),
    [...outside.map((head, index) => gain(entries[index], head)), Number.NEGATIVE_INFINITY],
  ]);
  for (let index = 1; index < outside.length; index++)
    heads[outside[index]] = outside[contracted[index]] ?? exits[index];
  const entered = contracted[outside.length];
  heads[entries[entered]] = outside[entered];
  return heads;
}

/** The best tree with exactly one root. `score(word, word)` is the score of `word` as the root, whose head is null. */
export function maximumSpanningTree(size: number, score: (word: number, head: number) => number): (number | null)[] {
  const solve = (rootCost: number): number[] => {
    const scores = [new Array<number>(size + 1).fill(Number.NEGATIVE_INFINITY)];
    for (let word = 0; word < size; word++) {
      const row = [score(word, word) - rootCost];
      for (let head = 0; head < size; head++) row.push(head === word ? Number.NEGATIVE_INFINITY : score(word, head));
      scores.push(row);
    }
    return arborescence(scores);
  };
  // Each word's best head most often makes a tree already.
  let heads = [NONE];
  for (let word = 0; word < size; word++) {
    let top = 0;
    for (let head = 1; head < size; head++) if (score(word, head) > score(word, top)) top = head;
    heads.push(top === word ? 0 : top + 1);
  }
  if (findCycle(heads)) heads = solve(0);
  // Every tree pays for one root, so a cost above any difference of scores only rules out a second.
  if (heads.indexOf(0) !== heads.lastIndexOf(0)) heads = solve(1e9);
  return heads.slice(1).map((head) => (head === 0 ? null : head - 1));
}
