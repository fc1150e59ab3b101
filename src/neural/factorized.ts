/** The factorized model of Lyu et al. (2019), section 3.2. Axes as in batches.ts. */

import { biaffine } from "../layers/biaffine.js";
import { mlp } from "../layers/linear.js";
import type { Scope } from "../layers/scope.js";
import { add, gather, matmul } from "../tensor/arithmetic.js";
import { concat, flatten, reshape, unsqueeze } from "../tensor/shaping.js";
import { input, type Tensor } from "../tensor/tensor.js";
import { EVIDENCE_KINDS } from "./batches.js";
import type { NeuralModel } from "./model.js";

export interface FrameLogits {
  /** [P, T, r], the null role first. */
  readonly roles: Tensor;
  /** [P, M] */
  readonly senses: Tensor;
}

/** From [B, T, ...] to each predicate's own sentence [P, T, ...]. */
export const bySite = (x: Tensor): Tensor => gather(x, input("sentence", ["P"], "int32"));
/** From [B, T, D] to each predicate's own word [P, D]. */
export const atPredicate = (x: Tensor): Tensor => gather(flatten(x), input("position", ["P"], "int32"));

export const SENSE_TABLES = ["senses", "evidence"] as const;

/** Π [P, M, d_π]: a candidate's own embedding, plus one for how the inventory knows it. */
export function senseEmbeddings(scope: Scope, { recipe, vocabulary }: NeuralModel): Tensor {
  const [own, kind] = SENSE_TABLES.map((name) =>
    scope.embedding(
      name,
      [name === "senses" ? vocabulary.senses.size : EVIDENCE_KINDS, recipe.scorer.sense],
      name,
      ["P", "M"],
      0.05,
    ),
  );
  return add(own, kind);
}

/** Π · query, for queries [P, d_π]. */
export function senseScores(embeddings: Tensor, query: Tensor): Tensor {
  return reshape(matmul(embeddings, unsqueeze(query, 2)), ["P", "M"]);
}

/** I^α and I^π from h. Their softmaxes are R⁰ and P⁰ (eq. 10 and 13). */
export function factorized(scope: Scope, model: NeuralModel, h: Tensor): FrameLogits {
  const { scorer, dropout } = model.recipe;
  const predicate = atPredicate(h);
  const score = (part: Scope, size: number, classes: number): Tensor => {
    const argumentSide = mlp(part.at("argument"), h, size, dropout); // eq. 3 and 4
    const predicateSide = mlp(part.at("predicate"), predicate, size, dropout); // eq. 5 and 6
    return biaffine(part.at("biaffine"), predicateSide, bySite(argumentSide), classes); // eq. 7 and 8
  };
  const query = mlp(scope.at("sense"), predicate, scorer.sense, dropout); // eq. 11
  return {
    roles: concat([
      score(scope.at("null"), scorer.null, 1),
      score(scope.at("role"), scorer.role, model.vocabulary.roles.size - 1),
    ]), // eq. 9
    senses: add(senseScores(senseEmbeddings(scope, model), query), input("sensePadding", ["P", "M"])), // eq. 12
  };
}
