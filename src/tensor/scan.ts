import { input, operationWithOutputs, type Tensor } from "./tensor.js";

export interface ScanStep {
  readonly states: readonly Tensor[];
  readonly outputs: readonly Tensor[];
}

/**
 * Loops over the first axis of `sequences` and stacks each step's outputs, in the sequences' order.
 * `step` may use tensors from outside the loop. No gradient passes: a layer writes its own backward scan.
 */
export function scan(
  initial: readonly Tensor[],
  sequences: readonly Tensor[],
  reverse: boolean,
  step: (states: Tensor[], slices: Tensor[]) => ScanStep,
): Tensor[] {
  const states = initial.map(({ shape }) => input("state", shape));
  const slices = sequences.map(({ shape }) => input("slice", shape.slice(1)));
  const next = step(states, slices);
  const stacked = next.outputs.map(({ shape }) => [sequences[0].shape[0], ...shape]);
  return operationWithOutputs("Scan", [...initial, ...sequences], [...initial.map(({ shape }) => shape), ...stacked], {
    attributes: {
      body: { inputs: [...states, ...slices], outputs: [...next.states, ...next.outputs] },
      num_scan_inputs: sequences.length,
      scan_input_directions: sequences.map(() => Number(reverse)),
      scan_output_directions: stacked.map(() => Number(reverse)),
    },
  }).slice(initial.length);
}
