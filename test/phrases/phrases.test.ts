import fc from "fast-check";
import { expect, test } from "vitest";
import { searchPhrases } from "../../src/phrases/boundary-search.js";
import { PhraseFinder } from "../../src/phrases/phrases.js";
import { expectSound, parsed } from "../pipeline/fakes.js";

function argumentsOf(sentence, predicate, roles, more = {}) {
  const { text, sentences } = parsed(sentence);
  const heads = roles.map(([head, role]) => ({ head, role }));
  return new PhraseFinder(text, sentences[0].tokens).argumentsOf({ predicate, arguments: heads, ...more });
}

test.each([
  ["a subtree", "Bo/N/1/nsubj sat/V/-/root on/P/4/case a/D/4/det log/N/1/obl ./PUNCT/1/punct", 1, [4], ["on a log"]],
  [
    "a copula's clause",
    "But/C/4/cc tea/N/4/nsubj is/V/4/cop very/R/4/advmod hot/J/-/root ./PUNCT/4/punct",
    2,
    [1, 4],
    ["tea", "very hot"],
  ],
  [
    "a relative clause",
    "in/P/2/case the/D/2/det hut/N/-/root we/N/4/nsubj built/V/2/acl:relcl",
    4,
    [2, 3],
    ["the hut", "we"],
  ],
  ["outer commas", "Bo/N/4/nsubj ,/PUNCT/2/punct sadly/R/4/advmod ,/PUNCT/2/punct left/V/-/root", 4, [2], ["sadly"]],
  ["a closing bracket", "see/V/-/root Bo/N/0/obj (/PUNCT/3/punct 7/N/1/appos )/PUNCT/3/punct", 0, [1], ["Bo ( 7 )"]],
  ["quotes around it", "say/V/-/root “/PUNCT/2/punct no/N/0/obj ”/PUNCT/2/punct", 0, [2], ["“ no ”"]],
  ["a possessive", "Bo/N/2/nmod:poss 's/P/0/case choice/N/-/root", 2, [0], ["Bo 's"]],
])("the tree's phrase minds %s", (_, sentence, predicate, heads, expected) => {
  const roles = heads.map((head, at) => [head, `ARG${at}`]);
  expect(argumentsOf(sentence, predicate, roles).map(({ text }) => text)).toEqual(expected);
});

test("neighbouring heads are one phrase when their role is numbered", () => {
  const sentence = "help/V/-/root the/D/2/det cook/N/0/obj stir/V/0/xcomp";
  const twice = (role) =>
    argumentsOf(
      sentence,
      0,
      [2, 3].map((head) => [head, role]),
    );
  expect(twice("ARG1")).toMatchObject([{ head: 2, otherHeads: [3], text: "the cook stir" }]);
  expect(twice("ARGM-TMP").map(({ text }) => text)).toEqual(["the cook", "stir"]);
});

test("two roles on one word share its phrase, and a role on the predicate has none", () => {
  const found = argumentsOf("the/D/1/det boat/N/2/compound owner/N/-/root", 2, [
    [1, "A1"],
    [1, "A2"],
    [2, "A0"],
  ]);
  expect(found.map(({ role, text }) => [role, text])).toEqual([
    ["A1", "the boat"],
    ["A2", "the boat"],
    ["A0", undefined],
  ]);
});

test("a sure boundary scorer overrules the tree, in a window too", () => {
  const sentence = "x/N/1/dep saw/V/-/root the/D/1/dep red/J/1/dep kite/N/1/obj";
  const boundaries = Float32Array.from([0, 1, 2, 2].flatMap((tag) => [0, 1, 2].map((own) => (own === tag ? 0 : -9))));
  expect(argumentsOf(sentence, 1, [[4, "ARG1"]], { boundaries, boundariesFrom: 1 })[0].text).toBe("the red kite");
});

/** For each word: its head in a tree that may be broken, its role if any, and three boundary scores. */
const words = fc.array(
  fc.record({
    head: fc.nat(),
    role: fc.constantFrom("", "", "ARG0", "ARG1"),
    scores: fc.array(fc.integer({ min: -40, max: 0 }), { minLength: 3, maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 8 },
);

test("phrases are sound whatever the tree and the scores", () => {
  fc.assert(
    fc.property(words, fc.nat(), fc.boolean(), (drawn, place, scored) => {
      const predicate = place % drawn.length;
      const headOf = ({ head }) => (head % (drawn.length + 1) === drawn.length ? "-" : head % (drawn.length + 1));
      const sentence = drawn
        .map((word, at) => `${'w"(,'[word.head % 4]}/${at % 3 ? "X" : "PUNCT"}/${headOf(word)}/dep`)
        .join(" ");
      const roles = drawn.map(({ role }, at) => [at, role]).filter(([at, role]) => role && at !== predicate);
      const boundaries = scored ? Float32Array.from(drawn.flatMap(({ scores }) => scores)) : undefined;
      const found = argumentsOf(sentence, predicate, roles, { boundaries });
      expectSound(parsed(sentence, [{ predicate, arguments: found }]));
      expect(found.flatMap(({ role, head, otherHeads = [] }) => [head, ...otherHeads].map((at) => [at, role]))).toEqual(
        roles,
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("the search finds the best phrasing that enumeration does", () => {
  const BONUS = 3;
  fc.assert(
    fc.property(words, fc.nat(), (drawn, place) => {
      const predicate = place % drawn.length;
      const heads = [...drawn.keys()].filter((at) => drawn[at].role && at !== predicate);
      const mayJoin = heads.map((head, at) => at > 0 && drawn[head].role === drawn[heads[at - 1]].role);
      const tree = { ranges: heads.map((head) => [head, head]), joinsPrevious: heads.map(() => false) };
      // Tags are 0 outside, 1 begin, 2 inside. An illegal tagging scores minus infinity.
      const scoreOf = (tags) => {
        const spans = [];
        for (const [at, tag] of tags.entries()) {
          if (tag === 2 && !tags[at - 1]) return -Infinity;
          if (tag === 1) spans.push([]);
          if (tag) spans.at(-1).push(at);
        }
        const held = spans.map((span) => span.filter((at) => heads.includes(at)));
        const legal = held.every((own) => own.length > 0 && own.slice(1).every((at) => mayJoin[heads.indexOf(at)]));
        if (!legal || tags[predicate] || heads.some((at) => !tags[at])) return -Infinity;
        const agreements = spans.flatMap((span) => [span[0], span.at(-1)]).filter((at) => heads.includes(at)).length;
        return tags.reduce((sum, tag, at) => sum + drawn[at].scores[tag], BONUS * agreements);
      };
      let best = -Infinity;
      for (let code = 0; code < 3 ** drawn.length; code++) {
        best = Math.max(best, scoreOf(drawn.map((_, at) => Math.floor(code / 3 ** at) % 3)));
      }
      const logProbabilities = Float32Array.from(drawn.flatMap(({ scores }) => scores));
      const { ranges, joinsPrevious } = searchPhrases(
        { logProbabilities, from: 0 },
        predicate,
        heads,
        mayJoin,
        tree,
        BONUS,
      );
      const tags = drawn.map(() => 0);
      for (const [at, [first, last]] of ranges.entries()) {
        tags.fill(2, joinsPrevious[at] ? heads[at - 1] + 1 : first, last + 1);
        if (!joinsPrevious[at]) tags[first] = 1;
      }
      expect(scoreOf(tags)).toBe(best);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("words on a cycle stand alone", () => {
  const sentence = "a/D/1/det b/N/2/obj c/N/1/obj d/N/4/obj e/N/3/obj runs/V/-/root";
  expect(argumentsOf(sentence, 5, [[2, "ARG0"]])).toMatchObject([{ text: "c" }]);
});

test("a phrase stops at a word of another subtree, and at another head", () => {
  const crossing = "saw/V/-/root men/N/0/obj tall/J/1/amod today/N/0/obl enough/R/2/advmod";
  expect(argumentsOf(crossing, 0, [[1, "ARG1"]])).toMatchObject([{ text: "men tall" }]);
  const nested = "saw/V/-/root men/N/0/obj of/P/3/case note/N/1/nmod there/R/3/advmod";
  const found = argumentsOf(nested, 0, [
    [1, "ARG1"],
    [4, "ARGM-LOC"],
  ]);
  expect(found.map(({ text }) => text)).toEqual(["men of note", "there"]);
});
