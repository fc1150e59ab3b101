import fc from "fast-check";
import { expect, test } from "vitest";
import { Labels } from "../../src/lexicon/labels.js";
import { applyRule, Lemmatizer, lemmaRule } from "../../src/lexicon/lemmas.js";

test("a word's own rule gives its lemma back", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abéİßAB'-"), minLength: 1 });
  const property = fc.property(word, word, (text, lemma) => applyRule(lemmaRule({ text, lemma }), text) === lemma);
  fc.assert(property, { seed: 1 });
  expect(applyRule(lemmaRule({ text: "Carried", lemma: "carry" }), "buried")).toBe("bury");
  expect(applyRule(lemmaRule({ text: "Carried", lemma: "carry" }), "bury")).toBeUndefined();
});

const rules = new Labels(["Led\t", "Ld\t", "Ling\t", "L\t"]);
const irregular = {
  v: [
    ["starred", "star"],
    ["swam", "swim"],
    ["found", "find"],
  ],
};
const lemmaOf = (text, xpos, known, pos = "VERB") =>
  new Lemmatizer(rules, [], irregular, (lemma, kind) => known.includes(`${lemma}/${kind}`)).lemma(
    { text, pos, xpos },
    Float32Array.of(0, 7, 1, 20, 0),
  );

test.each([
  ["the likeliest rule that applies, when no lemma is known", "baked", "VBD", [], "bak"],
  ["a known verb before a likelier invention", "baked", "VBD", ["bake/v"], "bake"],
  ["not a known word of another class", "baked", "VBD", ["bake/n"], "bak"],
  ["not a verb that doubles its last letter", "stared", "VBD", ["star/v", "stare/v"], "stare"],
  ["the dictionary's lemma of an irregular form", "Swam", "VBD", [], "swim"],
  ["the dictionary's for a past", "found", "VBD", ["found/v"], "find"],
  ["the word itself for an infinitive", "found", "VB", ["found/v"], "found"],
])("the lemma is %s", (_, text, xpos, known, lemma) => {
  expect(lemmaOf(text, xpos, known)).toBe(lemma);
});

test("an unknown verb loses the letter that its ending doubled, and a known one keeps its own two", () => {
  const gerunds = new Labels(["Ling\te", "Ling\t", "Lging\t"]);
  const lemmatizer = new Lemmatizer(gerunds, [], {}, (lemma) => lemma === "egg");
  const lemmas = ["vlogging", "egging"].map((text) =>
    lemmatizer.lemma({ text, pos: "VERB", xpos: "VBG" }, Float32Array.of(0, 5, 4, 1)),
  );
  expect(lemmas).toEqual(["vlog", "egg"]);
});
