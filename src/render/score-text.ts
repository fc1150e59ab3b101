import type { Comparison } from "../scoring/compare.js";
import type { Scores } from "../scoring/scores.js";
import * as tables from "./score-tables.js";
import { inline, textTable, wrap } from "./terminal.js";

/** As in the paper's figure 2. */
const MATRIX_ROLES = 3;
const WIDTH = 80;

function measureRows(title: string, measures: readonly tables.Named[]): tables.Rows {
  const rows = measures.map(([name, { precision, recall, f1, right, system, gold }]) => [
    name,
    ...[precision, recall, f1].map(tables.fixed),
    ...[right, system, gold].map(String),
  ]);
  return [[title, "precision", "recall", "F1", "right", "system", "gold"], ...rows];
}

const heading = ({ metric, sentences }: Scores): string =>
  `Metric ${metric}, ${tables.counted(sentences, "sentence")}\n`;
const paragraph = (text: string): string => `${wrap(inline(text), WIDTH).join("\n")}\n`;

/**
 * Scores as the text that `score` prints.
 * @param scores - From `score` of `rolecast/score`.
 * @example
 * console.log(renderScores(await score(gold, system)));
 */
export function renderScores(scores: Scores): string {
  const accuracies = [
    ["sense accuracy", tables.fixed(scores.senseAccuracy)],
    ["exact match", tables.fixed(scores.exactMatch)],
  ];
  const { onGoldPredicates } = scores;
  const official: tables.Named[] = onGoldPredicates ? [["on gold's predicates", onGoldPredicates]] : [];
  const parts = [
    measureRows("", [...tables.overall(scores), ...official]),
    accuracies,
    tables.violationRows(Object.entries(scores.violations)),
    measureRows("group", tables.groups(scores)),
    measureRows("role", tables.roles(scores)),
  ];
  return [heading(scores), ...parts.map(textTable)].join("\n");
}

/**
 * A comparison as the text that `compare` prints.
 * @param comparison - From `compare` of `rolecast/score`.
 * @example
 * console.log(renderComparison(await compare(gold, a, b, { names: ["baseline", "mine"] })));
 */
export function renderComparison(comparison: Comparison): string {
  const { a, names } = comparison;
  const matrices = tables
    .matrixTitles(comparison)
    .map(([name, title]) => `${inline(title)}\n${textTable(tables.matrixRows(comparison, name, MATRIX_ROLES))}`);
  return [
    `From ${inline(names[0])} to ${inline(names[1])}\n${heading(a)}`,
    textTable(tables.overallRows(comparison)),
    textTable(tables.bootstrapRows(comparison)) + paragraph(tables.bootstrapNote(comparison)),
    textTable(tables.comparisonRows(comparison, "F1 by group", tables.groups)),
    textTable(tables.comparisonRows(comparison, "F1 by role", tables.roles)),
    textTable(tables.comparedViolationRows(comparison)),
    paragraph(tables.MATRIX_NOTE),
    ...matrices,
    paragraph(tables.changeSummary(comparison)),
  ].join("\n");
}
