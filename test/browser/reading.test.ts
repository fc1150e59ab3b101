import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { carry } from "../../web/state/carry.js";
import { accepting, documentAnchor, replacing, resetting } from "../../web/state/corrections.js";
import { compareDates, dateInWords, isDateValue } from "../../web/state/dates.js";
import { deedsOf } from "../../web/state/deeds.js";
import { peopleOf } from "../../web/state/people.js";
import { descentOf, optionsFor } from "../../web/state/versions.js";
import { read } from "../formats/helpers.js";
import { CORPUS, exported, labelled, pageOf, say, shown } from "./fakes.js";

const STORY = "Ada hired Bo in 2019. Bo auctioned the loom yesterday. He thanked Ada. Ada sold wool. She bought tea.";

const rolesOf = (work, change) =>
  shown(work, change).map(({ frames }) =>
    frames.flatMap((frame) => frame.arguments.map(({ role, text }) => `${role} ${text}`)).join(", "),
  );

function rename(work, index, role, change) {
  const line = shown(work, change)[index];
  const [frame] = line.frames;
  say(
    work,
    replacing(line, 1, {
      ...frame,
      arguments: frame.arguments.with(1, { ...frame.arguments[1], role, corrected: true }),
    }),
  );
}

/** Says that a sentence's first word is the entity of that name. */
function link(work, index, name) {
  const { anchor, cast } = shown(work)[index];
  const value = [...cast.values()].find((who) => who.name === name)?.target ?? null;
  say(work, [{ ...anchor, kind: "link", at: 0, value }]);
}

describe("a correction", () => {
  it("holds wherever its sentence stands, however that is spaced, and on that one of two alike", async () => {
    const first = await labelled("Ada sold the loom. Ada sold the loom.");
    rename(first, 1, "ARG3");
    const next = await labelled("Hi. Ada sold the loom. Ada  sold\nthe loom.", {
      title: "other",
      corrections: first.corrections,
    });
    expect(rolesOf(next)).toEqual(["", "ARG0 Ada, ARG1 the loom", "ARG0 Ada, ARG3 the loom"]);
    expect(shown(next)[2].frames[0].arguments[1].start).toBe(33);
  });

  it("is never overwritten by one from another labelling, and can be reset in each", async () => {
    const corrections = [];
    const again = () => labelled("Ada sold tea.", { corrections });
    const [first, second] = [await again(), await again()];
    rename(first, 0, "ARG3");
    rename(second, 0, "ARG4");
    expect([first, second, await again()].map((work) => rolesOf(work)[0].slice(10))).toEqual([
      "ARG3 tea",
      "ARG4 tea",
      "ARG4 tea",
    ]);
    say(second, resetting(shown(second)[0]));
    expect([first, second].map((work) => shown(work)[0].whole.corrected)).toEqual([true, undefined]);
  });

  it("merges with one that another tab made to the same sentence, unaware of it", async () => {
    const work = await labelled("Ada sold tea.");
    const [line] = shown(work);
    rename(work, 0, "ARG3");
    say(work, replacing(line, undefined, { predicate: 2, roleset: "tea.01", arguments: [] }));
    expect(shown(work)[0].frames.map((frame) => frame.arguments.at(1)?.role ?? frame.roleset)).toEqual([
      "ARG3",
      "tea.01",
    ]);
  });

  it("leaves a corpus's own labels alone, and a date alone in another text", async () => {
    const typed = await labelled("Ada sold looms");
    say(typed, accepting(shown(typed)[0]));
    const dated = await labelled("Bo sold tea yesterday.", { corrections: typed.corrections });
    say(dated, [{ ...shown(dated)[0].anchor, kind: "date", at: 3, value: { last: 3, value: "2020" } }]);
    const other = { title: "other", corrections: typed.corrections };
    expect(rolesOf(await labelled(CORPUS, other), { labels: "corpus" })[0]).toContain("ARG3");
    expect(
      [dated, await labelled("Bo sold tea yesterday.", other)].map((work) => shown(work)[0].events[0].date),
    ).toEqual(["2020", undefined]);
  });

  it.each([
    ["Ada sold the old loom.", "ARG3 the old loom", 1, 0],
    ["Ada sold the looms.", "ARG3 the looms", 1, 0],
    ["Ada sold the loom yesterday.", "ARG3 the loom, ARGM-TMP yesterday", 1, 0],
    ["Ada bought the loom.", "ARG1 the loom", 0, 1],
    ["Ada hired three weavers.", "ARG1 three weavers", 0, 1],
  ])("follows its sentence to %j as far as it fits", async (edited, roles, carried, left) => {
    const first = await labelled("Ada sold the boat. Ada sold the loom.");
    rename(first, 1, "ARG3");
    const next = await labelled(`Ada sold the boat. ${edited}`, { corrections: first.corrections });
    const result = carry(first.corrections, first, next);
    say(next, result.changes);
    expect(result).toMatchObject({ carried, left });
    expect(rolesOf(next)).toEqual(["ARG0 Ada, ARG1 the boat", `ARG0 Ada, ${roles}`]);
    expect(rolesOf(first)[1]).toContain("ARG3 the loom");
  });

  it("of a status does not follow a sentence that gains a word", async () => {
    const first = await labelled("Ada sold the loom.");
    say(first, [{ ...shown(first)[0].anchor, kind: "status", at: 1, value: "planned" }]);
    expect(carry(first.corrections, first, await labelled("Ada sold not the loom."))).toEqual({
      changes: [],
      carried: 0,
      left: 1,
    });
  });
});

it("an edited text stays in its family, and another text starts one", () => {
  const last = { id: 7, title: "Ada…", text: STORY };
  expect(descentOf(`News. ${STORY}`, last, [])).toEqual({ family: "Ada…", parent: 7 });
  expect(descentOf("Cy rowed a boat in 2019.", last, [last])).toEqual({});
});

describe("every download follows", () => {
  const holding = (work, pattern, formats) => formats.filter((format) => pattern.test(exported(format, work)));
  const OF_EVENTS = ["events", "events-csv", "graph", "graphml"];

  it("a corrected status", async () => {
    const work = await labelled("Ada sold tea. Bo bought wool.");
    say(work, [{ ...shown(work)[0].anchor, kind: "status", at: 1, value: "reported" }]);
    expect(holding(work, /reported/, ["jsonl", ...OF_EVENTS])).toHaveLength(5);
    expect(exported("triples-tsv", work)).not.toContain("tea");
    expect(
      [{ status: "fact" }, { status: "other" }].map((filter) => shown(work, filter).map(({ index }) => index)),
    ).toEqual([[1], [0]]);
  });

  it("the document's date and a corrected date", async () => {
    const [work, formats] = [await labelled(STORY), ["jsonl", "triples-tsv", ...OF_EVENTS]];
    say(work, [{ ...documentAnchor(work.session, 0), kind: "written", at: 0, value: "2026-03-10" }]);
    expect(holding(work, /2026-03-09/, formats)).toEqual(formats);
    say(work, [{ ...shown(work)[1].anchor, kind: "date", at: 4, value: { last: 4, value: "2025-01" } }]);
    expect([holding(work, /2025-01/, formats), holding(work, /2026-03-09/, formats)]).toEqual([formats, []]);
  });

  it("a corrected link, also once the file is opened again", async () => {
    const work = await labelled(STORY);
    link(work, 4, "Bo");
    const search = { word: "tea" };
    for (const format of ["triples-tsv", ...OF_EVENTS]) expect(exported(format, work, search)).toMatch(/\bBo\b/);
    const again = await labelled(exported("jsonl", work));
    expect(shown(again, { labels: "corpus" })[4].mentions[0]).toMatchObject({ corrected: true, who: { name: "Bo" } });
  });
});

it("any corrected links leave each mention in one entity, and a document that can be read back", async () => {
  const moves = fc.array(fc.tuple(fc.nat(4), fc.constantFrom("Ada", "Bo", "wool", "nobody")), { maxLength: 6 });
  const property = fc.asyncProperty(moves, async (own) => {
    const work = await labelled(STORY);
    for (const [index, name] of own) link(work, index, name);
    const [{ document, error }] = await read(exported("jsonl", work));
    const starts = document.entities.flatMap(({ mentions }) => mentions.map(({ start }) => start));
    expect([error, starts.length, new Set(starts).size]).toEqual([undefined, 10, 10]);
    for (const { name, main, mentions } of document.entities)
      expect(STORY.slice(mentions[main].start, mentions[main].end)).toBe(name);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

it.each([
  ["sell", [1, 3]],
  ["sold", [1, 3]],
  ["sells", [1, 3]],
  ["purchased", [4]],
  ['"sold"', [3]],
  ["ada", [0, 2, 3, 4]],
  ["bo thank", [2]],
  ["ada sell", [3]],
  ["tea, loom", [1, 4]],
  ["tea OR loom", [1, 4]],
  ["oom", []],
  ["(", []],
])("a search for %s finds the sentences %j", async (word, found) => {
  expect(shown(await labelled(STORY), { word }).map(({ index }) => index)).toEqual(found);
});

it("an irregular form that the text lacks finds its meaning", async () => {
  expect(shown(await labelled("Bo auctioned the loom. Cy hired Bo."), { word: "sold" })).toMatchObject([{ index: 0 }]);
});

it("a text's date and speaker go to its next version, and to no other text", () => {
  const options = { date: "2026-03-10", speaker: "Ada", lineBreaks: true };
  const last = { id: 7, options };
  expect(optionsFor(options, last, 7)).toEqual(options);
  expect(optionsFor({ ...options, speaker: "Bo" }, last)).toEqual({ date: "", speaker: "Bo", lineBreaks: true });
});

it("people come by how much they do, and one that is chosen has its own events", async () => {
  const work = await labelled(STORY);
  const people = peopleOf(pageOf(work).reading.lines);
  expect(people.slice(0, 2).map(({ who, deeds, events }) => [who.name, deeds, events])).toEqual([
    ["Ada", 3, 4],
    ["Bo", 2, 3],
  ]);
  const deeds = deedsOf(shown(work, { view: "graph", who: people[1].who.key }));
  expect(deeds.map(({ from, words, to }) => `${from.name} ${words} ${to.name}`).sort()).toEqual([
    "Ada hire Bo",
    "Bo auction the loom",
    "Bo thank Ada",
  ]);
});

it("dates are checked, worded and ordered", () => {
  expect(
    ["2026", "2024-02-29", "--02-29", "2026-02-29", "2026-13", "-", "--03", "9 March"].filter(isDateValue),
  ).toEqual(["2026", "2024-02-29", "--02-29"]);
  expect(["--03-09", "2026-03-09", "2026-03", "0850"].sort(compareDates).map((value) => dateInWords(value))).toEqual([
    "850",
    "March 2026",
    "9 March 2026",
    "9 March",
  ]);
});

it("the page imports the library by its entry points", () => {
  const files = readdirSync("web", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const paths = files.flatMap((name) => readFileSync(`web/${name}`, "utf8").match(/(?<=\.\.\/)src\/[\w/.-]+/g) ?? []);
  expect(paths).toContain("src/events/index.js");
  expect([...new Set(paths)].filter((path) => !path.endsWith("/index.js"))).toEqual([]);
});
