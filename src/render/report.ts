import type { Change, ChangedSentence, Comparison } from "../scoring/compare.js";
import type { Matrices } from "../scoring/decisions.js";
import { escapeMarkup } from "./markup.js";
import { type Hue, PALETTE_CSS } from "./palette.js";
import { intervalPlot, rolePlot } from "./report-plots.js";
import * as tables from "./score-tables.js";

const MATRIX_ROLES = 5;
/** The JSON has them all. */
const SHOWN_SENTENCES = 2_000;

const MATRIX_HUES: Record<keyof Matrices, Hue> = {
  confusionA: "core2",
  confusionB: "core0",
  corrected: "core1",
  introduced: "predicate",
};
const OUTCOME_HUES: Record<Change["outcome"], Hue> = { corrected: "core1", introduced: "predicate", changed: "quiet" };

const STYLE = `${PALETTE_CSS}
html{color-scheme:light dark;font:15px/1.5 system-ui,sans-serif}
body{max-width:68rem;margin:auto;padding:1rem 1.5rem 3rem;overflow-wrap:anywhere}
h1{font-size:1.5rem}h2{font-size:1.15rem;margin-top:2.2rem;border-bottom:1px solid #8885}h3{font-size:1rem;margin:0 0 .3rem}
.row{display:flex;flex-wrap:wrap;gap:1.5rem 3rem;align-items:flex-start}.row>*,.wide{max-width:100%;overflow-x:auto}
svg{height:auto}summary{cursor:pointer;margin:1rem 0 .5rem}
table{border-collapse:collapse;font-variant-numeric:tabular-nums;overflow-wrap:normal}
th,td{padding:.2rem .6rem;text-align:right;white-space:nowrap}th:first-child{text-align:left}
tbody th{font-weight:400}thead th{border-bottom:1px solid #8888}
.matrix{font-size:.8rem}.matrix td,.matrix th{padding:.3rem .4rem}.matrix td span{color:CanvasText}
.changed{margin:1.2rem 0}.changed p{margin:0 0 .3rem}.changed table{font-size:.85rem;table-layout:fixed;width:100%;min-width:40rem}
.changed td,.changed th{text-align:left;white-space:normal;overflow-wrap:anywhere}`;

function htmlTable(
  [heading, ...rows]: tables.Rows,
  cell = (text: string, _row: number, _column: number): string => `<td>${escapeMarkup(text)}</td>`,
): string {
  const head = heading.map((text) => `<th scope="col">${escapeMarkup(text)}</th>`).join("");
  const body = rows.map(([name, ...cells], row) => {
    const data = cells.map((text, column) => cell(text, row, column)).join("");
    return `<tr><th scope="row">${escapeMarkup(name)}</th>${data}</tr>\n`;
  });
  return `<div class="wide"><table><thead><tr>${head}</tr></thead>\n<tbody>${body.join("")}</tbody></table></div>\n`;
}

/** A matrix whose errors are shaded by their count. The diagonal, which would drown them, is left plain. */
function heatMap(comparison: Comparison, name: keyof Matrices): string {
  const rows = tables.matrixRows(comparison, name, MATRIX_ROLES);
  const errors = (text: string, row: number, column: number): number => (row === column ? 0 : Number(text));
  const most = Math.max(
    1,
    ...rows.slice(1).flatMap((cells, row) => cells.slice(1).map((text, column) => errors(text, row, column))),
  );
  const table = htmlTable(rows, (text, row, column) => {
    const shade = Math.round(45 * Math.sqrt(errors(text, row, column) / most));
    const style = `background:color-mix(in srgb,currentColor ${shade}%,transparent)`;
    return `<td class="${MATRIX_HUES[name]}" style="${style}"><span>${text}</span></td>`;
  });
  return `<section class="matrix"><h3>${tables.MATRIX_TITLES[name]}</h3>${table}</section>`;
}

function changedSentence({ id, line, words, changes }: ChangedSentence): string {
  const predicates = new Set(changes.map(({ predicate }) => predicate));
  const marked = words.map((word, index) =>
    predicates.has(index) ? `<b>${escapeMarkup(word)}</b>` : escapeMarkup(word),
  );
  const rows = changes.map(({ predicate, words: range, gold, a, b, outcome }) => {
    const subject = range ? `${words.slice(range[0], range[1] + 1).join(" ")} (${range[0] + 1})` : "(its sense)";
    return [`${words[predicate]} (${predicate + 1})`, subject, gold, a, b, outcome];
  });
  const heading = ["predicate", "argument", "gold", "A", "B", "error"];
  const table = htmlTable([heading, ...rows], (text, row, column) => {
    const hue = column === heading.length - 2 ? ` class="${OUTCOME_HUES[changes[row].outcome]}"` : "";
    return `<td${hue}>${escapeMarkup(text)}</td>`;
  });
  const name = id === undefined ? "" : `, ${typeof id === "string" ? id : JSON.stringify(id)}`;
  const place = `<small class="quiet">${escapeMarkup(`line ${line}${name}`)}</small>`;
  return `<section class="changed">${place}<p dir="auto">${marked.join(" ")}</p>${table}</section>\n`;
}

/** A comparison as one HTML file that runs and fetches nothing. */
export function renderReport(comparison: Comparison): string {
  const { a, b, names, changed } = comparison;
  const [nameA, nameB] = names.map(escapeMarkup);
  const violations = tables.violationRows({ gold: a.violations.gold, A: a.violations.system, B: b.violations.system });
  const cut =
    changed.length > SHOWN_SENTENCES
      ? ` These are the first ${tables.counted(SHOWN_SENTENCES, "sentence")}; the JSON has all.`
      : "";
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${nameA} against ${nameB}</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width"><style>${STYLE}</style></head><body>
<h1>Two systems compared</h1>
<p><b class="core2">A</b> ${nameA}<br><b class="core0">B</b> ${nameB}<br>Metric ${a.metric}, ${tables.counted(a.sentences, "sentence")}.</p>
<h2>Scores</h2>
<p>${escapeMarkup(tables.bootstrapNote(comparison))}</p>
<div class="row">${htmlTable(tables.overallRows(comparison))}
<div>${htmlTable(tables.bootstrapRows(comparison))}<p>${intervalPlot(comparison)}</p></div></div>
<h2>Roles</h2>
<div class="row"><div>${rolePlot(comparison)}</div>
<div>${htmlTable(tables.comparisonRows(comparison, "F1 by group", tables.groups))}<br>${htmlTable(violations)}
<p class="quiet">Predicates with a repeated core role (U),<br>a C-X with no X before it (C), or an R-X with no X (R).</p></div></div>
<details><summary>Every role</summary>${htmlTable(tables.comparisonRows(comparison, "F1 by role", tables.roles))}</details>
<h2>Confusion and correction</h2>
<p>A row is gold's label and a column is the system's. Null is no role.</p>
<div class="row">${(Object.keys(tables.MATRIX_TITLES) as (keyof Matrices)[]).map((name) => heatMap(comparison, name)).join("\n")}</div>
<h2>Changed sentences</h2>
<p>${tables.changeSummary(comparison)}${cut} Words are numbered from one.</p>
${changed.slice(0, SHOWN_SENTENCES).map(changedSentence).join("")}</body></html>
`;
}
