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

async function framesUnder(words, predicates, syntax = []) {
  const { text, tokens } = joinWords(words);
  const frames = predicates.map((predicate) => ({ predicate, roleset: "", arguments: [] }));
  const { sentences } = await labeler.label({
    text,
    sentences: [{ tokens: tokens.map((token, at) => ({ ...token, ...syntax[at] })), frames }],
  });
  return sentences[0].frames;
}

test("a given tree weighs on which words are arguments", async () => {
  async function chanceOfDay(...attachment) {
    const arcs = [[1, "nsubj"], [null, "root"], [3, "det"], [1, "obj"], [5, "case"], attachment];
    const tree = arcs.map(([head, relation]) => ({ head, relation }));
    const [frame] = await framesUnder("She watched the match on Sunday".split(" "), [1], tree);
    return frame.arguments.find(({ head }) => head === 5)?.confidence ?? 0;
  }
  expect(await chanceOfDay(1, "obl")).toBeGreaterThan((await chanceOfDay(3, "nmod")) + 0.1);
});

test("a sentence of 500 predicates goes to the runtime a few at a time", async () => {
  const words = Array(500).fill("run");
  expect(await framesUnder(words, [...words.keys()])).toHaveLength(500);
  expect(mostPairs).toBeGreaterThan(2000);
  expect(mostPairs).toBeLessThan(3100);
});

test("a verb that no frame file has is marked, with a fair confidence", async () => {
  const [frame] = (await labeler.label("She glorped the cushions.")).sentences[0].frames;
  expect(frame).toMatchObject({ roleset: "glorp.01", unknown: true });
  expect(frame.confidence).toBeGreaterThan(0.4);
  expect(frame.confidence).toBeLessThan(0.9);
});

test.each([
  ["She failed to pay.", "pay.01", false],
  ["Rain kept them from playing.", "play.01", false],
  ["The storm hindered them from sailing.", "sail.01", false],
  ["She managed to pay.", "pay.01", true],
])("in %s, whether %s happened is %s", async (text, roleset, happened) => {
  const { frames } = (await labeler.label(text)).sentences[0];
  expect(Math.abs(frames.find((frame) => frame.roleset === roleset).happened - Number(happened))).toBeLessThan(0.3);
});
