/** The role scorer of the factorized model: Lyu et al. (2019), eq. 3 to 10. */
import type { HeadFrame, HeadRole } from "../../document/analysis.js";
import { coreNumber, readRole } from "../../document/roles.js";
import { biaffine } from "../../layers/biaffine.js";
import { linear, mlp } from "../../layers/linear.js";
import { IMPOSSIBLE } from "../../layers/loss.js";
import type { Scope } from "../../layers/scope.js";
import { bestClass, row } from "../../structures/best-class.js";
import { bestUniqueLabels } from "../../structures/unique-labels.js";
import { add } from "../../tensor/arithmetic.js";
import { concat } from "../../tensor/shaping.js";
import type { Tensor } from "../../tensor/tensor.js";
import { ownSentence, ownWord } from "../batches.js";
import { calibrated } from "../confidence.js";
import type { NeuralModel } from "../model.js";
import { UNKNOWN } from "../targets.js";
import { type FrameHead, QUIET } from "./head.js";

/** A word's several roles make one label. */
export const ROLE_JOINER = "|";

/** The label of each word that bears a role. */
export function roleLabels(frame: HeadFrame): Map<number, string> {
  const labels = new Map<number, string>();
  for (const { head, role } of frame.arguments) {
    const earlier = labels.get(head)?.split(ROLE_JOINER) ?? [];
    labels.set(head, [...new Set([...earlier, role])].sort().join(ROLE_JOINER));
  }
  return labels;
}

/** Class 0 is the null role. */
export const roles: FrameHead = {
  name: "roles",
  rows: "pairs",
  margin: true,
  weight: () => 1,
  labels: ({ vocabulary }) => vocabulary.roles,
  targets({ vocabulary }, words, frame) {
    const labels = words.map(() => 0);
    for (const word of frame.open ?? []) labels[word] = UNKNOWN;
    for (const [head, label] of roleLabels(frame)) labels[head] = vocabulary.roles.id(label) || UNKNOWN;
    return labels;
  },
};

/** I^α [P, T, r], whose softmax is R⁰. The pair layer's states add to it, and `sense` joins the predicate's own state. */
export function roleLogits(scope: Scope, model: NeuralModel, h: Tensor, sense?: Tensor, pairs?: Tensor): Tensor {
  const { scorer, dropout } = model.recipe;
  const count = model.vocabulary.roles.size;
  const predicate = sense ? concat([ownWord(h), sense]) : ownWord(h);
  const score = (part: Scope, size: number, classes: number): Tensor => {
    const argumentSide = mlp(part.at("argument"), h, size, dropout); // eq. 3 and 4
    const predicateSide = mlp(part.at("predicate"), predicate, size, dropout); // eq. 5 and 6
    return biaffine(part.at("biaffine"), predicateSide, ownSentence(argumentSide), classes); // eq. 7 and 8
  };
  const logits = concat([score(scope.at("null"), scorer.null, 1), score(scope.at("role"), scorer.role, count - 1)]); // eq. 9
  return pairs ? add(logits, linear(scope.at("pairs.roles"), pairs, count, QUIET)) : logits;
}

/** Reads a predicate's roles off their log-probabilities. */
export class RoleDecoder {
  /** For each label, the numbers of the core roles that it is, continues or refers to. */
  private readonly numbers: readonly (readonly string[])[];
  /** For each label, a number that the labels of one core role share. */
  private readonly groups: readonly (number | undefined)[];

  constructor(private readonly model: NeuralModel) {
    const labels = ["", ...model.vocabulary.roles.known];
    this.numbers = labels.map((label) => label.split(ROLE_JOINER).flatMap((role) => readRole(role).number ?? []));
    const cores = labels.map(coreNumber);
    this.groups = cores.map((number) => (number === undefined ? undefined : cores.indexOf(number)));
  }

  /** `scores` has a row for each word. With `unique`, no core role is given twice. */
  decode(scores: Float32Array, predicate: number, roleset: string, unique?: boolean): HeadRole[] {
    const { vocabulary, inventory, calibration } = this.model;
    const { size } = vocabulary.roles;
    const defined = inventory.definedRoles(roleset);
    const isRuledOut = (label: number): boolean =>
      this.numbers[label].some((number) => defined?.includes(number) === false);
    const heads: number[] = [];
    for (let word = 0; word * size < scores.length; word++) {
      const mayBear = word !== predicate || vocabulary.ownRoles;
      if (mayBear && (unique || scores[word * size] < -Math.LN2)) heads.push(word);
    }
    const rows = heads.map((head) => {
      const own = row(scores, head, size);
      return unique || isRuledOut(bestClass(own))
        ? own.map((score, label) => (isRuledOut(label) ? IMPOSSIBLE : score))
        : own;
    });
    const labels = unique ? bestUniqueLabels(rows, this.groups) : rows.map((own) => bestClass(own));
    const found: HeadRole[] = [];
    for (const [index, label] of labels.entries()) {
      if (label === 0) continue;
      const confidence = calibrated(Math.exp(rows[index][label]), calibration?.role);
      for (const role of (vocabulary.roles.name(label) as string).split(ROLE_JOINER))
        found.push({ role, head: heads[index], confidence });
    }
    return found;
  }
}
