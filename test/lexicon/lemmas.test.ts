import fc from "fast-check";
import { expect, test } from "vitest";
import { Labels } from "../../src/lexicon/labels.js";
import { applyRule, chooseLemma, lemmaRule } from "../../src/lexicon/lemmas.js";

test("a word's own rule gives its lemma back", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abéİßAB'-"), minLength: 1 });
  const property = fc.property(word, word, (text, lemma) => applyRule(lemmaRule({ text, lemma }), text) === lemma);
  fc.assert(property, { seed: 1 });
  expect(applyRule(lemmaRule({ text: "Carried", lemma: "carry" }), "buried")).toBe("bury");
  expect(applyRule(lemmaRule({ text: "Carried", lemma: "carry" }), "bury")).toBeUndefined();
});

test("a rule that gives a known lemma beats a slightly likelier one, and one that cannot apply never wins", () => {
  const rules = new Labels(["Led\t", "Ld\t", "Ling\t"]);
  const logits = Float32Array.of(0, 2, 1, 9);
  expect(chooseLemma("baked", logits, rules, () => false)).toBe("bak");
  expect(chooseLemma("baked", logits, rules, (lemma) => lemma === "bake")).toBe("bake");
});
