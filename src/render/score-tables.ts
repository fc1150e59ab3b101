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
const SAME = "same";

export const fixed = (value: number): string => rounded(value).toFixed(2);
export const signed = (value: number): string =>
  `${value >= 0.005 ? "+" : ""}${fixed(Math.abs(value) < 0.005 ? 0 : value)}`;
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** The two systems' names, each cut down to the end of its path that tells it from the other. */
export function systemNames({ names }: Comparison): [string, string] {
  const parts = names.map((name) => name.split(/[\\/]/));
  for (let kept = 1; kept <= Math.max(parts[0].length, parts[1].length); kept++) {
    const [a, b] = parts.map((own) => own.slice(-kept).join("/"));
    if (a !== b) return [a, b];
  }
  return [`${names[0]} (first)`, `${names[1]} (second)`];
}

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

export function violationRows(sides: readonly (readonly [string, Scores["violations"]["gold"]])[]): Rows {
  const rows = sides.map(([name, { U, C, R }]) => [name, ...[U, C, R].map(String)]);
  return [["violations", "U", "C", "R"], ...rows];
}

export function comparedViolationRows(comparison: Comparison): Rows {
  const [{ a, b }, [nameA, nameB]] = [comparison, systemNames(comparison)];
  return violationRows([
    ["gold", a.violations.gold],
    [nameA, a.violations.system],
    [nameB, b.violations.system],
  ]);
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
  return [[title, ...systemNames(comparison), "change", "gold"], ...rows];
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
  return [["paired bootstrap", "change", "95% interval", "p"], ...rows];
}

export function bootstrapNote(comparison: Comparison): string {
  const { samples, seed, labeled } = comparison.bootstrap;
  const leader = systemNames(comparison)[labeled.difference > 0 ? 1 : 0];
  const verdict =
    labeled.pValue < 0.05
      ? `${leader} has the higher labeled F1 (p < 0.05)`
      : "The difference in labeled F1 is within the noise (p ≥ 0.05)";
  return `${verdict}; ${counted(samples, "sample")}, seed ${seed}.`;
}

export function matrixTitles(comparison: Comparison): [keyof Matrices, string][] {
  const [a, b] = systemNames(comparison);
  return [
    ["confusionA", `Confusion of ${a}`],
    ["confusionB", `Confusion of ${b}`],
    ["corrected", `Errors of ${a} that ${b} corrects`],
    ["introduced", `Errors that ${b} introduces`],
  ];
}

/**
 * A matrix cut down to Null and the commonest roles, core ones first. Rows are gold's labels, so the diagonal is
 * agreement. The other roles share a row and two columns: `same` where they agree, and `other`, off the diagonal, where not.
 */
export function matrixRows(comparison: Comparison, name: keyof Matrices, roleCount: number): Rows {
  const matrix = Object.entries(comparison.matrices[name]);
  const used = new Set(matrix.flatMap(([gold, row]) => [gold, ...Object.keys(row)]));
  used.delete(NULL_LABEL);
  const ranked = roles(comparison.a).map(([role]) => role);
  const named = roleCount === Number.POSITIVE_INFINITY ? [...used] : ranked.slice(0, roleCount);
  const isCore = (role: string): number => Number(roleGroup(role) === "core");
  const labels = [NULL_LABEL, ...named.sort().sort((x, y) => isCore(y) - isCore(x))];
  const pooled = [...used].some((role) => !labels.includes(role));
  const [rows, columns] = pooled
    ? [
        [...labels, OTHER],
        [...labels, SAME, OTHER],
      ]
    : [labels, labels];
  const counts = rows.map(() => columns.map(() => 0));
  for (const [gold, own] of matrix) {
    const row = labels.includes(gold) ? labels.indexOf(gold) : labels.length;
    for (const [system, count] of Object.entries(own)) {
      counts[row][labels.includes(system) ? labels.indexOf(system) : labels.length + Number(system !== gold)] += count;
    }
  }
  const isVoid = (row: number, column: number): boolean =>
    row + column === 0 || (column === labels.length && row !== column);
  const cells = counts.map((own, row) => own.map((count, column) => (isVoid(row, column) ? "-" : String(count))));
  return [["gold", ...columns], ...cells.map((own, row) => [rows[row], ...own])];
}

export const MATRIX_NOTE = `A row is gold's label and a column is the system's. ${NULL_LABEL} is no role. The rarer roles are pooled: "${SAME}" is the right one of them, and the column "${OTHER}" a wrong one.`;

export function changeSummary(comparison: Comparison): string {
  const { changed } = comparison;
  const outcomes = changed.flatMap(({ changes }) => changes.map(({ outcome }) => outcome));
  const count = (kind: string): number => outcomes.filter((outcome) => outcome === kind).length;
  const errors = `corrects ${counted(count("corrected"), "error")}, introduces ${count("introduced")}`;
  return `The systems differ in ${counted(changed.length, "sentence")}: ${systemNames(comparison)[1]} ${errors}, and swaps ${count("changed")} for others.`;
}
