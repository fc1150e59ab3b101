/** What a head is taught: for each of its rows a label, a distribution, or nothing when that is unknown. */
import type { Analysis, HeadFrame } from "../document/analysis.js";
import type { HeadName } from "./heads/names.js";

/** The label of a row that no loss counts. */
export const UNKNOWN = -1;

/**
 * A distribution for each row, as triples of bytes: a class in two and its weight in one. A row ends when its weights
 * come to 255, so a sure one takes three bytes.
 */
export type Distributions = Uint8Array;

/** A label for each row, or their distributions. */
export type Targets = readonly number[] | Distributions;

/** Targets such as a teacher's distributions, which go before the labels of the same head. */
export type Taught = Readonly<Partial<Record<HeadName, Targets>>>;

export interface ExampleFrame extends HeadFrame {
  /** The words of which it is not known whether they bear a role. */
  readonly open?: readonly number[];
  readonly taught?: Taught;
}

/** A sentence to learn from. */
export interface Example extends Analysis {
  readonly frames: readonly ExampleFrame[];
  readonly taught?: Taught;
  /** Set when a word without a frame may still be a predicate. */
  readonly partial?: boolean;
  /** The heads that it teaches; all when absent. */
  readonly heads?: readonly HeadName[];
}

const WHOLE = 255;
const NO_CLASS = 0xffff;

/** Packs rows of probabilities, of any positive sum. Classes too unlikely for a byte are dropped; so is class `UNKNOWN`. */
export function packDistributions(
  rows: readonly ArrayLike<number>[],
  classOf: (index: number) => number = (index) => index,
): Distributions {
  const bytes: number[] = [];
  for (const row of rows) {
    let [sum, top] = [0, 0];
    for (let i = 0; i < row.length; i++) {
      sum += row[i];
      if (row[i] > row[top]) top = i;
    }
    const put = (index: number, weight: number): void => {
      const id = classOf(index) === UNKNOWN ? NO_CLASS : classOf(index);
      bytes.push(id & 0xff, id >> 8, weight);
    };
    let left = WHOLE;
    for (let i = 0; i < row.length; i++) {
      const weight = i === top ? 0 : Math.min(left - 1, Math.round((WHOLE * row[i]) / sum));
      if (weight > 0) put(i, weight);
      left -= weight;
    }
    put(top, left);
  }
  return Uint8Array.from(bytes);
}

/** Writes targets as rows of `classes` probabilities, from row `first` on. */
export function spreadTargets(targets: Targets, dense: Float32Array, first: number, classes: number): void {
  if (!(targets instanceof Uint8Array)) {
    for (const [row, label] of targets.entries()) if (label !== UNKNOWN) dense[(first + row) * classes + label] = 1;
    return;
  }
  for (let at = 0, row = first, sum = 0; at < targets.length; at += 3) {
    const id = targets[at] | (targets[at + 1] << 8);
    if (id !== NO_CLASS) dense[row * classes + id] += targets[at + 2] / WHOLE;
    sum += targets[at + 2];
    if (sum === WHOLE) [row, sum] = [row + 1, 0];
  }
}
