import { describe, expect, test } from "vitest";
import { turnsOf } from "../../src/text/turns.js";
import { read, write } from "./helpers.js";

const documents = async (input: string, options = {}) => (await read(input, options)).map(({ document }) => document);

describe("pieces", () => {
  test("a short text is no piece, and those of a long one know their place", async () => {
    expect((await documents("Geese fly."))[0].piece).toBeUndefined();
    const text = "Geese fly south.\n\n".repeat(14_000);
    const pieces = await documents(text, { date: "2026-03-10" });
    expect(pieces.map(({ piece }) => piece?.number)).toEqual([0, 1, 2]);
    for (const { piece, date, text: own } of pieces) {
      expect([date, text.startsWith(own, piece?.offset)]).toEqual(["2026-03-10", true]);
    }
    expect(pieces[2].piece?.offset).toBe(text.length - pieces[2].text.length);
  });

  test("a cut loses no turn", async () => {
    const text = "Ann: Did the van leave?\n\nIt was loaded.\nBo: No.\n".repeat(2084);
    const pieces = await documents(text);
    expect(pieces).toHaveLength(2);
    expect(pieces[1].text).toMatch(/^(Ann|Bo): /);
    expect(pieces.flatMap((piece) => turnsOf(piece.text))).toHaveLength(2 * 2084);
  });

  test("a piece that starts inside a turn has its speaker", async () => {
    const pieces = await documents(`Ann: ${"I wove a rug. ".repeat(16_000)}`, { speaker: "Bo" });
    expect(pieces.map(({ speaker }) => speaker)).toEqual(["Bo", "Ann", "Ann"]);
  });
});

describe("date and speaker", () => {
  const records = [{ text: "a", date: "last May", speaker: "Ann" }, { text: "b" }, { text: "c", date: 7, speaker: {} }];

  test.each([records.map((record) => JSON.stringify(record)).join("\n"), JSON.stringify(records)])(
    "a record's own win over the options, in %s",
    async (input) => {
      const entries = await read(input, { date: "2026-03-10", speaker: "Bo" });
      const expected = [
        ["last May", "Ann"],
        ["2026-03-10", "Bo"],
        ["2026-03-10", "Bo"],
      ];
      expect(entries.map(({ document }) => [document.date, document.speaker])).toEqual(expected);
      expect((await documents(write(entries))).map(({ date, speaker }) => [date, speaker])).toEqual(expected);
    },
  );

  test("a stored document with fields of the user's own under our names is read", async () => {
    const sentences = [{ tokens: [{ text: "Go", start: 0, end: 2 }], frames: [] }];
    const own = { date: 20260310, speaker: { id: 1 }, entities: ["Go"], dates: "none", piece: 3 };
    expect(await documents(JSON.stringify({ text: "Go", sentences, ...own }))).toEqual([{ text: "Go", sentences }]);
  });

  test("the option must be ISO 8601", async () => {
    await expect(read("a", { date: "3/10/2026" })).rejects.toThrow("write it as 2026-03-10");
    await expect(read("a", { date: "2026-02-30" })).rejects.toThrow("no day");
  });

  const column = async (...cells: string[]) => {
    const table = `Text,When,Who\n${cells.map((cell) => `a,"${cell}",Ann\n`).join("")}`;
    const entries = await read(table, { column: "text", dateColumn: "when", speakerColumn: "who" });
    return entries.map(({ error, document }) => error?.message ?? (document.speaker && document.date));
  };

  test.each([
    ...["2026-03-10", "2026/3/10", "20260310", "10.03.2026", "10-Mar-26", "March 10th, 2026", "46091"],
    "Tuesday, 10 March 2026",
  ])("a cell may say %s", async (cell) => expect(await column(cell)).toEqual(["2026-03-10"]));

  test("a cell keeps its time", async () => {
    expect(await column("2026-03-10 09:05:00", "3/25/2026 1:05 PM")).toEqual([
      "2026-03-10T09:05:00",
      "2026-03-25T13:05",
    ]);
  });

  test("the column tells day from month, or the row is refused", async () => {
    expect(await column("3/10/2026", "25/10/2026", "")).toEqual(["2026-10-03", "2026-10-25", undefined]);
    expect(await column("3/10/26", "3/25/26")).toEqual(["2026-03-10", "2026-03-25"]);
    expect(await column("3/10/2026", "4/4/2026", "soon")).toEqual([
      expect.stringContaining('line 2: the date "3/10/2026" may be 2026-10-03 or 2026-03-10'),
      "2026-04-04",
      expect.stringContaining('"soon" cannot be read'),
    ]);
  });
});
