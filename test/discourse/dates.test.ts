import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { dateOfEvent, findDates } from "../../src/discourse/dates/index.js";
import { periodOfIso } from "../../src/discourse/dates/iso.js";
import { valuesOf } from "../../src/discourse/dates/time.js";
import { load } from "../../src/index.js";

const MARK = /([[{])([^=[\]{}]+)=([^\]}]*)[\]}]/g;
const DAY = 86_400_000;
const RUNS = { seed: 1, numRuns: 150 };

const shown = (words, value = "", until = "") => `${words}=${value}${until && `/${until}`}`;
const shownDates = (dates) => dates.map(({ text, value, until }) => shown(text, value, until));

/** A document of one sentence with words alone, so that no model has a say. */
function plain(text, date = undefined) {
  const words = [...text.matchAll(/[\p{L}\d]+|\S/gu)];
  const tokens = words.map(({ 0: word, index }) => ({ text: word, start: index, end: index + word.length }));
  return { text, date, sentences: [{ tokens, frames: [] }] };
}
const valuesIn = (text, date = undefined) => findDates(plain(text, date)).dates.map(({ value }) => value);

const iso = (day) => day.toISOString().slice(0, 10);
const anyDay = fc.integer({ min: -130_000, max: 47_000 }).map((number) => new Date(number * DAY));

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe("the document's date", () => {
  test.each([
    ["2026", "=2026"],
    ["2026-03", "=2026-03"],
    ["20260310", "=2026-03-10"],
    ["2026-03-10T23:59:59.5-08:00", "=2026-03-10"],
    ["2026-03-10 00:15Z", "=2026-03-10"],
    ["20260310T0015+0900", "=2026-03-10"],
    ["2026-069", "=2026-03-10"],
    ["2026-W11-2", "=2026-03-10"],
    ["2020-W53", "=2020-12-28/2021-01-03"],
  ])("%s is read as it is written", (written, expected) => {
    const { value, until } = valuesOf({ from: periodOfIso(written) });
    expect(shown("", value, until)).toBe(expected);
  });

  test.each(["", "soon", "3/10/2026", "2026-02-29", "2026-13", "2025-W53", "2026-366"])(
    "%j anchors nothing",
    (date) => {
      expect(valuesIn("yesterday, or 3 May 1932", date)).toEqual([undefined, "1932-05-03"]);
    },
  );

  test("gives no more than it holds", () => {
    expect(valuesIn("yesterday, last month, last year", "2026-01")).toEqual([undefined, "2025-12", "2025"]);
  });

  test.each(["Pacific/Kiritimati", "America/Adak"])("is not moved by the zone %s or by the clock", (zone) => {
    vi.stubEnv("TZ", zone);
    vi.useFakeTimers({ now: Date.UTC(1999, 0) });
    expect(valuesIn("yesterday, last Sunday, 1 January 2020", "2026-03-09")).toEqual([
      "2026-03-08",
      "2026-03-08",
      "2020-01-01",
    ]);
    expect(valuesIn("yesterday, last Sunday")).toEqual([undefined, undefined]);
  });
});

describe("against the engine's own calendar", () => {
  const styles = [
    ...["en-US", "en-GB"].flatMap((locale) => ["full", "long", "medium"].map((style) => [locale, style])),
    ...["cs", "de", "es", "fi", "fr", "id", "it", "ja", "ko", "nl", "pt", "ro", "ru", "vi", "zh"].map((locale) => [
      locale,
      "long",
    ]),
  ];
  test.each(styles)("a day in %s's %s style is read back", (locale, dateStyle) => {
    const format = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" });
    fc.assert(
      fc.property(anyDay, (day) => void expect(valuesIn(format.format(day)), format.format(day)).toEqual([iso(day)])),
      { ...RUNS, numRuns: 40 },
    );
  });

  test("days ago are so many days back", () => {
    const counts = fc.integer({ min: 2, max: 999 });
    fc.assert(
      fc.property(anyDay, counts, (day, count) => {
        expect(valuesIn(`${count} days ago`, iso(day))).toEqual([iso(new Date(day.getTime() - count * DAY))]);
      }),
      RUNS,
    );
  });

  test("last Friday is the Friday of the seven days before", () => {
    fc.assert(
      fc.property(anyDay, (day) => {
        const week = [1, 2, 3, 4, 5, 6, 7].map((back) => new Date(day.getTime() - back * DAY));
        expect(valuesIn("last Friday", iso(day))).toEqual(week.filter((one) => one.getUTCDay() === 5).map(iso));
      }),
      RUNS,
    );
  });
});

test("any words give dates in order, apart, and with values in the calendar", () => {
  const words =
    "in on from to - between and the of last next that May March Friday 3 31 21st 1999 2000 44 BC years ago later century Q3 summer today , ( ) 1990s";
  const text = fc
    .array(fc.constantFrom(...words.split(" ")), { minLength: 1, maxLength: 12 })
    .map((all) => all.join(" "));
  fc.assert(
    fc.property(text, fc.option(anyDay.map(iso), { nil: undefined }), (words, date) => {
      const { dates } = findDates(plain(words, date));
      for (const [at, { start, end, text, value, until }] of dates.entries()) {
        expect([words.slice(start, end), start >= (dates[at - 1]?.end ?? 0)]).toEqual([text, true]);
        for (const written of [value ?? [], until ?? []].flat())
          expect(written).toMatch(/^(?:-?\d{4}|-(?=-))(?:-(?:0\d|1[0-2])(?:-[0-3]\d)?)?$/);
      }
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test("in another language, only a plain preposition dates an event", () => {
  const dateAfter = (words) => {
    const document = plain(`vivió ${words} mayo de 1980`);
    const { tokens } = document.sentences[0];
    for (const token of tokens.slice(1, -3)) Object.assign(token, { pos: "ADP", head: tokens.length - 3 });
    const when = [{ start: tokens.at(-3).start, end: tokens.at(-1).end }];
    return dateOfEvent({ ...document, dates: findDates(document).dates }, 0, 0, when)?.date;
  };
  expect(["en", "desde", "antes de"].map(dateAfter)).toEqual(["1980-05", undefined, undefined]);
});

test("in another script, a number is a year only beside the word for one", () => {
  expect([valuesIn("пришли 1987 человек"), valuesIn("в 1987 году")]).toEqual([[], ["1987"]]);
});

test("a piece counts from the pieces before it, through JSON", () => {
  const memory = JSON.parse(JSON.stringify(findDates(plain("in 1921", "2026-03-10")).memory));
  expect(shownDates(findDates(plain("the following year, yesterday"), memory).dates)).toEqual([
    "the following year=1922",
    "yesterday=2026-03-09",
  ]);
});

test("a corrected date stands, and the story counts from it", () => {
  const corrected = { start: 3, end: 7, text: "1921", value: "1931", corrected: true };
  const document = {
    ...plain("in 1921, then the following year"),
    dates: [corrected, { start: 9, end: 13, text: "then" }],
  };
  expect(findDates(document).dates).toEqual([corrected, expect.objectContaining({ value: "1932" })]);
});

describe("with the model", async () => {
  const labeler = await load("en", { threads: 1 });
  afterAll(() => labeler.dispose());

  /** The texts of dates.txt, each with the marks of its dates and of its events. */
  function* cases() {
    let date: string | undefined;
    for (const line of readFileSync(new URL("dates.txt", import.meta.url), "utf8").split(/\r?\n/)) {
      if (line.startsWith("@")) date = line.slice(1).trim() || undefined;
      if (/^(?:[#@]|$)/.test(line)) continue;
      const marks = [...line.matchAll(MARK)];
      const [dates, events] = ["[", "{"].map((sign) =>
        marks.filter((mark) => mark[1] === sign).map((mark) => shown(mark[2], mark[3])),
      );
      yield { line, date, text: line.replace(MARK, "$2").replaceAll("\\n", "\n"), dates, events };
    }
  }

  function eventDates(document) {
    return document.sentences.flatMap(({ tokens, frames }, sentence) =>
      frames.map(({ predicate, arguments: roles }) => {
        const when = roles.filter(({ role }) => role === "ARGM-TMP");
        const { date, until } = dateOfEvent(document, sentence, predicate, when) ?? {};
        return shown(tokens[predicate].text, date, until);
      }),
    );
  }

  // A few depend on the model's tree, which changes with each training.
  test("all but three of the cases are right", async () => {
    const wrong = [];
    for (const { line, date, text, dates, events } of cases()) {
      const labelled = { ...(await labeler.label(text)), date, entities: undefined };
      const document = { ...labelled, dates: findDates(labelled).dates };
      const [found, dated] = [shownDates(document.dates), eventDates(document)];
      if (found.join() !== dates.join() || !events.every((event) => dated.includes(event)))
        wrong.push({ line, found, dated });
    }
    expect(wrong.length, JSON.stringify(wrong, null, 1)).toBeLessThanOrEqual(3);
  });
});
