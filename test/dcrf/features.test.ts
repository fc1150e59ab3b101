import { describe, expect, test } from "vitest";
import { Encoder } from "../../src/dcrf/encoder.js";
import { learnSelection, measureSelection, selectWords } from "../../src/dcrf/selection.js";
import { Tree } from "../../src/dcrf/tree.js";
import { parsed, toyCorpus } from "./helpers.js";

const corpus = toyCorpus(70).map(({ words, frames }) => ({ tree: new Tree(words), frames }));

/** The value of each template on one word. */
function featuresOf(features, line, predicate, word) {
  const frameFiles = [{ id: "mend.01", description: "", aliases: [], roles: { 0: "", 1: "" } }];
  const encoder = Encoder.learn(corpus, frameFiles, { features, selection: "none", leafShare: 0 });
  const { templates } = encoder.settings;
  const tree = new Tree(parsed(line));
  const found = [];
  encoder.observe(tree, encoder.describeWords(tree), [{ predicate, roleset: "mend.01" }], (template, value) =>
    found.push([templates[template].join(" "), value]),
  );
  return Object.fromEntries(found.slice(word * templates.length, (word + 1) * templates.length));
}

describe("features", () => {
  test("the paper's are those of its section 3.1", () => {
    const line = "Mira/NNP/2/nsubj hopes/VBZ/0/root to/TO/4/mark mend/VB/2/xcomp it/PRP/4/obj";
    expect(featuresOf("paper", line, 3, 0)).toEqual({
      "predicate.word": "mend",
      "predicate.lemma": "mend",
      "argument.word": "mira",
      "argument.tag": "NNP",
      "argument.lemma": "mira",
      "argument.previous": "-",
      "argument.next": "hopes",
      "argument.previousTag": "-",
      "argument.nextTag": "VBZ",
      side: "before",
      "argument.relation": "nsubj",
      path: "nsubj^/xcomp",
    });
  });

  test("the rich ones add voice, subcategorisation, distances, temporal words, preposition and roleset", () => {
    const line = "It/PRP/3/nsubj:pass was/VBD/3/aux:pass mended/VBN/0/root by/IN/5/case tonight/NN/3/obl";
    expect(featuresOf("rich", line, 2, 4)).toMatchObject({
      "path predicate.voice side": "obl^ passive after",
      "path predicate.subcategorisation predicate.pos": "obl^ nsubj:pass V",
      "path distance": "obl^ 2",
      "argument.temporal argument.preposition argument.relation": "temporal by obl",
      "roleset pathLength": "mend.01 1^/0",
      "roleNumbers path predicate.voice": "01 obl^ passive",
    });
  });

  test("a path between two roots passes through both", () => {
    expect(featuresOf("paper", "a/N/0/root b/N/1/obj c/V/0/other", 2, 1).path).toBe("obj^root^/other");
  });

  test.each(["a/N/2/x b/N/1/x", "a/N/1/x", "a/N/0/root b/N/9/x"])("%s is no tree", (line) => {
    expect(() => new Tree(parsed(line))).toThrow(/cycle or out of the sentence/);
  });
});

describe("relation selection", () => {
  const tree = new Tree(
    parsed(
      "grandparent/N/0/root aunt/N/1/x parent/N/1/x predicate/V/3/x child/N/4/x grandchild/N/5/x great/N/6/det " +
        "sibling/N/3/x niece/N/8/x grandniece/N/9/x great/N/10/x leaf/D/4/det inner/D/4/det below/N/13/x",
    ),
  );
  const kept = (selection) => selectWords(selection, tree, 3).map((word) => tree.words[word].text);
  const family = "parent predicate child grandchild sibling niece grandniece leaf inner below".split(" ");

  test("keeps every word, the paper's family, or the family less some leaves", () => {
    expect(kept({ family: false, prunedLeaves: [] })).toHaveLength(14);
    expect(kept({ family: true, prunedLeaves: [] })).toEqual(family);
    expect(kept({ family: true, prunedLeaves: ["det"] })).toEqual(family.filter((text) => text !== "leaf"));
  });

  test("never prunes the predicate", () => {
    expect(selectWords({ family: true, prunedLeaves: ["det"] }, tree, 11)).toContain(11);
  });

  test("learns which leaves bear no role", () => {
    const { prunedLeaves } = learnSelection(corpus, { selection: "pruned", leafShare: 0 });
    expect(prunedLeaves).toEqual(["aux:pass", "case", "det", "mark", "punct"]);
  });

  test("counts a dropped argument as missed", () => {
    const frames = [{ predicate: 3, roleset: "", arguments: [1, 4].map((head) => ({ role: "A0", head })) }];
    const counts = measureSelection({ family: true, prunedLeaves: [] }, [{ tree, frames }]);
    expect(counts).toEqual({ words: 14, kept: 10, arguments: 2, missed: 1 });
  });
});
