import { expect, test } from "vitest";
import { triples } from "../../src/events/index.js";
import { recordLines, TRIPLE_COLUMNS, tripleCells } from "../../src/events/lines.js";
import { changed, documentOf, judged, SAMPLES, withHeadsOnly, withoutTree } from "./documents.js";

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

test("a chain of verbs has the status and the happened of its last", () => {
  const [{ status, happened }] = triples(judged("She failed to pay.", { "fail.01": 0.95, "pay.01": 0.1 }));
  expect(status).toBe("denied");
  expect(happened).toBeLessThanOrEqual(0.1);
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

test("all adds those that are not true as worded, and a number alone still names the document", () => {
  const document = SAMPLES.get("Ann said that Bo will pay the rent.");
  expect([document, document].flatMap(triples).map(({ document, relation }) => [document, relation])).toEqual([
    [0, "said"],
    [1, "said"],
  ]);
  expect(triples(document, { all: true, number: 3 })[1]).toMatchObject({
    document: 3,
    subject: "Bo",
    relation: "will pay",
    status: "planned",
    source: { text: "Ann" },
  });
});

test("a document in the wrong language gives none", () => {
  const warnings = [{ code: "wrong-language", message: "" }];
  expect(triples({ ...SAMPLES.get(TENANT), warnings }, { all: true })).toEqual([]);
});

/** A sample with an entity for each `[head, name, type]`. */
function withEntities(text, ...named) {
  const document = SAMPLES.get(text);
  const entities = named.map(([head, name, type], id) => {
    const { start, end } = document.sentences[0].tokens[head];
    return { id, name, type, main: 0, mentions: [{ sentence: 0, head, start, end, kind: "name" }] };
  });
  return { ...document, entities };
}

test.each([
  ["Inspector Tom Reed arrested the thief.", [[0, "Tom Reed", "person"]], ["Tom Reed | is | Inspector"]],
  ["Inspector Tom Reed arrested the thief.", [[0, "Tom Reed", "organization"]], []],
  ["Inspector Tom Reed arrested the thief.", [], []],
  ["Mary Ann Evans wrote novels.", [[0, "Mary Ann Evans", "person"]], []],
  [
    "Dr. Ann Lee thanked Mr. Bo Lind.",
    [
      [0, "Ann Lee", "person"],
      [4, "Bo Lind", "person"],
    ],
    [],
  ],
  [
    "She was born in Lyon, France, in 1950.",
    [
      [4, "Lyon", "place"],
      [6, "France", "place"],
    ],
    ["Lyon | is in | France"],
  ],
  ["She was born in Lyon, France, in 1950.", [], []],
  [
    "They visited Paris, Rome and Oslo.",
    [
      [2, "Paris", "place"],
      [4, "Rome", "place"],
      [6, "Oslo", "place"],
    ],
    [],
  ],
  ["The National Water Board (NWB) owns the dam.", [], ["The National Water Board | is | NWB"]],
  [
    "Her lawyer, Ada Lind, resigned.",
    [
      [1, "Her lawyer", "person"],
      [3, "Ada Lind", "place"],
    ],
    [],
  ],
])("what is said without a verb in: %s, with the entities %j", (text, named, expected) => {
  expect(inBrief(withEntities(text, ...named)).filter((triple) => / is (?:in )?\|/.test(triple))).toEqual(expected);
});

test("a triple names its entities and its date, and a list is not its first member", () => {
  const dates = [{ start: 46, end: 49, text: "May", value: "2026-05" }];
  expect(triples({ ...withEntities(TENANT, [1, "Ada Lind", "person"]), dates })).toMatchObject([
    { date: "2026-05", subjectEntity: { id: 0, name: "Ada Lind", type: "person" } },
  ]);
  expect(triples(withEntities("Ann and Bo met.", [0, "Ann", "person"]))[0].subjectEntity).toBeUndefined();
});

const corrected = (text, changes) =>
  changed(SAMPLES.get(text), {
    argument: (own) => (changes[own.text] ? { ...own, ...changes[own.text], corrected: true } : own),
  });

test.each([
  [
    TENANT,
    { "The tenant": { role: "ARG2" }, "to Bo Lind": { role: "ARG0" } },
    "Bo Lind | did not pay | the rent | The tenant | in May",
  ],
  [TENANT, { "the rent": { role: "ARG3" } }, "The tenant | did not pay to | Bo Lind | the rent | in May"],
  [TENANT, { "the rent": { text: "rent", start: 27 } }, "The tenant | did not pay | rent | to Bo Lind | in May"],
  ["Ann, not Bo, sold the car.", { "Ann, not Bo": {} }, "Ann, not Bo | sold | the car"],
  ["The car was found and sold in May.", { "in May": { role: "ARG0" } }, "The car | was found by | May"],
])("triples follow a correction in: %s %j", (text, changes, expected) => {
  expect(inBrief(corrected(text, changes))[0]).toBe(expected);
});

test("a list's items take the party, the modal and the negation of their lead-in", () => {
  const lead = documentOf(["Bo shall not:", "Bo/NNP/1/nsubj shall/MD/-/root not/RB/1/advmod :/:/1/punct"]);
  const item = documentOf([`${" ".repeat(16)}Sell it`, "Sell/VB/-/root it/PRP/0/obj", "0 sell.01 verb ARG1=1-1>1"]);
  expect(
    triples({ text: "Bo shall not:\n- Sell it", sentences: [...lead.sentences, ...item.sentences] }),
  ).toMatchObject([
    {
      sentence: 1,
      subject: "Bo",
      relation: "shall not sell",
      object: "it",
      status: "forbidden",
      offsets: { subject: { start: 0, end: 2 }, relation: { start: 16, end: 20 } },
    },
  ]);
});
