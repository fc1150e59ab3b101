import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { INPUT_LIMITS } from "../../src/formats/index.js";
import { lineAt } from "../../src/formats/text/plain-text.js";
import { read, write } from "./helpers.js";

const summary = (entries) => entries.map(({ document: { id, text }, error }) => [id, error?.message ?? text]);
const inChunks = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, "gu")) ?? [];

describe("tables", () => {
  const options = { file: "notes.csv", column: "note", idColumn: "id" };
  const rows = [
    ["007", 'Bo said "no", and left.'],
    ["8", "Cy rowed;\nDi swam."],
    ["9", ""],
  ];

  test.each([
    ["commas", 'id,note\n007,"Bo said ""no"", and left."\n8,"Cy rowed;\nDi swam."\n9,\n'],
    ["semicolons", '\uFEFFID; Note \r\n007;"Bo said ""no"", and left."\r\n;\r\n8;"Cy rowed;\nDi swam."\r\n9;'],
    ["tabs", 'id\tNOTE\t\n007\t"Bo said ""no"", and left."\t\n\n8\t"Cy rowed;\nDi swam."\t\n9\t\t\n'],
    ["a title", 'sep=,\nNote,\n\nid,note\n007,"Bo said ""no"", and left."\nid,note\n8,"Cy rowed;\nDi swam."\n9,\n'],
  ])("with %s", async (_, text) => {
    expect(summary(await read(text, options))).toEqual(rows);
    expect(summary(await read(inChunks(text, 3), { ...options, file: undefined }))).toEqual(rows);
  });

  test("quotes between tabs are text, unless a spreadsheet put them there", async () => {
    const entries = await read('id\tnote\n1\t"Stop, he said.\n2\t"Go," she said.\n', { ...options, file: "a.tsv" });
    expect(summary(entries)).toEqual([
      ["1", '"Stop, he said.'],
      ["2", '"Go," she said.'],
    ]);
  });

  test("a single column may hold bare commas", async () => {
    const entries = await read('note\nBo left, and Cy came.\n"Di; Ed"\n', { file: "a.csv", column: "note" });
    expect(entries.map(({ document }) => document.text)).toEqual(["Bo left, and Cy came.", "Di; Ed"]);
  });

  test("without its column, a table is refused with the names of its columns", async () => {
    const text = "Notes of May\nid;note;a;b;c;d\n1;Bo left, fast.;1;1;1;1\n2;Cy came.;1;1;1;1\n";
    for (const [source, file] of [
      [text, "a.csv"],
      [text.replaceAll(";", "\t"), "a.tsv"],
    ]) {
      await expect(read(source, { file })).rejects.toThrow(/:2: .*--column; its columns are "id", "note", "a"/);
      await expect(read(source, { file, column: "x" })).rejects.toMatchObject({ columns: ["id", "note", ..."abcd"] });
    }
    await expect(read("note,Note\na,b", { ...options, column: "NOTE" })).rejects.toThrow(/more than one column/);
  });

  test("a corpus named .tsv stays a corpus", async () => {
    const [entry] = await read("1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n\n", { file: "a.tsv" });
    expect(entry.format).toBe("conllu");
  });

  test("a bad row is named by its line", async () => {
    const entries = await read('id,note\r\n1,"a\r\nb"\r\n2,Bo left, fast\r\n3,c', options);
    expect(summary(entries)).toEqual([
      ["1", "a\r\nb"],
      ["2", expect.stringMatching(/^notes.csv:4: expected 2 cells/)],
      ["3", "c"],
    ]);
    await expect(read('id,note\n1,a\n2,"b\n3,c', options)).rejects.toThrow(/^notes.csv:3: a quote/);
  });
});

describe("JSON arrays", () => {
  test("any array of texts and objects is read, however it is laid out and cut", async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a ,"\\[]{}\né😀') });
    const items = fc.array(fc.oneof(text, fc.record({ id: fc.array(text), text })));
    await fc.assert(
      fc.asyncProperty(items, fc.nat(2), fc.integer({ min: 1, max: 9 }), async (list, indent, size) => {
        const entries = await read(inChunks(JSON.stringify(list, null, indent), size));
        const expected = list.map((item) => (typeof item === "string" ? [undefined, item] : [item.id, item.text]));
        expect(summary(entries)).toEqual(expected);
        expect(summary(await read(write(entries), { format: "jsonl" }))).toEqual(expected);
      }),
      { seed: 1 },
    );
  });

  test("a bad item fails alone, and a broken array says so", async () => {
    expect(summary(await read('["a",\nnull, {"id": 2}, "b"]')).map(([, text]) => text)).toEqual([
      ...["a", expect.stringMatching(/^line 2: expected a string or an object/), expect.stringMatching(/"text"/), "b"],
    ]);
    await expect(read('["a", "b"')).rejects.toThrow(/cut off/);
    await expect(read('// notes\n["a"]', { file: "a.json" })).rejects.toThrow(/a.json:1: expected a JSON array/);
    await expect(read('["a", "b"]\n["c"]')).rejects.toThrow(/line 2: expected nothing after the array/);
  });

  test.each(["[1] Bo rowed.", '["Stop," she said.]', '["sic"] He left.', "[] Buy milk"])("%s is text", async (text) => {
    expect((await read(text))[0]).toMatchObject({ format: "text", document: { text } });
  });
});

describe("JSON lines", () => {
  test.each(['"tokens": []', '"sentences": []', '"sentences": [{"tokens": []}]'])(
    "%s gives way to text",
    async (field) => {
      expect(await read(`{"text": "Bo rowed.", ${field}}`)).toMatchObject([
        { given: "text", document: { text: "Bo rowed." } },
      ]);
    },
  );

  test("tokens are placed in their text, or the conflict is named", async () => {
    const [fits, differs] = await read(
      '{"text": " Bo rowed.", "tokens": ["Bo", "rowed", "."]}\n{"text": "Bo rowed.", "tokens": ["Cy"]}',
    );
    expect(fits.document.text).toBe(" Bo rowed.");
    expect(fits.document.sentences[0].tokens.map(({ start }) => start)).toEqual([1, 4, 9]);
    expect(differs.error.message).toMatch(/^line 2: "tokens" are not the words of "text"/);
  });

  test("all that a labeler gives is read and written", async () => {
    const frames = [{ predicate: 0, roleset: "go.02", happened: 0.25, corrected: true, arguments: [] }];
    const sentence = { start: 0, end: 2, text: "Go", tokens: [{ text: "Go", start: 0, end: 2 }], frames };
    const document = {
      id: 1,
      file: "a.md",
      text: "Go",
      sentences: [sentence],
      warnings: [{ code: "a", message: "b", start: 0 }],
    };
    expect(JSON.parse(write(await read(JSON.stringify(document)), {}, (entry) => entry.document))).toEqual(document);
  });

  test.each(["1234567890123456781", '{"a":[1234567890123456781,1234567890123456782],"id":"x"}'])(
    "the id %s keeps its digits",
    async (id) => {
      const line = `{"other": {"id": 1234567890123456783}, "id": ${id.replaceAll(",", " , ")}, "tokens": ["Go"]}`;
      for (const input of [line, `[\n${line}\n]`]) {
        const entries = await read(input);
        expect(write(entries, {}, (entry) => entry.document)).toContain(`{"id":${id},`);
        expect(write(entries, { format: "conllu" })).toContain(`# sent_id = ${id}\n`);
      }
    },
  );

  test("a long line is refused before it is parsed, and the next is read", async () => {
    const lines = [
      `{"tokens": [${'"a",'.repeat(300_000)}`,
      `{"text": "a", "b": [${"{},".repeat(1_000_001)}`,
      '{"text": "a"}',
    ];
    const entries = await read(lines.join("\n"));
    expect(entries.map(({ error }) => error?.code)).toEqual(["limit-exceeded", "limit-exceeded", undefined]);
  });
});

describe("text", () => {
  test("a list on one line that is past the limit of a text is cut at spaces", async () => {
    const text = `Bo rowed.\r\r${"wool ".repeat(INPUT_LIMITS.textLength / 4)}`;
    const entries = await read(text);
    expect(entries.map(({ document }) => document.text).join("")).toBe(text);
    expect(
      entries.every(({ document }) => document.text.length <= INPUT_LIMITS.textLength && /\s$/.test(document.text)),
    ).toBe(true);
    expect([lineAt(entries[0], 3), lineAt(entries[0], 11), entries[1].line]).toEqual([1, 3, 3]);
  });

  test.each(["Bo rowed home.\n", "Hi", "Мама мыла раму"])("UTF-16 without a mark is refused: %j", async (text) => {
    const bytes = Buffer.from(`${text}.`, "utf16le");
    for (const input of [bytes, Buffer.from(bytes).swap16()]) await expect(read(input)).rejects.toThrow(/not UTF-8/);
  });
});
