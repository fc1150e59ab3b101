/** Platt scaling: p becomes σ(slope · logit(p) + offset). */
import * as v from "valibot";

export const CALIBRATION_FILE = "calibration.json";

const scalingSchema = v.optional(v.object({ slope: v.number(), offset: v.number() }));
export const calibrationSchema = v.object({
  role: scalingSchema,
  sense: scalingSchema,
  predicate: scalingSchema,
  /** How often a roleset named after a lemma that training lacks is right: for a verb, and for any other word. */
  unknownVerb: v.optional(v.number()),
  unknown: v.optional(v.number()),
});
export type Calibration = v.InferOutput<typeof calibrationSchema>;
export type Scaling = Calibration["role"];

/** A confidence, and whether the answer was right. */
export type Outcome = readonly [confidence: number, right: boolean];

const EDGE = 1e-5;
export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));
const logit = (p: number): number => Math.log((p + EDGE) / (1 - p + EDGE));

export function calibrated(probability: number, scaling: Scaling): number {
  return scaling ? sigmoid(scaling.slope * logit(probability) + scaling.offset) : probability;
}

/** Logistic regression by Newton's method, with a unit prior around no change. */
export function fitScaling(outcomes: readonly Outcome[]): NonNullable<Scaling> {
  let [slope, offset] = [0, 0];
  for (let iteration = 0; iteration < 30; iteration++) {
    let [bySlope, byOffset, slopeSlope, slopeOffset, offsetOffset] = [slope - 1, offset, 1, 0, 1];
    for (const [confidence, right] of outcomes) {
      const x = logit(confidence);
      const p = sigmoid(slope * x + offset);
      const [error, curvature] = [p - Number(right), p * (1 - p)];
      bySlope += error * x;
      byOffset += error;
      slopeSlope += curvature * x * x;
      slopeOffset += curvature * x;
      offsetOffset += curvature;
    }
    const determinant = slopeSlope * offsetOffset - slopeOffset ** 2;
    slope -= (offsetOffset * bySlope - slopeOffset * byOffset) / determinant;
    offset -= (slopeSlope * byOffset - slopeOffset * bySlope) / determinant;
  }
  return { slope, offset };
}

/** Expected calibration error over ten bins of equal width, as a percentage. */
export function calibrationError(outcomes: readonly Outcome[]): number {
  const gaps = new Float64Array(10);
  for (const [confidence, right] of outcomes)
    gaps[Math.min(9, Math.floor(10 * confidence))] += confidence - Number(right);
  return (100 * gaps.reduce((sum, gap) => sum + Math.abs(gap), 0)) / Math.max(1, outcomes.length);
}
