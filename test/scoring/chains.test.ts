import fc from "fast-check";
import { expect, test } from "vitest";
import { joinWords } from "../../src/document/spacing.js";
import { renderScores } from "../../src/render/index.js";
import { compare, score } from "../../src/scoring/index.js";
import { sentence } from "./helpers.js";

const LETTERS = "abcdefghi";

/** A document of nine one-letter words. A chain is a string of letters, or a list of `[first, head, last]`. */
function document(chains, { roles = false, length = 9 } = {}) {
  const { text, tokens } = joinWords([...LETTERS]);
  const entities = chains?.map((chain, id) => ({
    id,
    name: "",
    main: 0,
    mentions: [...chain].map((mention) => {
      const [first, head, last] = typeof mention === "string" ? Array(3).fill(LETTERS.indexOf(mention)) : mention;
      return {
        sentence: Math.floor(head / length),
        head: head % length,
        start: 2 * first,
        end: 2 * last + 1,
        kind: "noun",
      };
    }),
  }));
  const sentences = Array.from({ length: 9 / length }, () => ({ tokens: tokens.splice(0, length), frames: [] }));
  return { ...sentence(), annotated: roles, predicatesGiven: roles, document: { text, sentences, entities } };
}

const chainsOf = async (gold, system, options?) => (await score([document(gold)], [document(system)], options)).chains;

// The worked example of Pradhan et al. (2014), "Scoring Coreference Partitions of Predicted Mentions".
const [KEY, RESPONSE] = [
  ["abc", "defg"],
  ["ab", "cd", "fghi"],
];

test("the three measures of a worked example", async () => {
  expect(await chainsOf(KEY, RESPONSE)).toEqual({
    muc: { precision: 40, recall: 40, f1: 40 },
    // Recall is (4/3 + 1/3 + 1/4 + 4/4) / 7, and precision (4/2 + 1/2 + 1/2 + 4/4) / 8.
    bCubed: { precision: 50, recall: 41.67, f1: 45.45 },
    // The best pairs are worth 4/5 and 4/8.
    ceafE: { precision: 43.33, recall: 65, f1: 52 },
    mean: 45.82,
    match: "heads",
    documents: 1,
  });
});

test("entities with one mention do not count", async () => {
  expect((await chainsOf(["ab", "c"], ["ab", "d", "e"])).mean).toBe(100);
  expect((await chainsOf(["ab"], ["a", "b"])).mean).toBe(0);
});

test("mentions match by their heads, or by their ends where phrases are scored", async () => {
  const gold = [
    [
      [0, 1, 2],
      [5, 5, 5],
    ],
  ];
  const shorter = [
    [
      [1, 1, 1],
      [5, 5, 5],
    ],
  ];
  expect((await chainsOf(gold, shorter)).mean).toBe(100);
  expect(
    (
      await chainsOf(gold, [
        [
          [2, 2, 2],
          [5, 5, 5],
        ],
      ])
    ).muc.f1,
  ).toBe(0);
  expect(await chainsOf(gold, shorter, { metric: "spans" })).toMatchObject({ match: "spans", muc: { f1: 0 } });
});

test("CEAF-e takes the best of all pairings", async () => {
  const partition = fc
    .array(fc.nat(3), { minLength: 9, maxLength: 9 })
    .map((owners) =>
      [0, 1, 2, 3].map((id) => [...LETTERS].filter((_, at) => owners[at] === id)).filter((chain) => chain.length > 1),
    );
  const likeness = (a, b) => (2 * a.filter((mention) => b.includes(mention)).length) / (a.length + b.length);
  const best = ([own, ...rest], others) =>
    own
      ? Math.max(
          best(rest, others),
          ...others.map((other, at) => likeness(own, other) + best(rest, others.toSpliced(at, 1))),
        )
      : 0;
  await fc.assert(
    fc.asyncProperty(partition, partition, async (gold, system) => {
      expect((await chainsOf(gold, system)).ceafE.recall).toBeCloseTo((100 * best(gold, system)) / gold.length, 1);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a system may split the sentences in its own way", async () => {
  const { chains } = await score([document(KEY)], [document(RESPONSE, { length: 3 })], { align: "characters" });
  expect(chains.mean).toBe(45.82);
});

test("counts are pooled over documents, whose ids are their own, and one without annotation is left out", async () => {
  const [gold, system] = [
    [KEY, ["ab"], undefined],
    [RESPONSE, ["ab"], ["abc"]],
  ].map((side) => side.map((chains) => document(chains, { roles: true })));
  expect((await score(gold, system)).chains).toMatchObject({ documents: 2, muc: { precision: 50, recall: 50 } });
});

test("chains are scored when both sides have them, and roles where gold has some", async () => {
  const withRoles = (chains) => [document(chains, { roles: true })];
  expect(await score(withRoles(KEY), withRoles(undefined))).not.toHaveProperty("chains");
  expect(await score(withRoles(undefined), withRoles(KEY))).not.toHaveProperty("chains");
  expect(renderScores(await score(withRoles(KEY), withRoles(KEY)))).toMatch(/^Metric conll09.*\nChains by heads/s);
  expect(renderScores(await score([document(KEY)], withRoles(RESPONSE)))).toMatch(/^Chains by heads.*mean +45.82\n$/s);
  await expect(score([document(KEY)], withRoles(undefined))).rejects.toThrow("the system has no entities to score");
  await expect(compare([document(KEY)], withRoles(KEY), withRoles(KEY))).rejects.toThrow(
    "no sentence annotated with roles",
  );
});
