import { linear } from "../../layers/linear.js";
import type { Scope } from "../../layers/scope.js";
import type { Tensor } from "../../tensor/tensor.js";
import { UNKNOWN } from "../targets.js";
import { type FrameHead, QUIET } from "./head.js";

const [OUTSIDE, BEGIN, INSIDE] = [0, 1, 2];

/** Each word is outside the predicate's phrases, at the beginning of one or inside one. `phrases/` decodes it. */
export const boundaries: FrameHead = {
  name: "boundaries",
  rows: "pairs",
  weight: () => 0.4,
  targets(_, words, { phrases }) {
    const labels = words.map(() => (phrases ? OUTSIDE : UNKNOWN));
    for (const [first, last] of phrases ?? []) labels.fill(INSIDE, first, last + 1)[first] = BEGIN;
    return labels;
  },
};

/** [P, T, 3], from the pair layer's states. */
export function boundaryLogits(scope: Scope, states: Tensor): Tensor {
  return linear(scope.at("pairs.boundaries"), states, 3, QUIET);
}
