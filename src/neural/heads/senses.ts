/** The sense scorer of the factorized model: Lyu et al. (2019), eq. 11 to 13. */
import type { HeadFrame } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { mlp } from "../../layers/linear.js";
import { IMPOSSIBLE } from "../../layers/loss.js";
import type { Scope } from "../../layers/scope.js";
import { type Candidate, Evidence, type Inventory } from "../../lexicon/inventory.js";
import { wordClass } from "../../lexicon/word-class.js";
import { bestClass } from "../../structures/best-class.js";
import { softmax } from "../../tensor/activations.js";
import { add, addAll, gather, matmul } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { flatten, reshape, sum, unsqueeze } from "../../tensor/shaping.js";
import { input, type Tensor, width } from "../../tensor/tensor.js";
import { idGrid, longest, type Predicate } from "../batches.js";
import { calibrated } from "../confidence.js";
import type { NeuralModel } from "../model.js";
import type { FrameHead } from "./head.js";

/** Evidence of its own for a lemma's most frequent roleset. */
const COMMONEST = 4;
const DESCRIBED_ROLES = ["0", "1", "2", "3", "4"];
const TRAITS = 2 * DESCRIBED_ROLES.length + 2;
export const SENSE_TABLES = ["senses", "evidence", "traits"] as const;

const rolesetsAt = ({ inventory }: NeuralModel, words: readonly Word[], predicate: number): string[] =>
  inventory.candidates(words, predicate).map(({ roleset }) => roleset);

export const senses: FrameHead = {
  name: "senses",
  rows: "predicates",
  margin: true,
  weight: () => 1,
  labels: rolesetsAt,
  targets: (model, words, { predicate, roleset }) => [rolesetsAt(model, words, predicate).indexOf(roleset)],
};

/** What the frame file says of a roleset: its number, its set of roles, and each role's function and name. */
export function traitsOf(inventory: Inventory, roleset: string): string[] {
  const roles = inventory.roles(roleset) ?? [];
  const described = DESCRIBED_ROLES.flatMap((number) => {
    const role = roles.find((defined) => defined.number === number);
    return [`${number}/${role?.function ?? "-"}`, `${number}=${role?.word ?? "-"}`];
  });
  return [roleset.slice(roleset.lastIndexOf(".")), roles.map(({ number }) => number).join(""), ...described];
}

/** Gives the inputs that describe the candidates of a batch's predicates. */
export function senseInputs({ vocabulary, inventory }: NeuralModel): (predicates: readonly Predicate[]) => Batch {
  const traitIds = new Map<string, number[]>();
  const kindOf = ({ evidence }: Candidate, rank: number): number =>
    rank === 0 && evidence === Evidence.training ? COMMONEST : evidence;
  return (predicates) => {
    const lists = predicates.map(({ candidates }) => candidates);
    const M = longest(lists);
    // Each distinct roleset is described once. Padding takes the first.
    const distinct = new Map<string, number>([["", 0]]);
    const described = idGrid(
      lists,
      M,
      ({ roleset }) => distinct.get(roleset) ?? distinct.set(roleset, distinct.size).size - 1,
    );
    const traits = new Int32Array(distinct.size * TRAITS);
    const known = vocabulary.traits;
    for (const [roleset, place] of known ? distinct : []) {
      const ids = traitIds.get(roleset) ?? traitsOf(inventory, roleset).map((trait) => known?.id(trait) ?? 0);
      traitIds.set(roleset, ids);
      traits.set(ids, place * TRAITS);
    }
    const values = {
      senses: idGrid(lists, M, ({ roleset }) => vocabulary.senses.id(roleset)),
      evidence: idGrid(lists, M, kindOf),
      sensePadding: new Float32Array(idGrid(lists, M, () => 0, IMPOSSIBLE)),
      described,
      traits,
    };
    return { sizes: { M, S: distinct.size }, values };
  };
}

/** Π [Q, M, d_π]: a candidate's own embedding, one for how the inventory knows it, and those of its traits. */
export function senseEmbeddings(scope: Scope, { recipe, vocabulary }: NeuralModel): Tensor {
  const size = recipe.scorer.sense;
  const parts = [
    scope.embedding("senses", [vocabulary.senses.size, size], "senses", ["Q", "M"], 0.05),
    scope.embedding("evidence", [COMMONEST + 1, size], "evidence", ["Q", "M"], 0.05),
  ];
  if (!vocabulary.traits) return addAll(parts);
  const traits = scope.embedding("traits", [vocabulary.traits.size, size], "traits", ["S", TRAITS], 0.03);
  return addAll([...parts, gather(reshape(sum(traits, [1]), ["S", size]), input("described", ["Q", "M"], "int32"))]);
}

/** Π · query, for a query [d_π] of each predicate. */
export function senseScores(embeddings: Tensor, query: Tensor): Tensor {
  return reshape(matmul(embeddings, unsqueeze(query, 2)), embeddings.shape.slice(0, 2));
}

/** Πᵀ · softmax(logits): the embedding of each predicate's sense, as far as it is known. */
export function expectedSense(embeddings: Tensor, logits: Tensor): Tensor {
  return reshape(matmul(unsqueeze(softmax(logits), 1), embeddings), [embeddings.shape[0], width(embeddings)]);
}

/** I^π [Q, M], whose softmax is P⁰. */
export function senseLogits(scope: Scope, { recipe }: NeuralModel, h: Tensor, embeddings: Tensor): Tensor {
  const predicates = gather(flatten(h), input("sensePosition", ["Q"], "int32"));
  const query = mlp(scope.at("sense"), predicates, recipe.scorer.sense, recipe.dropout); // eq. 11
  return add(senseScores(embeddings, query), input("sensePadding", ["Q", "M"])); // eq. 12
}

/** Of the log-probabilities of a lemma that the corpus lacks: how far they count, and what its first sense gains. */
const UNTRAINED = { trust: 0.3, first: 0.8 };

/**
 * The frame files exemplify every sense alike, so a model overrates the later senses of a lemma that it knows only from
 * them. The first is the commonest.
 */
function withFirstSensePrior(candidates: readonly Candidate[], scores: Float32Array): Float32Array {
  if (candidates.length < 2 || candidates.some(({ evidence }) => evidence !== Evidence.alias)) return scores;
  const names = candidates.map(({ roleset }) => roleset);
  const [first] = names.toSorted();
  const stem = /^.+\.(?=\d+$)/.exec(first)?.[0];
  if (!stem || names.some((name) => !name.startsWith(stem))) return scores;
  const weighed = Float32Array.from(
    names,
    (name, at) => UNTRAINED.trust * scores[at] + (name === first ? UNTRAINED.first : 0),
  );
  const total = Math.log(weighed.reduce((sum, score) => sum + Math.exp(score), 0));
  return weighed.map((score) => score - total);
}

/** From log-probabilities. A word without candidates gets a roleset named after its lemma. */
export function decodeSense(
  { inventory, calibration = {} }: NeuralModel,
  word: Word,
  candidates: readonly Candidate[],
  scores: Float32Array,
): Required<Pick<HeadFrame, "roleset" | "confidence">> & Pick<HeadFrame, "unknown"> {
  if (candidates.length === 0) {
    // A model of version 1 has no figure for verbs, whose guess is right far more often than that of other words.
    const confidence = (wordClass(word) === "v" ? calibration.unknownVerb : calibration.unknown) ?? 0.5;
    return { roleset: inventory.fallback(word), confidence, unknown: true };
  }
  const weighed = withFirstSensePrior(candidates, scores);
  const best = bestClass(weighed);
  return { roleset: candidates[best].roleset, confidence: calibrated(Math.exp(weighed[best]), calibration.sense) };
}
