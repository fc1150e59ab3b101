import { expect, test } from "vitest";
import { impliedLessons } from "../../src/training/data/implied.js";
import { parsed, toyCorpus } from "../dcrf/helpers.js";

const tagged = (line) => ({
  words: parsed(line).map((word) => ({ ...word, pos: { N: "PROPN", V: "VERB" }[word.pos] ?? word.pos })),
  frames: [],
});
const CORPUS = [
  tagged("Mira/NNP/2/nsubj hopes/VBZ/0/root to/TO/4/mark mend/VB/2/xcomp it/PRP/4/obj"),
  tagged("Tom/NNP/2/nsubj likes/VBZ/0/root hauling/VBG/2/xcomp it/PRP/3/obj"),
];

test("the governing verb and its negation decide whether the event took place", () => {
  const lessons = impliedLessons(CORPUS, 2000);
  const verdicts = (pattern) => [
    ...new Set(
      lessons
        .filter(({ words }) => pattern.test(words.map(({ text }) => text).join(" ")))
        .map(({ happened }) => happened > 0.5),
    ),
  ];
  expect([/(?<!never) forgot to/, /n't forget to/, /(?<!never) managed to/, /never managed to/].map(verdicts)).toEqual([
    [false],
    [true],
    [true],
    [false],
  ]);
  expect(new Set(lessons.map(({ words, alsoPredicate }) => words[alsoPredicate].text))).toEqual(
    new Set(["mend", "hauling"]),
  );
});

test("a corpus without English trees is refused", () => {
  expect(() => impliedLessons(toyCorpus(7), 1)).toThrow(/needs an English corpus/);
});
