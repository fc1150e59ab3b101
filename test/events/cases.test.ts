// What the shipped model's events and triples say of ordinary text. The cases are model-labelled.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { events, STATUSES, triples } from "../../src/events/index.js";
import { load } from "../../src/index.js";
import { faultsOf, statusCase } from "./judge.js";

const linesOf = (name) => readFileSync(`test/fixtures/${name}`, "utf8").trim().split(/\r?\n/);
const cases = [
  ...linesOf("event-cases.jsonl").map((line) => JSON.parse(line)),
  ...linesOf("status-cases.txt").map((line) => ({ group: "status", ...statusCase(line, STATUSES) })),
];
/** What is still wrong. One that comes right fails the test, and is then taken off the list. */
const STILL_WRONG = JSON.parse(readFileSync("test/fixtures/event-cases-still-wrong.json", "utf8"));

let results = [];
beforeAll(async () => {
  const labeler = await load("en");
  const documents = await labeler.labelSettled(cases.map(({ text, date }) => ({ text, date })));
  await labeler.dispose();
  results = cases.map((own, index) => {
    const found = events(documents[index]);
    return { ...own, found, faults: faultsOf(found, triples(documents[index]), own.expect) };
  });
});

test.each(["events", "documents", "status"])(
  "nine %s cases in ten are right, and only the known ones wrong",
  (name) => {
    const own = results.filter(({ group }) => group === name);
    const wrong = own.filter(({ faults }) => faults.length > 0).map(({ text }) => text);
    expect(wrong.toSorted()).toEqual(STILL_WRONG[name].toSorted());
    expect(wrong.length).toBeLessThanOrEqual(own.length / 10);
  },
);

test("no case gives as a fact what is none", () => {
  const isFalseFact = ({ word, status }, found) =>
    status && !status.includes("fact") && found.some((event) => event.text === word && event.status === "fact");
  const wrong = results.filter(({ faults, found }) => faults.some((fault) => isFalseFact(fault, found)));
  expect(wrong.map(({ text }) => text)).toEqual([]);
});

test("happened keeps to its side of a half", () => {
  const free = ["reported", "possible", "unclear"];
  const bound = results.flatMap(({ found }) => found).filter(({ status }) => !free.includes(status));
  expect(bound.filter(({ status, happened }) => happened >= 0.5 !== (status === "fact"))).toEqual([]);
  expect(new Set(bound.map(({ status }) => status)).size).toBe(STATUSES.length - free.length);
});
