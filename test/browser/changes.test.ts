import { expect, it } from "vitest";
import { changesOf } from "../../web/changes.js";
import { htmlCard } from "../../web/results.js";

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

it("shows the changes up to the chosen step, with the words as text", () => {
  const tokens = ["<i>", "ran", "it", "then", "so"].map((text, at) => ({
    text,
    start: at * 5,
    end: at * 5 + text.length,
  }));
  const card = { steps: steps.map((own) => ({ tokens, frames: [own] })) };
  const at = (step: number) => htmlCard(card, { view: "phrases", tree: false, step });
  expect(at(0)).not.toContain("<table");
  expect(
    at(1)
      .replace(/<[^>]*>/g, " ")
      .replace(/ +/g, " "),
  ).toContain("&lt;i&gt; ARG0 60% ARG0 85% +25 it changed ARG0 50% ARG1 70%");
});
