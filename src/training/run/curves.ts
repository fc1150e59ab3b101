import type { TrainingEvent } from "../../model/training-job.js";
import { type LinePlot, linePlots } from "../../render/plot.js";

export type Point = Omit<Extract<TrainingEvent, { type: "epoch" }>, "type">;

const PLOTTED_SCORES = ["argumentF1", "labeledF1", "senseAccuracy"];

/** For each stage, its loss and its dev scores by epoch, as one SVG file. */
export function curvesPlot(points: readonly Point[]): string {
  const plots = [...new Set(points.map(({ stage }) => stage))].flatMap((stage): LinePlot[] => {
    const own = points.filter((point) => point.stage === stage);
    const series = (name: string, value: (point: Point) => number | undefined): LinePlot["series"] => {
      const values = own.flatMap((point): [number, number][] =>
        value(point) === undefined ? [] : [[point.epoch, value(point) as number]],
      );
      return values.length > 0 ? [{ name, points: values }] : [];
    };
    const scores = PLOTTED_SCORES.flatMap((name) => series(name, ({ dev }) => dev[name]));
    return [
      { title: `${stage}: training loss`, xLabel: "epoch", yLabel: "loss", series: series("loss", ({ loss }) => loss) },
      { title: `${stage}: dev scores`, xLabel: "epoch", yLabel: "%", series: scores },
    ];
  });
  return linePlots(plots.filter(({ series }) => series.length > 0));
}
