import { ROLE_GROUPS, type RoleGroup, roleGroup } from "../document/roles.js";
import type { Comparison } from "../scoring/compare.js";
import { type Matrices, NULL_LABEL } from "../scoring/decisions.js";
import { f1Of, type Measure, rounded, type Scores } from "../scoring/scores.js";

/** Rows of cells, the first being the heading. Both the text and the HTML report are made of these. */
export type Rows = string[][];

const GROUP_NAMES: Record<RoleGroup, string> = {
  core: "core",
  adjunct: "adjunct",
  reference: "R-",
  continuation: "C-",
};
const MEASURES = ["labeled", "unlabeled", "arguments", "predicates", "propositions"] as const;
const OTHER = "other";

export const fixed = (value: number): string => rounded(value).toFixed(2);
export const signed = (value: number): string =>
  `${value >= 0.005 ? "+" : ""}${fixed(Math.abs(value) < 0.005 ? 0 : value)}`;
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

export type Named = [name: string, measure: Measure];

export function overall(scores: Scores): Named[] {
  return MEASURES.map((name) => [name, scores[name]]);
}

export function groups({ byGroup }: Scores): Named[] {
  return ROLE_GROUPS.map((group) => [GROUP_NAMES[group], byGroup[group]]);
}

/** The most frequent in gold first. */
export function roles({ byRole }: Scores): Named[] {
  return Object.entries(byRole).sort(([, x], [, y]) => y.gold - x.gold);
}

export function violationRows(sides: Readonly<Record<string, Scores["violations"]["gold"]>>): Rows {
  const rows = Object.entries(sides).map(([name, { U, C, R }]) => [name, ...[U, C, R].map(String)]);
  return [["violations", "U", "C", "R"], ...rows];
}

/** Both systems' F1 for each name that either has. */
export function pairedF1(
  { a, b }: Comparison,
  select: (scores: Scores) => Named[],
): [string, number, number, number][] {
  const [ofA, ofB] = [new Map(select(a)), new Map(select(b))];
  return [...new Set([...ofA.keys(), ...ofB.keys()])].map((name) => {
    const [x, y] = [ofA.get(name), ofB.get(name)];
    return [name, x ? f1Of(x) : 0, y ? f1Of(y) : 0, x?.gold ?? 0];
  });
}

export function comparisonRows(comparison: Comparison, title: string, select: (scores: Scores) => Named[]): Rows {
  const rows = pairedF1(comparison, select).map(([name, a, b, gold]) => [
    name,
    fixed(a),
    fixed(b),
    signed(b - a),
    String(gold),
  ]);
  return [[title, "A", "B", "B - A", "gold"], ...rows];
}

/** The overall F1 scores, then the two accuracies. */
export function overallRows(comparison: Comparison): Rows {
  const { a, b } = comparison;
  const accuracy = (name: string, key: "senseAccuracy" | "exactMatch"): string[] => [
    name,
    fixed(a[key]),
    fixed(b[key]),
    signed(b[key] - a[key]),
    "",
  ];
  return [
    ...comparisonRows(comparison, "F1", overall),
    accuracy("sense accuracy", "senseAccuracy"),
    accuracy("exact match", "exactMatch"),
  ];
}

export function bootstrapRows({ bootstrap }: Comparison): Rows {
  const rows = (["labeled", "arguments"] as const).map((name) => {
    const { difference, interval, pValue } = bootstrap[name];
    return [name, signed(difference), interval.map(signed).join(" to "), pValue.toFixed(4)];
  });
  return [["paired bootstrap", "B - A", "95% interval", "p"], ...rows];
}

export function bootstrapNote({ bootstrap: { samples, seed, labeled } }: Comparison): string {
  const leader = labeled.difference > 0 ? "B" : "A";
  const verdict =
    labeled.pValue < 0.05
      ? `${leader} has the higher labeled F1 (p < 0.05)`
      : "The difference in labeled F1 is within the noise (p ≥ 0.05)";
  return `${verdict}; ${counted(samples, "sample")}, seed ${seed}.`;
}

export const MATRIX_TITLES: Readonly<Record<keyof Matrices, string>> = {
  confusionA: "Confusion of A",
  confusionB: "Confusion of B",
  corrected: "Errors of A that B corrects",
  introduced: "Errors that B introduces",
};

/** A matrix cut down to Null, the commonest roles, core ones first, and all others together. Rows are gold's labels. */
export function matrixRows(comparison: Comparison, name: keyof Matrices, roleCount: number): Rows {
  const common = roles(comparison.a)
    .slice(0, roleCount)
    .map(([role]) => role)
    .sort();
  const isCore = (role: string): number => Number(roleGroup(role) === "core");
  const labels = [NULL_LABEL, ...common.sort((x, y) => isCore(y) - isCore(x)), OTHER];
  const counts = labels.map(() => labels.map(() => 0));
  const position = (label: string): number => labels.indexOf(labels.includes(label) ? label : OTHER);
  for (const [gold, row] of Object.entries(comparison.matrices[name])) {
    for (const [system, count] of Object.entries(row)) counts[position(gold)][position(system)] += count;
  }
  const cells = counts.map((row, gold) => row.map((count, system) => (gold + system === 0 ? "-" : String(count))));
  return [
    [`gold \\ ${name === "confusionA" || name === "corrected" ? "A" : "B"}`, ...labels],
    ...cells.map((row, gold) => [labels[gold], ...row]),
  ];
}

export function changeSummary({ changed }: Comparison): string {
  const outcomes = changed.flatMap(({ changes }) => changes.map(({ outcome }) => outcome));
  const count = (kind: string): number => outcomes.filter((outcome) => outcome === kind).length;
  const errors = `B corrects ${counted(count("corrected"), "error")}, introduces ${count("introduced")}`;
  return `The systems differ in ${counted(changed.length, "sentence")}: ${errors}, and swaps ${count("changed")} for others.`;
}
