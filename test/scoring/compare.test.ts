import { expect, test } from "vitest";
import { pairedBootstrap } from "../../src/scoring/bootstrap.js";
import { compare, score } from "../../src/scoring/index.js";
import { sentence } from "./helpers.js";

const gold = [sentence("x.01@0 A0@1 A1@2"), sentence("x.01@0 A2@3"), sentence("x.01@0 A1@1")];
const a = [sentence("x.02@0 A1@1 A1@2 A2@5"), sentence("x.01@0 A2@3"), sentence("x.01@0 A1@1")];
const b = [sentence("x.01@0 A0@1 A1@2 A0@5"), sentence("x.01@0"), sentence("x.1@0 A1@1")];

test("a comparison has both scores, the matrices and the changes", async () => {
  const comparison = await compare(gold, a, b, { samples: 100 });
  expect([comparison.a, comparison.b]).toEqual([await score(gold, a), await score(gold, b)]);
  expect(comparison.matrices).toEqual({
    confusionA: { A0: { A1: 1 }, A1: { A1: 2 }, A2: { A2: 1 }, Null: { A2: 1 } },
    confusionB: { A0: { A0: 1 }, A1: { A1: 2 }, A2: { Null: 1 }, Null: { A0: 1 } },
    corrected: { A0: { A1: 1 } },
    introduced: { A2: { Null: 1 } },
  });
  expect(comparison.changed.map(({ changes }) => changes)).toEqual([
    [
      { predicate: 0, gold: "x.01", a: "x.02", b: "x.01", outcome: "corrected" },
      { predicate: 0, words: [1, 1], gold: "A0", a: "A1", b: "A0", outcome: "corrected" },
      { predicate: 0, words: [5, 5], gold: "Null", a: "A2", b: "A0", outcome: "changed" },
    ],
    [{ predicate: 0, words: [3, 3], gold: "A2", a: "A2", b: "Null", outcome: "introduced" }],
  ]);
  expect(JSON.parse(JSON.stringify(comparison))).toStrictEqual(comparison);
});

test("a system does not differ from itself", async () => {
  const { bootstrap, changed } = await compare(gold, a, a);
  expect(bootstrap.labeled).toEqual({ difference: 0, interval: [0, 0], pValue: 1 });
  expect(changed).toEqual([]);
});

test("the bootstrap agrees with the normal approximation, and follows its seed", () => {
  // One argument a sentence, so F1 is a mean: B alone is right 120 times in 1,000, and A alone 95 times.
  const side = (isRight) => Array.from({ length: 1000 }, (_, i) => ({ right: Number(isRight(i)), system: 1, gold: 1 }));
  const [ofA, ofB] = [side((i) => i >= 120), side((i) => i < 905)];
  const error = 100 * Math.sqrt((0.215 - 0.025 ** 2) / 1000);
  const { difference, interval, pValue } = pairedBootstrap(ofA, ofB, 10_000, 1);
  expect(difference).toBe(2.5);
  expect(Math.abs(interval[0] - (2.5 - 1.96 * error))).toBeLessThan(0.15);
  expect(Math.abs(interval[1] - (2.5 + 1.96 * error))).toBeLessThan(0.15);
  // With the continuity correction z is 2.45 / 1.464 = 1.673, which two tails exceed 9.4% of the time.
  expect(Math.abs(pValue - 0.094)).toBeLessThan(0.01);
  expect(pairedBootstrap(ofA, ofB, 500, 2)).toEqual(pairedBootstrap(ofA, ofB, 500, 2));
  expect(pairedBootstrap(ofA, ofB, 500, 2)).not.toEqual(pairedBootstrap(ofA, ofB, 500, 3));
});

test("bad options are refused by name", async () => {
  await expect(compare(gold, a, b, { samples: 0 })).rejects.toThrow(/samples must be a whole number/);
  await expect(compare(gold, a, b, { metric: "f1" as never })).rejects.toThrow(/unknown metric "f1"/);
});
