import { ROLE_GROUPS, type RoleGroup, roleGroup } from "../document/roles.js";
import type { Comparison } from "../scoring/compare.js";
import { type Matrices, NULL_LABEL } from "../scoring/decisions.js";
import { type ChainScores, f1Of, type Measure, rounded, type Scores } from "../scoring/scores.js";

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

function measureRows(title: string, measures: readonly Named[]): Rows {
  const rows = measures.map(([name, { precision, recall, f1, right, system, gold }]) => [
    name,
    ...[precision, recall, f1].map(fixed),
    ...[right, system, gold].map(String),
  ]);
  return [[title, "precision", "recall", "F1", "right", "system", "gold"], ...rows];
}

export const roleHeading = ({ metric, sentences }: Scores): string =>
  `Metric ${metric}, ${counted(sentences, "sentence")}`;

function roleTables(scores: Scores): Rows[] {
  const { onGoldPredicates } = scores;
  const official: Named[] = onGoldPredicates ? [["on gold's predicates", onGoldPredicates]] : [];
  return [
    measureRows("", [...overall(scores), ...official]),
    [
      ["sense accuracy", fixed(scores.senseAccuracy)],
      ["exact match", fixed(scores.exactMatch)],
    ],
    violationRows(Object.entries(scores.violations)),
    measureRows("group", groups(scores)),
    measureRows("role", roles(scores)),
  ];
}

function chainRows({ muc, bCubed, ceafE, mean }: ChainScores): Rows {
  const rows = Object.entries({ MUC: muc, "B-cubed": bCubed, "CEAF-e": ceafE }).map(
    ([name, { precision, recall, f1 }]) => [name, ...[precision, recall, f1].map(fixed)],
  );
  return [["", "precision", "recall", "F1"], ...rows, ["mean", "", "", fixed(mean)]];
}

/** What `score` shows: the tables of roles and that of chains, each where gold has some. */
export function scoreSections(scores: Scores): [heading: string, tables: Rows[]][] {
  const { chains, sentences } = scores;
  const sections: [string, Rows[]][] = sentences > 0 ? [[roleHeading(scores), roleTables(scores)]] : [];
  if (chains)
    sections.push([`Chains by ${chains.match}, ${counted(chains.documents, "document")}`, [chainRows(chains)]]);
  return sections;
}

export function comparedViolationRows(comparison: Comparison): Rows {
  const [{ a, b }, [nameA, nameB]] = [comparison, systemNames(comparison)];
  return violationRows([
    ["gold", a.violations.gold],
    [nameA, a.violations.system],
    [nameB, b.violations.system],
  ]);
}

/** Both systems' F1 for each name that either has, and gold's count. There is no F1 for what neither a system nor gold has. */
export function pairedF1(
  { a, b }: Comparison,
  select: (scores: Scores) => Named[],
): [name: string, a: number | undefined, b: number | undefined, gold: number][] {
  const [ofA, ofB] = [new Map(select(a)), new Map(select(b))];
  const f1 = (own?: Measure): number | undefined => (own && own.system + own.gold > 0 ? f1Of(own) : undefined);
  return [...new Set([...ofA.keys(), ...ofB.keys()])].map((name) => [
    name,
    f1(ofA.get(name)),
    f1(ofB.get(name)),
    ofA.get(name)?.gold ?? 0,
  ]);
}

export function comparisonRows(comparison: Comparison, title: string, select: (scores: Scores) => Named[]): Rows {
  const rows = pairedF1(comparison, select).map(([name, a, b, gold]) => [
    name,
    ...[a, b].map((f1) => (f1 === undefined ? "" : fixed(f1))),
    a === undefined || b === undefined ? "" : signed(b - a),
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
