// What the input gives, and what it asks of memory, with the shipped model.
import { afterAll, expect, test } from "vitest";
import { joinWords } from "../../src/document/spacing.js";
import { load } from "../../src/index.js";
import { engine } from "../tensor/support.js";

/** The most pairs of a predicate and a word that one call of the runtime was given. */
let mostPairs = 0;
const { Tensor, InferenceSession } = engine.runtime;
async function create(bytes, options) {
  const session = await InferenceSession.create(bytes, options);
  return {
    run(feeds) {
      mostPairs = Math.max(mostPairs, (feeds["input/sentence"]?.dims[0] ?? 0) * (feeds["input/mask"]?.dims[1] ?? 0));
      return session.run(feeds);
    },
  };
}
const labeler = await load("en", { runtime: { Tensor, InferenceSession: { create } } });
afterAll(() => labeler.dispose());

async function rolesUnder(words, predicates, syntax = []) {
  const { text, tokens } = joinWords(words);
  const frames = predicates.map((predicate) => ({ predicate, roleset: "", arguments: [] }));
  const { sentences } = await labeler.label({
    text,
    sentences: [{ tokens: tokens.map((token, at) => ({ ...token, ...syntax[at] })), frames }],
  });
  return sentences[0].frames.map((frame) => frame.arguments.map(({ head }) => words[head]));
}

test("a given tree decides which words are arguments", async () => {
  const words = "She painted the shed in the garden".split(" ");
  const tree = (head, relation) =>
    [
      [1, "nsubj"],
      [null, "root"],
      [3, "det"],
      [1, "obj"],
      [6, "case"],
      [6, "det"],
      [head, relation],
    ].map(([head, relation]) => ({ head, relation }));
  expect(await rolesUnder(words, [1], tree(1, "obl"))).toEqual([["She", "shed", "garden"]]);
  expect(await rolesUnder(words, [1], tree(3, "nmod"))).toEqual([["She", "shed"]]);
});

test("a sentence of 500 predicates goes to the runtime a few at a time", async () => {
  const words = Array(500).fill("run");
  expect(await rolesUnder(words, [...words.keys()])).toHaveLength(500);
  expect(mostPairs).toBeGreaterThan(4000);
  expect(mostPairs).toBeLessThan(8200);
});

test("a verb that no frame file has is marked, with a fair confidence", async () => {
  const [frame] = (await labeler.label("She glorped the cushions.")).sentences[0].frames;
  expect(frame).toMatchObject({ roleset: "glorp.01", unknown: true });
  expect(frame.confidence).toBeGreaterThan(0.4);
  expect(frame.confidence).toBeLessThan(0.9);
});
