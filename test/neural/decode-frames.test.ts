import { expect, test } from "vitest";
import { sensesGivenParticle } from "../../src/neural/decode-frames.js";

const words = [{ text: "took", lemma: "take" }, { text: "it" }, { text: "Off" }];
const candidates = ["take.01", "take_off.07", "take_on.09", "take_off.19"].map((roleset) => ({ roleset, evidence: 0 }));
const probabilities = (roles) =>
  [
    ...sensesGivenParticle(
      Float32Array.of(0.5, 0.3, 0.1, 0.1).map(Math.log),
      { predicate: 0, candidates },
      words,
      roles,
    ),
  ].map((score) => Number(Math.exp(score).toFixed(4)));

test("a predicate that continues in a particle shares all probability among that particle's rolesets", () => {
  expect(probabilities([{ role: "C-V", head: 2 }])).toEqual([0, 0.75, 0, 0.25]);
});

test("another role on the particle, or a continuation that no roleset names, changes nothing", () => {
  expect(probabilities([{ role: "ARG2", head: 2 }])).toEqual([0.5, 0.3, 0.1, 0.1]);
  expect(probabilities([{ role: "C-V", head: 1 }])).toEqual([0.5, 0.3, 0.1, 0.1]);
});
