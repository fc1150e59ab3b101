import type { RoleGroup } from "../document/roles.js";
import type { Metric } from "./metrics.js";
import type { Violations } from "./violations.js";

export interface Counts {
  readonly right: number;
  readonly system: number;
  readonly gold: number;
}

/** Percentages with the counts behind them. */
export interface Measure extends Share, Counts {}

/** Percentages to two decimals. */
export interface Share {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** How well mentions are joined into entities. */
export interface ChainScores {
  /** The mean of the three F1 scores. */
  readonly mean: number;
  readonly muc: Share;
  readonly bCubed: Share;
  readonly ceafE: Share;
  /** How mentions were matched: by each holding the other's head, or by the same first and last word. */
  readonly match: "heads" | "spans";
  readonly documents: number;
}

/** What `score --json` prints. */
export interface Scores {
  readonly metric: Metric;
  /** How many sentences were scored for roles. */
  readonly sentences: number;
  /** Senses and arguments pooled; under `spans`, arguments alone. */
  readonly labeled: Measure;
  readonly unlabeled: Measure;
  readonly arguments: Measure;
  /** Under `spans`: arguments less those of predicates that gold lacks, which is what `srl-eval.pl` counts. */
  readonly onGoldPredicates?: Measure;
  /** Predicates with the right sense. */
  readonly predicates: Measure;
  readonly propositions: Measure;
  /** Of the predicates that both sides have, the percentage with the right sense. */
  readonly senseAccuracy: number;
  /** The percentage of sentences with nothing wrong. */
  readonly exactMatch: number;
  readonly byRole: Readonly<Record<string, Measure>>;
  readonly byGroup: Readonly<Record<RoleGroup, Measure>>;
  readonly violations: { readonly system: Violations; readonly gold: Violations };
  /** Present when both sides have entities. */
  readonly chains?: ChainScores;
}

/** Rounds as the official scorer's `printf` does: an exact tie, such as 3.125, goes to the even digit. */
export function rounded(value: number): number {
  const isTie = Math.abs(value * 8) % 2 === 1;
  return isTie ? Math.round(value * 50) / 50 : Number(value.toFixed(2));
}

export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : (100 * part) / whole;
}

export function f1Of({ right, system, gold }: Counts): number {
  return percentage(2 * right, system + gold);
}

export function measure(counts: Counts): Measure {
  const { right, system, gold } = counts;
  const [precision, recall, f1] = [percentage(right, system), percentage(right, gold), f1Of(counts)].map(rounded);
  return { precision, recall, f1, right, system, gold };
}

export function sumCounts(all: readonly Counts[]): Counts {
  const sum = (key: keyof Counts): number => all.reduce((total, counts) => total + counts[key], 0);
  return { right: sum("right"), system: sum("system"), gold: sum("gold") };
}
