import type { Range } from "./tree-phrases.js";

/** What a phrase's end gains, as a log-probability, for standing where the tree puts it. Tuned on dev. */
export const TREE_AGREEMENT_BONUS = 3;

/** The phrase of each head, and whether it is one phrase with the head before it. */
export interface Phrasing {
  readonly ranges: readonly Range[];
  readonly joinsPrevious: readonly boolean[];
}

export interface BoundaryScores {
  /** For each word from `from` on, the log-probabilities of outside, begin and inside. */
  readonly logProbabilities: Float32Array;
  readonly from: number;
}

/**
 * The likeliest phrases such that each holds its head, none holds the predicate and none overlaps another.
 *
 * Every word between two neighbouring anchors (heads or the predicate) continues the left phrase, is outside, or starts
 * or continues the right one, in that order. So each gap is decided alone, in one pass that carries the best end of the
 * left phrase so far. Where `mayJoin` allows, the whole gap may instead be inside one phrase.
 */
export function searchPhrases(
  { logProbabilities, from }: BoundaryScores,
  predicate: number,
  heads: readonly number[],
  mayJoin: readonly boolean[],
  tree: Phrasing,
  bonus: number = TREE_AGREEMENT_BONUS,
): Phrasing {
  const gain = (word: number, label: number): number =>
    logProbabilities[3 * (word - from) + label] - logProbabilities[3 * (word - from)];
  const [BEGIN, INSIDE] = [1, 2];
  const ranges = heads.map((head): Range => [head, head]);
  const joinsPrevious = heads.map(() => false);
  const end = from + logProbabilities.length / 3;
  const anchors = [from - 1, ...[predicate, ...heads].sort((a, b) => a - b), end];

  for (let gap = 1; gap < anchors.length; gap++) {
    const [leftAnchor, rightAnchor] = [anchors[gap - 1], anchors[gap]];
    const [left, right] = [heads.indexOf(leftAnchor), heads.indexOf(rightAnchor)];
    if (left < 0 && right < 0) continue;
    const treeJoins = right >= 0 && tree.joinsPrevious[right];
    const treeLast = left >= 0 && !treeJoins ? tree.ranges[left][1] : Number.NaN;
    const treeFirst = right >= 0 && !treeJoins ? tree.ranges[right][0] : Number.NaN;

    // Scores are gains over "all outside". `inside` sums them from the left anchor up to `word`.
    let inside = 0;
    let ending = { last: leftAnchor, score: treeLast === leftAnchor ? bonus : 0 };
    let best = { last: leftAnchor, first: rightAnchor, score: Number.NEGATIVE_INFINITY };
    for (let word = leftAnchor + 1; word < (right >= 0 ? rightAnchor + 1 : rightAnchor); word++) {
      inside += gain(word, INSIDE);
      // Starting here also gains what is inside after `word`: the gap's total, alike for all starts, less `inside`.
      const starting = ending.score + gain(word, BEGIN) - inside + (treeFirst === word ? bonus : 0);
      if (right >= 0 && starting > best.score) best = { last: ending.last, first: word, score: starting };
      const closing = inside + (treeLast === word ? bonus : 0);
      if (left >= 0 && word < rightAnchor && closing > ending.score) ending = { last: word, score: closing };
    }
    if (left >= 0) ranges[left][1] = right >= 0 ? best.last : ending.last;
    if (right < 0) continue;
    ranges[right][0] = best.first;
    joinsPrevious[right] = left >= 0 && mayJoin[right] && (treeJoins ? 2 * bonus : 0) > best.score;
  }
  return { ranges, joinsPrevious };
}
