/** The dependency parser. In a tree [B, T, T], row i weighs word i's heads; the root heads itself. */
import type { Word } from "../../document/document.js";
import { linear, mlp } from "../../layers/linear.js";
import { IMPOSSIBLE } from "../../layers/loss.js";
import type { Scope } from "../../layers/scope.js";
import { bestClass } from "../../structures/best-class.js";
import { maximumSpanningTree } from "../../structures/spanning-tree.js";
import { add, matmul, multiply, subtract } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { concat, oneHot, reshape, unsqueeze } from "../../tensor/shaping.js";
import { input, operation, type Tensor } from "../../tensor/tensor.js";
import { idGrid, type Sentences, sentenceExtent, WORDS } from "../batches.js";
import type { NeuralModel } from "../model.js";
import { UNKNOWN } from "../targets.js";
import { QUIET, type WordHead } from "./head.js";

const DISTANCE_STEPS = [1, 2, 3, 4, 5, 7, 10, 16];
export const DISTANCES = 2 * DISTANCE_STEPS.length + 1;

const headOf = ({ head }: Word, index: number): number => (head === null ? index : (head ?? UNKNOWN));

export const arcs: WordHead = {
  name: "arcs",
  rows: "words",
  weight: ({ syntax }) => syntax.weight,
  targets: (_, { words }) => words.map(headOf),
};

export const relations: WordHead = {
  name: "relations",
  rows: "words",
  weight: ({ syntax }) => syntax.weight,
  labels: ({ vocabulary }) => vocabulary.relations,
  targets: ({ vocabulary }, { words }) => words.map(({ relation }) => vocabulary.relations.id(relation) || UNKNOWN),
};

/** The signed distance of each pair of words, in steps, and the heads and relations that are known. */
export function treeInputs({ vocabulary }: NeuralModel, sentences: Sentences, T: number): Partial<Batch> {
  const distances = new Int32Array(T * T).fill(DISTANCE_STEPS.length);
  for (let distance = 1, step = 0; distance < T; distance++) {
    if (distance === DISTANCE_STEPS[step]) step++;
    for (let word = 0; word + distance < T; word++) {
      distances[word * T + word + distance] += step;
      distances[(word + distance) * T + word] -= step;
    }
  }
  const knownHeads = idGrid(sentences, T, headOf, UNKNOWN);
  const knownRelations = idGrid(sentences, T, ({ relation }) => vocabulary.relations.id(relation) || UNKNOWN, UNKNOWN);
  return { values: { distances, knownHeads, knownRelations } };
}

export const distanceInput = (): Tensor => input("distances", ["T", "T"], "int32");

/** The heads that the input gives, as a tree; a word without one has a row of zeros. */
export const knownTree = (): Tensor => oneHot(input("knownHeads", WORDS, "int32"), "T");

export const knownRelations = ({ vocabulary }: NeuralModel): Tensor =>
  oneHot(input("knownRelations", WORDS, "int32"), vocabulary.relations.size);

/** Biaffine head logits [B, T, T] (Dozat and Manning, 2017), with a bias for each distance. */
export function arcLogits(root: Scope, { recipe }: NeuralModel, h: Tensor): Tensor {
  const [scope, size] = [root.at("arcs"), recipe.syntax.arc];
  const [dependents, heads] = ["dependent", "head"].map((side) => mlp(scope.at(side), h, size, recipe.dropout));
  const scores = matmul(linear(scope.at("bilinear"), dependents, size, { deviation: 0 }), heads, { right: true });
  const nearness = linear(scope.at("distance"), oneHot(distanceInput(), DISTANCES), 1, { deviation: 0, bias: false });
  const padding = multiply(subtract(1, sentenceExtent().mask), IMPOSSIBLE);
  return add(add(scores, reshape(nearness, ["T", "T"])), unsqueeze(padding, 1));
}

/** Gives the relation logits [B, T, relations] under any tree. */
export function relationScorer(root: Scope, { recipe, vocabulary }: NeuralModel, h: Tensor): (tree: Tensor) => Tensor {
  const [scope, size] = [root.at("relations"), recipe.syntax.relation];
  const [dependents, heads] = ["dependent", "head"].map((side) => mlp(scope.at(side), h, size, recipe.dropout));
  return (tree) => {
    const own = matmul(tree, heads);
    const features = concat([dependents, own, multiply(dependents, own)]);
    return linear(scope.at("output"), features, vocabulary.relations.size, QUIET);
  };
}

/** Each word's best and second best head, as two trees. A word that cannot have the one nearly always gets the other. */
export function bestHeads(logits: Tensor): [Tensor, Tensor] {
  const best = operation("Hardmax", [logits], logits.shape);
  return [best, operation("Hardmax", [add(logits, multiply(best, IMPOSSIBLE))], logits.shape)];
}

/** The heads of a sentence whose logits start at `logits[0]`, in rows of `T`. */
export function decodeTree(
  { vocabulary }: NeuralModel,
  words: readonly Word[],
  logits: Float32Array,
  T: number,
): Word["head"][] {
  if (vocabulary.relations.size === 1 || words.every(({ head }) => head !== undefined))
    return words.map(({ head }) => head);
  return maximumSpanningTree(words.length, (word, head) => logits[word * T + head]);
}

/** The root's relation is the one that the corpus gives roots, and no other word has it. */
export function decodeRelation({ vocabulary }: NeuralModel, logits: Float32Array, isRoot: boolean): string | undefined {
  const { relations: labels, rootRelation } = vocabulary;
  const root = labels.id(rootRelation);
  if (root > 0 && isRoot) return rootRelation;
  const best = bestClass(logits, 1);
  return labels.name(best === root ? bestClass(logits.with(root, IMPOSSIBLE), 1) : best);
}
