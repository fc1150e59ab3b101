import type { Json } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { type Entries, idOf } from "./align.js";
import { type Difference, pairedBootstrap } from "./bootstrap.js";
import { type Decision, decisions, type Matrices, MatrixCounter, NULL_LABEL } from "./decisions.js";
import { type Metric, RULES } from "./metrics.js";
import { type ScoreOptions, scoredSentences } from "./scored-sentences.js";
import type { Scores } from "./scores.js";
import { type SentenceCounts, Tally } from "./tally.js";

const MOST_SAMPLES = 1_000_000;

export interface CompareOptions extends ScoreOptions {
  /** Bootstrap samples; 10,000 when absent. */
  readonly samples?: number;
  /** 1 when absent. */
  readonly seed?: number;
  /** What to call A and B in reports. */
  readonly names?: readonly [string, string];
}

/** A sense or a role on which the systems differ. `changed` means that both are wrong. */
export interface Change extends Decision {
  readonly outcome: "corrected" | "introduced" | "changed";
}

export interface ChangedSentence {
  readonly id?: Json;
  /** Its line in the gold file. */
  readonly line: number;
  readonly words: readonly string[];
  readonly changes: readonly Change[];
}

/** What `compare --json` prints. */
export interface Comparison {
  readonly names: readonly [string, string];
  readonly a: Scores;
  readonly b: Scores;
  readonly bootstrap: {
    readonly samples: number;
    readonly seed: number;
    readonly labeled: Difference;
    readonly arguments: Difference;
  };
  readonly matrices: Matrices;
  readonly changed: readonly ChangedSentence[];
}

function changeOf(decision: Decision, metric: Metric): Change | [] {
  const { words, gold, a, b } = decision;
  const same = (x: string, y: string): boolean =>
    x === y || (!words && x !== NULL_LABEL && y !== NULL_LABEL && RULES[metric].sameSense(x, y));
  if (same(a, b)) return [];
  return { ...decision, outcome: same(gold, b) ? "corrected" : same(gold, a) ? "introduced" : "changed" };
}

function requireWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RolecastError("invalid-argument", `${name} must be a whole number from ${least} to ${most}, not ${value}`);
}

/**
 * Scores two systems against gold, and tells whether and where B differs from A.
 * @param gold The annotated entries.
 * @param a The first system's.
 * @param b The second system's.
 * @param options The metric, the alignment, the bootstrap's draws and the systems' names.
 * @example
 * const { bootstrap } = await compare(readCorpusFile("gold.conllu"), readCorpusFile("a.jsonl"), readCorpusFile("b.jsonl"));
 */
export async function compare(
  gold: Entries,
  a: Entries,
  b: Entries,
  options: CompareOptions = {},
): Promise<Comparison> {
  const { samples = 10_000, seed = 1, names = ["A", "B"] } = options;
  requireWhole("samples", samples, 1, MOST_SAMPLES);
  requireWhole("seed", seed, 0, 2 ** 32 - 1);
  let tallies: Tally[] = [];
  const counts: [SentenceCounts[], SentenceCounts[]] = [[], []];
  const [confusionA, confusionB, corrected, introduced] = Array.from({ length: 4 }, () => new MatrixCounter());
  const changed: ChangedSentence[] = [];
  for await (const { metric, gold: truth, words, frames } of scoredSentences(gold, [a, b], options)) {
    if (tallies.length === 0) tallies = [new Tally(metric), new Tally(metric)];
    for (const [side, tally] of tallies.entries()) counts[side].push(tally.add(frames[0], frames[side + 1]));
    const all = decisions(frames);
    for (const role of all.filter(({ words }) => words)) {
      confusionA.add(role.gold, role.a);
      confusionB.add(role.gold, role.b);
      if (role.a !== role.gold && role.b === role.gold) corrected.add(role.gold, role.a);
      if (role.a === role.gold && role.b !== role.gold) introduced.add(role.gold, role.b);
    }
    const changes = all.flatMap((decision) => changeOf(decision, metric));
    if (changes.length === 0) continue;
    changed.push({
      ...idOf(truth),
      line: truth.entry.line,
      words,
      changes,
    });
  }
  const difference = (key: keyof SentenceCounts): Difference => {
    const [ofA, ofB] = counts.map((side) => side.map((sentence) => sentence[key]));
    return pairedBootstrap(ofA, ofB, samples, seed);
  };
  return {
    names,
    a: tallies[0].scores(),
    b: tallies[1].scores(),
    bootstrap: { samples, seed, labeled: difference("labeled"), arguments: difference("arguments") },
    matrices: {
      confusionA: confusionA.matrix(),
      confusionB: confusionB.matrix(),
      corrected: corrected.matrix(),
      introduced: introduced.matrix(),
    },
    changed,
  };
}
