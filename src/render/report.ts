import type { Comparison } from "../scoring/compare.js";
import type { Matrices } from "../scoring/decisions.js";
import type { Scores } from "../scoring/scores.js";
import { escapeMarkup } from "./markup.js";
import { type Hue, themed } from "./palette.js";
import type { PictureOptions } from "./phrases.js";
import { htmlChanges } from "./report-changes.js";
import { intervalPlot, rolePlot } from "./report-plots.js";
import { htmlTable } from "./report-table.js";
import * as tables from "./score-tables.js";

const MATRIX_ROLES = 5;

const MATRIX_HUES: Record<keyof Matrices, Hue> = {
  confusionA: "core2",
  confusionB: "core0",
  corrected: "core1",
  introduced: "predicate",
};

const STYLE = `html{font:15px/1.5 system-ui,sans-serif}
body{max-width:68rem;margin:auto;padding:1rem 1.5rem 3rem;overflow-wrap:anywhere}
h1{font-size:1.5rem}h2{font-size:1.15rem;margin-top:2.2rem;border-bottom:1px solid #8885}h3{font-size:1rem;margin:0 0 .3rem}
.row{display:flex;flex-wrap:wrap;gap:1.5rem 3rem;align-items:flex-start}.row>*,.wide{max-width:100%;overflow-x:auto}
svg{height:auto}summary{cursor:pointer;margin:1rem 0 .5rem}
table{border-collapse:collapse;font-variant-numeric:tabular-nums;overflow-wrap:normal}
th,td{padding:.2rem .6rem;text-align:right;white-space:nowrap}th:first-child{text-align:left}
tbody th{font-weight:400}thead th{border-bottom:1px solid #8888;vertical-align:bottom}
th.long{white-space:normal;overflow-wrap:anywhere;min-width:6rem;max-width:10rem}
.matrix{font-size:.8rem}.matrix td,.matrix th{padding:.3rem .4rem}.matrix td span{color:CanvasText}
.changes{margin:1.2rem 0}.kind summary{margin:.15rem 0}.kind table{width:100%;margin-bottom:1rem;font-size:.85rem}
.kind td,.kind th{text-align:left;vertical-align:top;white-space:normal;overflow-wrap:anywhere}
.kind td{border-bottom:1px solid #8883}.kind td+td{width:13%}.kind u{text-decoration-thickness:2px}`;

/** A matrix whose errors are shaded by their count. The diagonal, which would drown them, is left plain. */
function heatMap(comparison: Comparison, name: keyof Matrices, title: string, roleCount: number): string {
  const rows = tables.matrixRows(comparison, name, roleCount);
  const errors = (text: string, row: number, column: number): number => (row === column ? 0 : Number(text) || 0);
  const most = rows
    .slice(1)
    .flatMap((cells, row) => cells.slice(1).map((text, column) => errors(text, row, column)))
    .reduce((x, y) => Math.max(x, y), 1);
  const table = htmlTable(rows, (text, row, column) => {
    if (errors(text, row, column) === 0) return `<td${text === "0" ? ' class="quiet"' : ""}>${text}</td>`;
    const shade = Math.round(45 * Math.sqrt(errors(text, row, column) / most));
    const style = `background:color-mix(in srgb,currentColor ${shade}%,transparent)`;
    return `<td class="${MATRIX_HUES[name]}" style="${style}"><span>${text}</span></td>`;
  });
  return `<section class="matrix"><h3>${escapeMarkup(title)}</h3>${table}</section>`;
}

function page(title: string, theme: PictureOptions["theme"], body: string): string {
  const { css, root, colorScheme } = themed(theme);
  return `<!doctype html>
<html lang="en" class="${root}"><head><meta charset="utf-8"><title>${title}</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width"><style>${css}
html{color-scheme:${colorScheme}}${STYLE}</style></head><body>
${body}</body></html>
`;
}

/** The tables that `score` prints, as one HTML file. */
export function renderScoreReport(scores: Scores): string {
  const sections = tables
    .scoreSections(scores)
    .map(
      ([heading, parts]) =>
        `<h2>${heading}</h2>\n<div class="row">${parts.map((rows) => htmlTable(rows)).join("")}</div>\n`,
    );
  return page("Scores", undefined, `<h1>Scores</h1>\n${sections.join("")}`);
}

/**
 * A comparison as one HTML file that runs and fetches nothing.
 * @param comparison - From `compare` of `rolecast/score`.
 * @param options - The theme.
 * @example
 * await writeFile("report.html", renderReport(await compare(gold, a, b, { names: ["baseline", "mine"] })));
 */
export function renderReport(comparison: Comparison, options: Pick<PictureOptions, "theme"> = {}): string {
  const { a, names } = comparison;
  const [nameA, nameB] = tables.systemNames(comparison).map(escapeMarkup);
  const heatMaps = (roleCount: number): string =>
    tables
      .matrixTitles(comparison)
      .map(([name, title]) => heatMap(comparison, name, title, roleCount))
      .join("\n");
  const body = `<h1><span class="core2">${nameA}</span> against <span class="core0">${nameB}</span></h1>
<p>Each change is from ${names.map(escapeMarkup).join(" to ")}. ${tables.roleHeading(a)}.</p>
<h2>Scores</h2>
<p>${escapeMarkup(tables.bootstrapNote(comparison))}</p>
<div class="row">${htmlTable(tables.overallRows(comparison))}
<div>${htmlTable(tables.bootstrapRows(comparison))}<p>${intervalPlot(comparison)}</p></div></div>
<h2>Roles</h2>
<div class="row"><div><p><span class="core2">○ ${nameA}</span> <span class="core0">● ${nameB}</span></p>${rolePlot(comparison)}</div>
<div>${htmlTable(tables.comparisonRows(comparison, "F1 by group", tables.groups))}<br>${htmlTable(tables.comparedViolationRows(comparison))}
<p class="quiet">Predicates with a repeated core role (U),<br>a C-X with no X before it (C), or an R-X with no X (R).</p>
${htmlTable(tables.comparisonRows(comparison, "F1 by role", tables.roles))}</div></div>
<h2>Confusion and correction</h2>
<p>${escapeMarkup(tables.MATRIX_NOTE)}</p>
<div class="row">${heatMaps(MATRIX_ROLES)}</div>
<details><summary>The matrices with every role</summary><div class="row">${heatMaps(Number.POSITIVE_INFINITY)}</div></details>
<h2>Changes by kind</h2>
<p>${escapeMarkup(tables.changeSummary(comparison))} The predicate is bold, and the argument underlined.</p>
${htmlChanges(comparison)}`;
  return page(`${nameA} against ${nameB}`, options.theme, body);
}
