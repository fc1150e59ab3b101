import { fixed, type Rows, signed } from "../../render/score-tables.js";
import type { Difference } from "../../scoring/bootstrap.js";
import type { Scores } from "../../scoring/scores.js";
import type { Violations } from "../../scoring/violations.js";

/** One row of a study under one seed, on dev or test. */
export interface Measurement {
  readonly row: string;
  readonly only: string;
  readonly seed: number;
  readonly part: string;
  readonly scores: Scores;
  /** In argument F1, over the first row that has the same sentences and seed. */
  readonly gain?: Difference & { readonly over: string };
}

/** How long a row's model took to label and write one corpus. */
export interface Timing {
  readonly row: string;
  readonly words: number;
  readonly seconds: number;
}

const HEADING = ["seeds", "labeled F1", "argument F1", "precision", "recall", "sense", "U", "C", "R", "gain", "p"];
const KINDS = ["U", "C", "R"] as const;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean, with the sample standard deviation where there are several values. */
export function meanAndSpread(values: readonly number[], format: (value: number) => string = fixed): string {
  const middle = mean(values);
  if (values.length < 2) return format(middle);
  const squares = values.reduce((sum, value) => sum + (value - middle) ** 2, 0);
  return `${format(middle)} ± ${fixed(Math.sqrt(squares / (values.length - 1)))}`;
}

function groupedBy<Key extends string, One extends Record<Key, string>>(
  all: readonly One[],
  key: Key,
): [string, One[]][] {
  return [...new Set(all.map((one) => one[key]))].map((value) => [value, all.filter((one) => one[key] === value)]);
}

function rowCells(seeds: readonly Measurement[]): string[] {
  const of = (value: (scores: Scores) => number): number[] => seeds.map(({ scores }) => value(scores));
  const violations = (kind: keyof Violations): string =>
    mean(of((scores) => scores.violations.system[kind])).toFixed(0);
  const gains = seeds.flatMap(({ gain }) => gain ?? []);
  const largestP = Math.max(...gains.map(({ pValue }) => pValue));
  return [
    String(seeds.length),
    meanAndSpread(of((scores) => scores.labeled.f1)),
    meanAndSpread(of((scores) => scores.arguments.f1)),
    fixed(mean(of((scores) => scores.arguments.precision))),
    fixed(mean(of((scores) => scores.arguments.recall))),
    fixed(mean(of((scores) => scores.senseAccuracy))),
    ...KINDS.map(violations),
    ...(gains.length > 0
      ? [
          meanAndSpread(
            gains.map(({ difference }) => difference),
            signed,
          ),
          largestP < 0.001 ? "<0.001" : largestP.toFixed(3),
        ]
      : ["", ""]),
  ];
}

function markdown(rows: Rows): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join(" | ")} |\n`;
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  return [rows[0], rule, ...rows.slice(1)].map(line).join("");
}

/** A Markdown table for each set of sentences that was scored, with gold's own violations as its last row. */
export function studyTable(measurements: readonly Measurement[]): string {
  const tables = groupedBy(measurements, "only").flatMap(([only, selected]) =>
    groupedBy(selected, "part").map(([part, own]) => {
      const { gold } = own[0].scores.violations;
      const goldCells = HEADING.map((name) => String(gold[name as keyof Violations] ?? ""));
      return markdown([
        [only ? `${part}, ${only.replace(/[^\p{L}\p{N}._-]/gu, " ")}` : part, ...HEADING],
        ...groupedBy(own, "row").map(([name, seeds]) => [name, ...rowCells(seeds)]),
        ["gold", ...goldCells],
      ]);
    }),
  );
  return tables.join("\n");
}

/** Each row's speed over its seeds and corpora. It stands apart from the scores, which are the same in every run. */
export function speedTable(timings: readonly Timing[]): string {
  const rows = groupedBy(timings, "row").map(([name, own]) => [
    name,
    (mean(own.map(({ words }) => words)) / mean(own.map(({ seconds }) => seconds))).toFixed(0),
  ]);
  return markdown([["labelling", "words/s"], ...rows]);
}
