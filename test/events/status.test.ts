import { beforeAll, expect, test } from "vitest";
import { quotationsOf } from "../../src/discourse/speakers/quotations.js";
import { events, triples } from "../../src/events/index.js";
import { load } from "../../src/index.js";
import { changed, withoutTree } from "./documents.js";

const TEXTS = {
  claim: "Ann said that Bo managed to sell the loom.",
  plain: "Bo sold the loom. Did Ann pay? Cy did not call. Di may write.",
  chat: 'Ann: I sold the loom\nBo: did you tell Cy\nAnn: yes I told him. He said "we needed it"',
  list: "The Supplier shall not:\n(a) sell the data.",
  named: 'Lena Ortiz and Tom Reed opened a clinic in Leeds. "We hired a nurse," Ortiz said.',
  speech: 'Ortiz said, "We fixed the roof.\n\n"We call it \'new\'." The workers\' union agreed. "Fine," said Reed.',
};
const documents = {};
beforeAll(async () => {
  const labeler = await load("en");
  for (const [name, text] of Object.entries(TEXTS)) documents[name] = await labeler.label(text);
  await labeler.dispose();
});

const standings = (document) =>
  events(document).map(({ text, status, source }) => [text, status, source?.text].filter(Boolean).join(" "));
const withStatus = (document, roleset, status) =>
  changed(document, { frame: (frame) => (frame.roleset.startsWith(roleset) ? { ...frame, status } : frame) });

test("a person's status is followed, by the clauses below it and by triples", () => {
  expect(standings(documents.claim)).toEqual(["said fact", "managed reported Ann", "sell reported Ann"]);
  const confirmed = withStatus(documents.claim, "manage", "fact");
  expect(standings(confirmed)).toEqual(["said fact", "managed fact", "sell fact"]);
  expect(triples(confirmed).map(({ subject }) => subject)).toEqual(["Ann", "Bo"]);

  const denied = withStatus(documents.plain, "sell", "denied");
  expect(events(denied)[0]).toMatchObject({ status: "denied", happened: 0.25 });
  expect(triples(denied).map(({ subject }) => subject)).not.toContain("Bo");
});

test("a turn's speaker is the source of its facts, but not of what they quote", () => {
  expect(standings(documents.chat)).toEqual([
    ...["sold fact Ann", "tell asked Bo", "told fact Ann"],
    ...["said fact Ann", "needed reported He"],
  ]);
});

test("an item has its lead-in's party and negation, at their own places", () => {
  const [event] = events(documents.list);
  expect(event).toMatchObject({ status: "forbidden", negated: true, negation: { text: "not", start: 19, end: 22 } });
  expect(event.participants[0]).toMatchObject({ role: "ARG0", meaning: "seller", text: "The Supplier", start: 0 });
});

test("conjuncts, places and sources have their entities", () => {
  const [opened, hired] = events(documents.named);
  const [agent] = opened.participants;
  expect(agent.conjuncts.map(({ entity }) => entity.name)).toEqual(["Lena Ortiz", "Tom Reed"]);
  expect(agent.entity?.name).not.toBe("Lena Ortiz");
  expect(hired.source).toMatchObject({ text: "Ortiz", entity: { name: "Lena Ortiz", type: "person" } });
});

test.each([
  ["a tree", withoutTree],
  ["English tags", (document) => changed(document, { token: ({ xpos, ...token }) => token })],
])("without %s, frames and punctuation decide, and an inner clause is unclear", (_, reduced) => {
  expect(standings(reduced(documents.claim))).toEqual(["said fact", "managed unclear", "sell unclear"]);
  expect(standings(reduced(documents.plain))).toEqual(["sold fact", "pay asked", "call denied", "write possible"]);
});

test("text in the wrong language gives nothing", () => {
  const warned = (warning) => ({ ...documents.plain, warnings: [{ message: "", ...warning }] });
  expect(events(warned({ code: "wrong-language" }))).toEqual([]);
  expect(triples(warned({ code: "wrong-language" }))).toEqual([]);
  expect(standings(warned({ code: "foreign-passage", start: 18, end: 61 }))).toEqual(["sold fact"]);
});

test("a thousand clauses within one another are no facts, and do not exhaust the stack", () => {
  const tokens = Array.from({ length: 1000 }, (_, word) => ({
    ...{ text: "said", start: 5 * word, end: 5 * word + 4, pos: "VERB", xpos: "VBD" },
    ...(word === 999 ? { head: null, relation: "root" } : { head: word + 1, relation: "ccomp" }),
  }));
  const frames = tokens.map((_, predicate) => ({ predicate, roleset: "say.01", arguments: [] }));
  const found = events({ text: "said ".repeat(1000), sentences: [{ tokens, frames }] });
  expect(found.filter(({ status }) => status === "fact")).toMatchObject([{ start: 4995 }]);
});

test("a quotation goes on over paragraphs, and holds inner marks; an apostrophe opens none", () => {
  const { text } = documents.speech;
  const found = quotationsOf(documents.speech).map(({ start, end, speaker }) => [text.slice(start, end), speaker.text]);
  expect(found).toEqual([
    ['"We fixed the roof.', "Ortiz"],
    ["\"We call it 'new'.\"", "Ortiz"],
    ['"Fine,"', "Reed"],
  ]);
});
