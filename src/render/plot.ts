import { type Drawing, stack, svgElement, textWidth } from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import { type Hue, themed } from "./palette.js";

export interface Series {
  readonly name: string;
  /** Points that are not finite are left out. */
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface LinePlot {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly Series[];
}

const HUES: readonly Hue[] = ["core0", "core2", "core1", "predicate", "core3", "modifier", "core4", "quiet"];
const DASHES = ["none", "7 3", "2 3"];
const FRAME = { left: 64, right: 600, top: 36, bottom: 280 };
const TEXT_SIZE = 12;
/** A series with more points than this is a bare line. */
const MARKED_POINTS = 60;

/** Maps values onto pixels, between round ends. */
export interface Axis {
  readonly ticks: readonly number[];
  at(value: number): number;
}

/** An axis that covers some values, with about five ticks at 1, 2 or 5 times a power of ten. */
export function axis(values: readonly number[], from: number, to: number): Axis {
  let low = values.reduce((least, value) => Math.min(least, value), values[0] ?? 0);
  let high = values.reduce((most, value) => Math.max(most, value), low);
  if (high - low <= Math.abs(high) * 1e-9) [low, high] = [low - 1, high + 1];
  const rough = Math.max((high - low) / 6, values.every(Number.isInteger) ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12))),
    at: (value) => Number((from + ((value / step - first) / (last - first)) * (to - from)).toFixed(1)),
  };
}

export function plotText(text: string, x: number, y: number, anchor: "start" | "middle" | "end", extra = ""): string {
  const style = `class="ink" font-size="${TEXT_SIZE}" text-anchor="${anchor}" ${extra}`;
  return `<text x="${x}" y="${y}" ${style.trim()}>${escapeMarkup(text)}</text>`;
}

export function gridLine(path: string, opacity = 0.25): string {
  return `<path class="quiet" d="${path}" stroke="currentColor" opacity="${opacity}"/>`;
}

function drawSeries({ name, points }: Series, index: number, x: Axis, y: Axis): string {
  const placed = points.map(([across, up]) => [x.at(across), y.at(up)]);
  const stroke = `fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray="${DASHES[index % DASHES.length]}"`;
  const marks =
    placed.length > MARKED_POINTS ? [] : placed.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="2.5"/>`);
  const row = FRAME.top + 8 + 20 * index;
  const key = `<path d="M${FRAME.right + 16} ${row}h24" ${stroke}/>${plotText(name, FRAME.right + 46, row + 4, "start")}`;
  const line = `<polyline points="${placed.join(" ")}" ${stroke}/>`;
  return `<g class="${HUES[index % HUES.length]}" fill="currentColor">${line}${marks.join("")}${key}</g>`;
}

function drawLinePlot({ title, xLabel, yLabel, series }: LinePlot): Drawing {
  const { left, right, top, bottom } = FRAME;
  const finite = series.map(({ name, points }) => ({
    name,
    points: points.filter((point) => point.every(Number.isFinite)),
  }));
  const values = (coordinate: 0 | 1): number[] =>
    finite.flatMap(({ points }) => points.map((point) => point[coordinate]));
  const [x, y] = [axis(values(0), left, right), axis(values(1), bottom, top)];
  const body = [
    plotText(title, left, 16, "start", 'font-weight="bold"'),
    ...y.ticks.map(
      (tick) => gridLine(`M${left} ${y.at(tick)}H${right}`) + plotText(String(tick), left - 8, y.at(tick) + 4, "end"),
    ),
    ...x.ticks.map(
      (tick) => gridLine(`M${x.at(tick)} ${bottom}v5`, 1) + plotText(String(tick), x.at(tick), bottom + 18, "middle"),
    ),
    plotText(xLabel, (left + right) / 2, bottom + 38, "middle"),
    plotText(yLabel, -(top + bottom) / 2, 12, "middle", 'transform="rotate(-90)"'),
    ...finite.map((own, index) => drawSeries(own, index, x, y)),
  ];
  const legend = series.reduce((most, { name }) => Math.max(most, textWidth(name, TEXT_SIZE)), 0);
  const width = Math.max(right + 50 + legend, left + textWidth(title, TEXT_SIZE * 1.1));
  return { width, height: Math.max(bottom + 44, top + 20 * series.length), body: body.join("\n") };
}

/**
 * One self-contained SVG file of some plots, one under another.
 * @param plots - Each as for `linePlot`.
 * @example
 * await writeFile("curves.svg", linePlots([loss, accuracy]));
 */
export function linePlots(plots: readonly LinePlot[]): string {
  const { width, height, body } = stack(plots.map(drawLinePlot), 20, 16);
  const { css, root } = themed();
  const paper = `<style>${css}</style><rect class="paper" width="100%" height="100%"/>`;
  return `${svgElement({ width, height, body: paper + body }, plots.map(({ title }) => title).join("; "), root)}\n`;
}

/**
 * One self-contained SVG file of a plot.
 * @param plot - Its title, its axes' labels and its series.
 * @example
 * linePlot({ title: "Loss", xLabel: "epoch", yLabel: "nats", series: [{ name: "dev", points: [[1, 0.9], [2, 0.6]] }] });
 */
export function linePlot(plot: LinePlot): string {
  return linePlots([plot]);
}
