import type { Comparison } from "../scoring/compare.js";
import type { Scores } from "../scoring/scores.js";
import * as tables from "./score-tables.js";
import { inline, textTable, wrap } from "./terminal.js";

/** As in the paper's figure 2. */
const MATRIX_ROLES = 3;
const WIDTH = 80;

const paragraph = (text: string): string => `${wrap(inline(text), WIDTH).join("\n")}\n`;

/**
 * Scores as the text that `score` prints.
 * @param scores - From `score` of `rolecast/score`.
 * @example
 * console.log(renderScores(await score(gold, system)));
 */
export function renderScores(scores: Scores): string {
  return tables
    .scoreSections(scores)
    .flatMap(([heading, parts]) => [`${heading}\n`, ...parts.map(textTable)])
    .join("\n");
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
    `From ${inline(names[0])} to ${inline(names[1])}\n${tables.roleHeading(a)}\n`,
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
