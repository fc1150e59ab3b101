import { expect, it } from "vitest";
import { changesOf } from "../../web/state/changes.js";

const frame = (roleset: string, ...roles: [string, number, number][]) => ({
  predicate: 1,
  roleset,
  confidence: 0.9,
  arguments: roles.map(([role, head, confidence]) => ({ role, head, confidence })),
});
const steps = [
  frame("run.01", ["ARG0", 0, 0.6], ["ARG0", 2, 0.5], ["ARGM-TMP", 3, 0.98], ["ARG2", 4, 0.4]),
  frame("run.02", ["ARG0", 0, 0.85], ["ARG1", 2, 0.7], ["ARGM-TMP", 3, 0.99]),
];

it("follows a new sense, a new role, a dropped role and a moved confidence, but not a small move", () => {
  expect(
    changesOf(steps).map(({ word, relabelled, stages }) => [word, relabelled, stages[1].label, stages[1].points]),
  ).toEqual([
    [1, true, "run.02", undefined],
    [0, false, "ARG0", 25],
    [2, true, "ARG1", undefined],
    [4, true, undefined, undefined],
  ]);
});
