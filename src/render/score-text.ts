import type { Comparison } from "../scoring/compare.js";
import type { Matrices } from "../scoring/decisions.js";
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
const paragraph = (text: string): string => `${wrap(text, WIDTH).join("\n")}\n`;

/** Scores as the text that `score` prints. */
export function renderScores(scores: Scores): string {
  const accuracies = [
    ["sense accuracy", tables.fixed(scores.senseAccuracy)],
    ["exact match", tables.fixed(scores.exactMatch)],
  ];
  const parts = [
    measureRows("", tables.overall(scores)),
    accuracies,
    tables.violationRows(scores.violations),
    measureRows("group", tables.groups(scores)),
    measureRows("role", tables.roles(scores)),
  ];
  return [heading(scores), ...parts.map(textTable)].join("\n");
}

/** A comparison as the text that `compare` prints. */
export function renderComparison(comparison: Comparison): string {
  const { a, b, names } = comparison;
  const matrices = Object.entries(tables.MATRIX_TITLES).map(
    ([name, title]) => `${title}\n${textTable(tables.matrixRows(comparison, name as keyof Matrices, MATRIX_ROLES))}`,
  );
  return [
    `A: ${inline(names[0])}\nB: ${inline(names[1])}\n${heading(a)}`,
    textTable(tables.overallRows(comparison)),
    textTable(tables.bootstrapRows(comparison)) + paragraph(tables.bootstrapNote(comparison)),
    textTable(tables.comparisonRows(comparison, "F1 by group", tables.groups)),
    textTable(tables.violationRows({ gold: a.violations.gold, A: a.violations.system, B: b.violations.system })),
    ...matrices,
    paragraph(tables.changeSummary(comparison)),
  ].join("\n");
}
