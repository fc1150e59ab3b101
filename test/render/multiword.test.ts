import { expect, test } from "vitest";
import { splitToken } from "../../src/document/multiword.js";
import { joinWords } from "../../src/document/spacing.js";
import { plainRuns, runWords } from "../../src/render/phrases.js";

test("a picture shows a token of several words as it is written", () => {
  const parts = { al: ["a", "el"], del: ["de", "el"], zum: ["zu", "dem"] };
  const { text, tokens } = joinWords(["al", "vecino", "del", "pueblo", "zum", "zum"]);
  const words = tokens.flatMap((token) => (parts[token.text] ? splitToken(token, parts[token.text]) : token));
  const sentence = { tokens: words, frames: [] };
  const runs = plainRuns(sentence);
  expect(runWords(sentence, runs, runs[0]).join("")).toBe(text);
});
