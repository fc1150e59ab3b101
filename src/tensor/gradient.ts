import { add } from "./arithmetic.js";
import { ancestors, type Operation, scalar, type Tensor } from "./tensor.js";

/** Reverse-mode differentiation: the gradient of a scalar `loss` for each wanted leaf that it depends on. */
export function gradients(loss: Tensor, wanted: (leaf: Tensor) => boolean): Map<Tensor, Tensor> {
  const live = new Set<Tensor>();
  const leaves: Tensor[] = [];
  const operations = new Set<Operation>();
  for (const tensor of ancestors([loss])) {
    const { source } = tensor;
    if (source.kind !== "operation") {
      if (wanted(tensor)) leaves.push(tensor);
      if (wanted(tensor)) live.add(tensor);
    } else if (source.backward && source.inputs.some((operand) => operand && live.has(operand))) {
      live.add(tensor);
      operations.add(source);
    }
  }
  const found = new Map<Tensor, Tensor>([[loss, scalar(1)]]);
  for (const { inputs, outputs, backward } of [...operations].reverse()) {
    const incoming = outputs.map((output) => found.get(output));
    if (!backward || !incoming.some(Boolean)) continue;
    for (const [position, gradient] of backward(incoming, outputs).entries()) {
      const operand = inputs[position];
      if (!gradient || !operand || !live.has(operand)) continue;
      const earlier = found.get(operand);
      found.set(operand, earlier ? add(earlier, gradient) : gradient);
    }
  }
  return new Map(leaves.flatMap((leaf) => (found.has(leaf) ? [[leaf, found.get(leaf) as Tensor] as const] : [])));
}
