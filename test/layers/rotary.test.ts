import { expect, test } from "vitest";
import { linear } from "../../src/layers/linear.js";
import { rotaryLayer } from "../../src/layers/rotary.js";
import { scalar } from "../../src/tensor/tensor.js";
import { checkGradients, newScope, probe } from "../tensor/support.js";

const SIZES = { hidden: 8, heads: 2, intermediate: 6, epsilon: 1e-5 };
const SHAPE = { ...SIZES, globalEvery: 2, reach: 1, globalBase: 100, localBase: 10 };

test.each([
  ["global", 2],
  ["local", 1],
])("a %s rotary layer has the right gradient", async (_, depth) => {
  const scope = newScope();
  const x = scope.parameter("x", [2, 4, 8], { deviation: 1 });
  const y = rotaryLayer(scope, x, SHAPE, depth, { padding: scalar(0), dropout: 0, project: linear });
  expect(await checkGradients(probe(y), scope.weights)).toHaveLength(13);
});
