import { expect, it } from "vitest";
import { bilstm } from "../../src/layers/lstm.js";
import { Scope } from "../../src/layers/scope.js";
import { multiply } from "../../src/tensor/arithmetic.js";
import { constant } from "../../src/tensor/tensor.js";
import { checkGradients, evaluate, expectClose, newScope, probe } from "../tensor/support.js";

const mask = Float32Array.of(1, 1, 1, 1, 1, 1, 0, 0);
const extent = { lengths: constant(Int32Array.of(4, 2), [2], "int32"), mask: constant(mask, [2, 4]) };

function network(scope, settings, dropout = 0) {
  const x = scope.parameter("x", [2, 4, 5], { deviation: 1 });
  const states = bilstm(
    scope,
    x,
    extent,
    { layers: 2, hidden: 3, highway: true, recurrentDropout: 0, ...settings },
    dropout,
  );
  return multiply(states, constant(mask, [2, 4, 1]));
}

it("has the right gradient with padding, highways and both dropouts", async () => {
  const scope = newScope({ training: true });
  const checked = await checkGradients(probe(network(scope, { recurrentDropout: 0.3 }, 0.2)), scope.weights);
  expect(checked.sort()).toEqual([...scope.weights.tensors.keys()].sort());
});

it("gives the same states unrolled for training as in the runtime's kernel", async () => {
  const scope = newScope({ training: true });
  const graphs = [scope, new Scope(scope.weights), new Scope(scope.weights, { int8Recurrence: true })].map((own) =>
    network(own, {}),
  );
  const [unrolled, fused, int8] = await evaluate(graphs, scope.weights);
  expectClose(unrolled, fused);
  expectClose(int8, fused, 0.03);
});

it("weighs a coupled highway's input and output by the gate and by one minus it", async () => {
  const scope = newScope({ training: true });
  const oneLayer = { layers: 1, hidden: 2, recurrentDropout: 0 };
  const x = scope.parameter("x", [2, 4, 4], { deviation: 1 });
  const graphs = [{ highway: false }, { highway: true }, { highway: true, coupled: true }].map((settings) =>
    bilstm(scope, x, extent, { ...oneLayer, ...settings }, 0),
  );
  const [input, plain, added, coupled] = await evaluate([multiply(x, 1), ...graphs], scope.weights);
  const gates = added.map((value, i) => (value - plain[i]) / input[i]);
  expect(gates.every((gate) => gate > 0 && gate < 1)).toBe(true);
  expectClose(
    coupled,
    gates.map((gate, i) => gate * input[i] + (1 - gate) * plain[i]),
  );
});
