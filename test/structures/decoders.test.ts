import fc from "fast-check";
import { expect, test } from "vitest";
import { maximumSpanningTree } from "../../src/structures/spanning-tree.js";
import { bestUniqueLabels } from "../../src/structures/unique-labels.js";

/** Every list of `length` numbers below `bound`. */
const allLists = (length, bound) =>
  Array.from({ length: bound ** length }, (_, code) =>
    Array.from({ length }, (_, place) => Math.floor(code / bound ** place) % bound),
  );
const matrix = (rows, columns) =>
  fc.array(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: columns, maxLength: columns }), {
    minLength: rows,
    maxLength: rows,
  });
const totalOf = (scores, choices) => choices.reduce((sum, choice, row) => sum + scores[row][choice], 0);
const bestOf = (scores, lists) => Math.max(...lists.map((choices) => totalOf(scores, choices)));

/** The root is its own head. */
function isTree(heads) {
  const roots = heads.filter((head, word) => head === word);
  return roots.length === 1 && heads.every((_, word) => heads.reduce((node) => heads[node], word) === roots[0]);
}

test.each([1, 2, 3, 4, 5])("the spanning tree of %i words is the best of all trees with one root", (size) => {
  const trees = allLists(size, size).filter(isTree);
  const property = fc.property(matrix(size, size), (scores) => {
    const heads = maximumSpanningTree(size, (word, head) => scores[word][head]).map((head, word) => head ?? word);
    expect(isTree(heads)).toBe(true);
    expect(totalOf(scores, heads)).toBe(bestOf(scores, trees));
  });
  fc.assert(property, { seed: 1 });
});

test("the hard decoder finds the best labelling that repeats no group", () => {
  const groups = [undefined, 0, 0, 1, undefined];
  const isAllowed = (labels) => [0, 1].every((group) => labels.filter((label) => groups[label] === group).length < 2);
  const allowed = allLists(4, groups.length).filter(isAllowed);
  const property = fc.property(matrix(4, groups.length), (scores) => {
    const labels = bestUniqueLabels(
      scores.map((row) => Float32Array.from(row)),
      groups,
    );
    expect(isAllowed(labels)).toBe(true);
    expect(totalOf(scores, labels)).toBe(bestOf(scores, allowed));
  });
  fc.assert(property, { seed: 1 });
});
