import fc from "fast-check";
import { expect, test } from "vitest";
import { cutStretch } from "../../src/text/splitter/index.js";

const tokensOf = (text) =>
  [...text.matchAll(/\w+|,/g)].map(({ 0: word, index }) => ({ text: word, start: index, end: index + word.length }));
const cut = (text) => cutStretch(text, tokensOf(text));

test("a table is cut between its rows, and a list after its commas", () => {
  expect(new Set(cut("row 1, 2 3 4 5\n".repeat(200)).map(([first]) => first.text))).toEqual(new Set(["row"]));
  expect(new Set(cut("red fox cub, ".repeat(200)).map((part) => part.at(-1).text))).toEqual(new Set([","]));
});

test("every token comes back once, in parts of 1 to 100", () => {
  const text = fc.string({ unit: fc.constantFrom("a ", ",", "b\n", "c"), maxLength: 900, size: "max" });
  fc.assert(
    fc.property(text, (stretch) => {
      const parts = cut(stretch);
      expect(parts.flat()).toEqual(tokensOf(stretch));
      expect(parts.filter(({ length }) => length < 1 || length > 100)).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
