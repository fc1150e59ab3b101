import type { HeadFrame } from "../document/analysis.js";
import type { DcrfRecipe } from "./recipe.js";
import { NO_PARENT, type Tree } from "./tree.js";

/** Relation selection (Frazee 2008, section 3.2): which words may be a predicate's arguments. */
export interface Selection {
  /** False keeps every word. */
  readonly family: boolean;
  /** The relations whose leaves are left out. */
  readonly prunedLeaves: readonly string[];
}

export interface ParsedSentence {
  readonly tree: Tree;
  readonly frames: readonly HeadFrame[];
}

/** The predicate, its parent, children and grandchildren, its siblings, and their children and grandchildren. */
function familyOf(tree: Tree, predicate: number): number[] {
  const withBelow = (word: number, generations: number): number[] =>
    generations === 0 ? [word] : [word, ...tree.children[word].flatMap((child) => withBelow(child, generations - 1))];
  const parent = tree.parents[predicate];
  return (parent === NO_PARENT ? withBelow(predicate, 2) : withBelow(parent, 3)).sort((a, b) => a - b);
}

function isLeaf(tree: Tree, word: number, predicate: number): boolean {
  return word !== predicate && tree.children[word].length === 0;
}

/** The words of the predicate's chain, in the order of the sentence. */
export function selectWords({ family, prunedLeaves }: Selection, tree: Tree, predicate: number): number[] {
  if (!family) return [...tree.words.keys()];
  const isPruned = (word: number): boolean =>
    isLeaf(tree, word, predicate) && prunedLeaves.includes(tree.relation(word));
  return familyOf(tree, predicate).filter((word) => !isPruned(word));
}

/** Prunes the relations whose leaves, within a predicate's family, (almost) never bear a role. */
export function learnSelection(
  corpus: readonly ParsedSentence[],
  { selection, leafShare }: Pick<DcrfRecipe, "selection" | "leafShare">,
): Selection {
  if (selection !== "pruned") return { family: selection === "family", prunedLeaves: [] };
  const counts = new Map<string, { leaves: number; bearers: number }>();
  for (const { tree, frames } of corpus) {
    for (const frame of frames) {
      for (const word of familyOf(tree, frame.predicate)) {
        if (!isLeaf(tree, word, frame.predicate)) continue;
        const count = counts.get(tree.relation(word)) ?? { leaves: 0, bearers: 0 };
        counts.set(tree.relation(word), count);
        count.leaves++;
        if (frame.arguments.some(({ head }) => head === word)) count.bearers++;
      }
    }
  }
  const pruned = [...counts].filter(([, { leaves, bearers }]) => bearers <= leafShare * leaves);
  return { family: true, prunedLeaves: pruned.map(([relation]) => relation).sort() };
}

/** The counts of the paper's table 1. A word counts once for each predicate of its sentence. */
export function measureSelection(
  selection: Selection,
  corpus: readonly ParsedSentence[],
): { words: number; kept: number; arguments: number; missed: number } {
  const counts = { words: 0, kept: 0, arguments: 0, missed: 0 };
  for (const { tree, frames } of corpus) {
    for (const frame of frames) {
      const kept = selectWords(selection, tree, frame.predicate);
      counts.words += tree.words.length;
      counts.kept += kept.length;
      counts.arguments += frame.arguments.length;
      counts.missed += frame.arguments.filter(({ head }) => !kept.includes(head)).length;
    }
  }
  return counts;
}
