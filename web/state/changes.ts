import type { Frame } from "../../src/document/index.js";
import { headsOf } from "../../src/render/parts/index.js";

/** A word's label at one step. It has none while it is no argument. */
export interface Stage {
  readonly label?: string;
  readonly confidence?: number;
  /** Percentage points gained since the step before, when the label is the same. */
  readonly points?: number;
}

/** How refinement treated one word of a frame: the predicate's sense, or a role. */
export interface Change {
  readonly word: number;
  readonly isSense: boolean;
  /** Whether the label changed, and not only its confidence. */
  readonly relabelled: boolean;
  readonly stages: readonly Stage[];
}

/** Smaller moves of a confidence are not worth a line. */
const LEAST_POINTS = 2;

const points = (confidence = 0): number => Math.round(confidence * 100);

function follow(word: number, isSense: boolean, labels: readonly Stage[]): Change {
  const stages = labels.map((stage, step): Stage => {
    const before = labels[step - 1];
    if (!stage.label || stage.label !== before?.label) return stage;
    return { ...stage, points: points(stage.confidence) - points(before.confidence) };
  });
  return { word, isSense, stages, relabelled: stages.some(({ label }) => label !== stages[0].label) };
}

function roleAt(frame: Frame, word: number): Stage {
  const own = frame.arguments.filter((argument) => headsOf(argument).includes(word));
  return own.length ? { label: own.map(({ role }) => role).join("|"), confidence: own[0].confidence } : {};
}

/** What moved in a frame, given the frame after each step so far. */
export function changesOf(steps: readonly Frame[]): Change[] {
  const words = [...new Set(steps.flatMap((frame) => frame.arguments.flatMap(headsOf)))].sort((a, b) => a - b);
  const senses = steps.map(({ roleset, confidence }) => ({ label: roleset, confidence }));
  return [
    follow(steps[0].predicate, true, senses),
    ...words.map((word) =>
      follow(
        word,
        false,
        steps.map((frame) => roleAt(frame, word)),
      ),
    ),
  ].filter(({ relabelled, stages }) => relabelled || stages.some(({ points = 0 }) => Math.abs(points) >= LEAST_POINTS));
}
