import type { Range } from "./punctuation.js";

/** What a phrase's end gains, as a log-probability, for standing where the tree puts it. Tuned on dev. */
export const TREE_AGREEMENT_BONUS = 3;

const BEGIN = 1;
const INSIDE = 2;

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
 * The likeliest phrases such that each holds its head, none holds the predicate and none overlaps another. `heads`
 * ascend.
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
  const ranges = heads.map((head): Range => [head, head]);
  const joinsPrevious = heads.map(() => false);
  const end = from + logProbabilities.length / 3;

  // `left` and `right` are the places in `heads` of a gap's anchors: -1 for the predicate and the ends.
  for (let leftAnchor = from - 1, left = -1, next = 0, rightAnchor = 0; leftAnchor < end; leftAnchor = rightAnchor) {
    rightAnchor = next < heads.length ? heads[next] : end;
    if (leftAnchor < predicate && predicate < rightAnchor) rightAnchor = predicate;
    const right = rightAnchor === heads[next] ? next++ : -1;
    if (left < 0 && right < 0) continue;
    const treeJoins = right >= 0 && tree.joinsPrevious[right];
    const treeLast = left >= 0 && !treeJoins ? tree.ranges[left][1] : -1;
    const treeFirst = right >= 0 && !treeJoins ? tree.ranges[right][0] : -1;

    // Scores are gains over "all outside". `inside` sums them from the left anchor up to `word`.
    let inside = 0;
    let ending = leftAnchor;
    let endingScore = left >= 0 && treeLast === leftAnchor ? bonus : 0;
    let bestLast = leftAnchor;
    let bestFirst = rightAnchor;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (let word = leftAnchor + 1; word < (right >= 0 ? rightAnchor + 1 : rightAnchor); word++) {
      const row = 3 * (word - from);
      const outside = logProbabilities[row];
      inside += logProbabilities[row + INSIDE] - outside;
      // Starting here also gains what is inside after `word`: the gap's total, alike for all starts, less `inside`.
      const starting =
        endingScore + (logProbabilities[row + BEGIN] - outside) - inside + (treeFirst === word ? bonus : 0);
      if (starting > bestScore) {
        bestLast = ending;
        bestFirst = word;
        bestScore = starting;
      }
      const closing = inside + (treeLast === word ? bonus : 0);
      if (left >= 0 && word < rightAnchor && closing > endingScore) {
        ending = word;
        endingScore = closing;
      }
    }
    if (left >= 0) ranges[left][1] = right >= 0 ? bestLast : ending;
    if (right >= 0) {
      ranges[right][0] = bestFirst;
      joinsPrevious[right] = left >= 0 && mayJoin[right] && (treeJoins ? 2 * bonus : 0) > bestScore;
    }
    left = right;
  }
  return { ranges, joinsPrevious };
}
