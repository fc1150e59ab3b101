import { logSoftmax } from "../tensor/activations.js";
import { multiply, subtract, total } from "../tensor/arithmetic.js";
import type { Tensor } from "../tensor/tensor.js";

/** Added to a logit to rule its class out. */
export const IMPOSSIBLE = -1e4;

/**
 * Summed cross-entropy with a distribution for each row; a row of zeros counts for nothing. With `margin`, the
 * softmax-margin loss: the target is first taken from the logits.
 */
export function crossEntropy(logits: Tensor, target: Tensor, margin = false): Tensor {
  return multiply(total(multiply(target, logSoftmax(margin ? subtract(logits, target) : logits))), -1);
}
