import fc from "fast-check";
import { expect, test } from "vitest";
import { Scope } from "../../src/layers/scope.js";
import { packDistributions, spreadTargets, UNKNOWN } from "../../src/neural/targets.js";
import { Objective, wholeNetwork } from "../../src/training/neural/objective.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { expectClose } from "../tensor/support.js";
import { TRANSFORMER, tinyModel } from "./helpers.js";

function spread(targets, rows, classes) {
  const dense = new Float32Array(rows * classes);
  spreadTargets(targets, dense, 0, classes);
  return dense;
}

test("packed distributions come back within a byte's rounding", () => {
  const odds = fc.array(fc.integer({ min: 1, max: 20 }).map(Math.exp), { minLength: 5, maxLength: 5 });
  const property = fc.property(fc.array(odds, { minLength: 1 }), (rows) => {
    const exact = rows.flatMap((row) => row.map((value) => value / row.reduce((a, b) => a + b)));
    expectClose(spread(packDistributions(rows), rows.length, 5), exact, 2.1 / 255);
  });
  fc.assert(property, { seed: 1 });
});

test("a sure row takes three bytes, and an unknown label or class counts for nothing", () => {
  expect(packDistributions([[0.0001, 0.9999]])).toHaveLength(3);
  expect([...spread([1, UNKNOWN, 0], 3, 2)]).toEqual([0, 1, 0, 0, 1, 0]);
  const renumbered = packDistributions(
    [
      [1, 4],
      [1, 0],
    ],
    (id) => (id === 0 ? UNKNOWN : 300),
  );
  expectClose(spread(renumbered, 2, 301).filter(Boolean), [0.8]);
});

test("an example teaches only its source's heads, and a partial one no absent predicate", async () => {
  const model = await tinyModel(TRANSFORMER);
  const objective = new Objective(model, [wholeNetwork(new Scope(model.weights), model).scores]);
  const [example] = toyCorpus(1);
  const taught = (changes) => {
    const { values } = objective.batch([{ ...example, ...changes }]);
    return ["tags", "predicates", "roles"].map((head) => values[`${head}Targets`].reduce((a, b) => a + b));
  };
  const { length } = example.words;
  expect(taught({})).toEqual([length, length, length]);
  expect(taught({ heads: ["roles"] })).toEqual([0, 0, length]);
  expect(taught({ partial: true })).toEqual([length, 1, length]);
});
