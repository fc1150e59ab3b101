import { logSoftmax } from "../tensor/activations.js";
import { multiply, subtract, total } from "../tensor/arithmetic.js";
import { oneHot } from "../tensor/shaping.js";
import type { Tensor } from "../tensor/tensor.js";

/** Added to a logit to rule its class out. */
export const IMPOSSIBLE = -1e4;
/** The gold id of a position that no loss counts. */
export const IGNORED = -1;

/** Summed cross-entropy. With `margin`, the softmax-margin loss: 1 is first taken from the gold logit. */
export function crossEntropy(logits: Tensor, gold: Tensor, margin = false): Tensor {
  const target = oneHot(gold, logits.shape[logits.shape.length - 1]);
  return multiply(total(multiply(target, logSoftmax(margin ? subtract(logits, target) : logits))), -1);
}
