import { expect, test } from "vitest";
import { Random } from "../../src/document/random.js";
import { adaptedLinear, mergeAdapters } from "../../src/layers/adapter.js";
import { linear } from "../../src/layers/linear.js";
import { Scope } from "../../src/layers/scope.js";
import { gradients } from "../../src/tensor/gradient.js";
import { Weights } from "../../src/tensor/weights.js";
import { checkGradients, evaluate, expectClose, newScope, probe } from "../tensor/support.js";

test("an adapted layer has the values and the gradients of its merged float layer, within int8's rounding", async () => {
  const [scope, random] = [newScope(), new Random("adapter")];
  const first = { deviation: 1 };
  const x = scope.parameter("x", [5, 24], first);
  linear(scope.at("layer"), x, 16);
  const y = adaptedLinear(scope.at("layer"), x, 16, 3);
  for (const name of ["layer.adapterUp", "layer.bias"]) {
    const values = scope.weights.floats(name);
    values.set(values.map(() => random.uniform() - 0.5));
  }
  const whole = new Scope(new Weights(mergeAdapters(scope.weights)));
  expect([...whole.weights.tensors.keys()]).toEqual(["x", "layer.weight", "layer.bias"]);
  const withSlope = (output, { weights }) =>
    evaluate([output, gradients(probe(output), (leaf) => leaf === x).get(x)], weights);
  const [adapted, merged] = [await withSlope(y, scope), await withSlope(linear(whole.at("layer"), x, 16), whole)];
  for (const part of [0, 1]) expectClose(adapted[part], merged[part], 0.04);
  expect(await checkGradients(probe(y), scope.weights, undefined, (name) => name.includes("adapter"))).toHaveLength(2);
});
