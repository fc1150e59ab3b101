import type { Comparison } from "../scoring/compare.js";
import { shortened, svgElement, textWidth } from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import { type Axis, axis, gridLine, plotText } from "./plot.js";
import { fixed, pairedF1, roles, signed, systemNames } from "./score-tables.js";

const WIDTH = 440;
const ROW = 26;
const RING = 'class="core2" r="6" fill="none" stroke="currentColor" stroke-width="2"';
const DOT = 'class="core0" r="4" fill="currentColor"';

/** A plot with a named row for each thing, over one horizontal axis. */
function rowPlot(
  title: string,
  names: readonly string[],
  values: readonly number[],
  draw: (row: number, y: number, x: Axis) => string,
): string {
  const labels = names.map((name) => shortened(name));
  const left = labels.reduce((most, name) => Math.max(most, textWidth(name, 13)), 0) + 20;
  const x = axis(values, left, left + WIDTH - 120);
  const bottom = ROW * names.length + 4;
  const body = [
    ...x.ticks.map(
      (tick) =>
        gridLine(`M${x.at(tick)} 0V${bottom}`, tick === 0 ? 1 : 0.25) +
        plotText(String(tick), x.at(tick), bottom + 16, "middle"),
    ),
    ...labels.map((name, row) => plotText(name, left - 12, ROW * row + 19, "end") + draw(row, ROW * row + 15, x)),
    plotText(title, left + (WIDTH - 120) / 2, bottom + 36, "middle"),
  ];
  return svgElement({ width: left + WIDTH - 96, height: bottom + 44, body: body.join("") }, title);
}

/** Each difference with its interval, against zero. */
export function intervalPlot({ bootstrap }: Comparison): string {
  const names = ["labeled", "arguments"] as const;
  const values = [0, ...names.flatMap((name) => [...bootstrap[name].interval, bootstrap[name].difference])];
  return rowPlot("The change in points of F1, with the 95% interval", names, values, (row, y, x) => {
    const { difference, interval } = bootstrap[names[row]];
    const [low, high] = interval.map(x.at);
    const whisker = `<path d="M${low} ${y - 5}v10m0-5H${high}m0-5v10" stroke="currentColor" stroke-width="2" fill="none"/>`;
    const dot = `<circle cx="${x.at(difference)}" cy="${y}" r="4.5" fill="currentColor"/>`;
    return `<g class="core0"><title>${signed(difference)}</title>${whisker}${dot}</g>`;
  });
}

/** Both systems' F1 for every role, the commonest first: a ring for the first system and a dot for the second. */
export function rolePlot(comparison: Comparison): string {
  const rows = pairedF1(comparison, roles);
  const [nameA, nameB] = systemNames(comparison).map(escapeMarkup);
  const values = rows.flatMap(([, a, b]) => [a ?? [], b ?? []].flat());
  return rowPlot(
    "F1",
    rows.map(([name]) => name),
    values,
    (row, y, x) => {
      const [, a, b] = rows[row];
      const mark = (f1: number | undefined, name: string, shape: string): string =>
        f1 === undefined
          ? ""
          : `<circle cx="${x.at(f1)}" cy="${y}" ${shape}><title>${name} ${fixed(f1)}</title></circle>`;
      const link = a === undefined || b === undefined ? "" : gridLine(`M${x.at(a)} ${y}H${x.at(b)}`, 1);
      return link + mark(a, nameA, RING) + mark(b, nameB, DOT);
    },
  );
}
