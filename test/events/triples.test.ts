import { expect, test } from "vitest";
import { triples } from "../../src/events/index.js";
import { recordLines, TRIPLE_COLUMNS, tripleCells } from "../../src/events/lines.js";
import { changed, judged, SAMPLES, withHeadsOnly, withoutTree } from "./documents.js";

const TENANT = "The tenant did not pay the rent to Bo Lind in May.";

const inBrief = (document) =>
  triples(document).map(({ subject, relation, object, extras }) =>
    [subject, relation, object, ...extras].filter(Boolean).join(" | "),
  );

test("a triple is in the text's own words", () => {
  expect(triples(judged(TENANT, { "pay.01": 0.03 }), 7)).toStrictEqual([
    {
      ...{ document: 7, sentence: 0, subject: "The tenant", relation: "did not pay", object: "the rent" },
      ...{ extras: ["to Bo Lind", "in May"], status: "denied", happened: 0.03, confidence: expect.any(Number) },
      offsets: { subject: { start: 0, end: 10 }, relation: { start: 11, end: 22 }, object: { start: 23, end: 31 } },
    },
  ]);
});

test.each([
  ["The judge made a decision on the appeal.", "The judge | made a decision on | the appeal"],
  ["The judge did not make a decision.", "The judge | did not make | a decision"],
  ["The soup is not hot.", "The soup | is not | hot"],
  ["He is no longer angry.", "He | is no longer | angry"],
  ["It is hard to find good tea.", "to find good tea | is | hard"],
  ["The soup seems hot.", "The soup | seems | hot"],
  ["She gave the job up.", "She | gave up | the job"],
  ["She failed to pay.", "She | failed to pay"],
  ["She wants to sell the loom.", "She | wants to sell | the loom"],
  ["They have to pay.", "They | have to pay"],
  ["He did not pay or call.", "He | did not pay", "He | did not call"],
  ["He did not pay, nor did he call.", "He | did not pay", "he | did not call"],
  ["The car was found and sold in May.", "The car | was found in | May", "The car | was sold in | May"],
  ["Ann and Bo sold tea and cake.", "Ann | sold | tea", "Ann | sold | cake", "Bo | sold | tea", "Bo | sold | cake"],
  ["Ann or Bo paid the rent.", "Ann or Bo | paid | the rent"],
  ["Neither Ann nor Bo paid.", "Neither Ann nor Bo | paid"],
  ["Ann and Bo met.", "Ann and Bo | met"],
  ["The firm, whose founder died, closed.", "founder of The firm | died", "The firm | closed"],
  ["Her lawyer, Ada Lind, resigned.", "Ada Lind | resigned", "Ada Lind | is | Her lawyer"],
  ["Leeds is a city founded in 1207.", "Leeds | is | a city founded in 1207", "Leeds | was founded in | 1207"],
  ["Ann's sale of the loom surprised Bo.", "Ann's sale of the loom | surprised | Bo", "Ann | sale of | the loom"],
  ["The author Bill Lind lives in Tampa, Florida.", ...["Bill Lind | lives in | Tampa", "Bill Lind | is | The author"]],
  [
    "Metals such as tin and lead melt easily.",
    ...["Metals such as tin and lead | melt | easily", "tin | is among | Metals", "lead | is among | Metals"],
  ],
  [
    "Prime Minister Ada Lind, a former judge, opened the New York Stock Exchange.",
    "Prime Minister Ada Lind | opened | the New York Stock Exchange",
    "Prime Minister Ada Lind | is | a former judge",
  ],
])("the triples of: %s", (text, ...expected) => {
  expect(inBrief(SAMPLES.get(text))).toEqual(expected);
});

test("a chain of verbs has the happened of its last", () => {
  expect(triples(judged("She failed to pay.", { "fail.01": 0.95, "pay.01": 0.1 }))).toMatchObject([{ happened: 0.1 }]);
});

test("confidence falls with the model's, and in a clause that is only supposed", () => {
  const doubtful = changed(SAMPLES.get(TENANT), { argument: (argument) => ({ ...argument, confidence: 0.5 }) });
  expect(triples(doubtful)[0].confidence).toBeLessThan(triples(SAMPLES.get(TENANT))[0].confidence);
  const [condition, main] = triples(SAMPLES.get("If it rains, we will cancel the match."), { all: true });
  expect(condition.confidence).toBeLessThan(main.confidence);
});

test.each([withoutTree, withHeadsOnly])("a plain clause gives the same triple %o", (strip) => {
  expect(inBrief(strip(SAMPLES.get(TENANT)))).toEqual(inBrief(SAMPLES.get(TENANT)));
});

test("triples are written as JSON lines and as cells", () => {
  const document = { ...SAMPLES.get(TENANT), id: { page: 2 }, file: "lease.md" };
  const [triple] = triples(document);
  expect(recordLines([triple, triple], { document })).toBe(`${JSON.stringify(triple)}\n`.repeat(2));
  const row = Object.fromEntries(tripleCells(triple).map((cell, at) => [TRIPLE_COLUMNS[at], cell]));
  const { offsets, ...fields } = triple;
  expect(row).toEqual({ ...fields, document: '{"page":2}', extras: "to Bo Lind; in May" });
});
