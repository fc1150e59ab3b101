import { describe, expect, test } from "vitest";
import { INPUT_LIMITS, readCorpus, readEntries } from "../../src/formats/index.js";
import { collect, FIXTURES, fixture, framesOf, read, table } from "./helpers.js";

const documents = async (input, options = {}) => (await read(input, options)).map(({ document }) => document);

describe("corpora", () => {
  test.each([
    [
      "ewt.conllu",
      "conllu",
      "ewt",
      ["want.01@2 ARG0@1 ARG1@4", "sell.01@4 ARG0@1 ARG1@5", "wake_up.02@1 ARG1@0 C-V@2"],
    ],
    ["plain.conllu", "conllu", "plain", []],
    ["up1.conllu", "conllu", "up1", ["buy.01@1 A0@0 A1@2"]],
    ["up2.conllup", "conllu", "up2", ["read.01@1 A0@0 A1@2", "sleep.01@1 A0@0"]],
    ["finnish.conllu", "conllu", "finnish", ["leipoa.1@1 ARG0@0 ARGM-TMP@2"]],
    ["czech.conll09", "conll09", undefined, ["v-w1f1@1 ACT@0 PAT@0 PAT@2"]],
    ["split.conll08", "conll08", undefined, ["age.01@2 A2@0 A1@3", "sell.01@4 A1@3"]],
    ["ontonotes.gold_conll", "conll12", "ontonotes", ["grind.01@2 ARG0@1 ARG1@3"]],
  ])("%s is recognised and read", async (name, format, dialect, frames) => {
    const entries = await read(fixture(name));
    for (const entry of entries) expect([entry.format, entry.dialect]).toEqual([format, dialect]);
    expect(framesOf(entries)).toEqual(frames);
    expect(await read(fixture(name), { format })).toEqual(entries);
  });

  test("a sentence has its id, its text, true offsets and its marks", async () => {
    const entries = await read(fixture("ewt.conllu"));
    expect(entries[0].document).toMatchObject({ id: "mill-1", text: "The miller wants to sell flour." });
    const { tokens } = entries[0].document.sentences[0];
    expect(tokens[6]).toEqual({
      text: ".",
      start: 30,
      end: 31,
      lemma: ".",
      pos: "PUNCT",
      xpos: ".",
      head: 2,
      relation: "punct",
    });
    expect(tokens[2].head).toBeNull();
    expect(entries.map((entry) => [entry.line, entry.annotated, entry.startsDocument])).toEqual([
      [4, true, true],
      [14, true, false],
      [21, false, false],
      [26, true, false],
    ]);
    expect(entries[3].document.sentences[0].tokens).toHaveLength(6);
  });

  test("plain CoNLL-U gives no predicates, and blank syntax is absent", async () => {
    const [first, second] = await read(fixture("plain.conllu"));
    expect(first).toMatchObject({ annotated: false, predicatesGiven: false, document: { text: "Ovens don't sing." } });
    expect(second.document.sentences[0].tokens[0]).toStrictEqual({ text: "Bread", start: 0, end: 5 });
  });

  test("words that are not in the stated text get a text of their own", async () => {
    const rows = table("1-2 al _ _ _ _ _ _ _ _", "1 a _ _ _ _ 0 root _ _", "2 el _ _ _ _ 1 det _ _");
    expect((await documents(`# text = other\n${rows}`))[0].text).toBe("al");
  });

  test("CoNLL-2009 gives the predicted columns unless told otherwise", async () => {
    const first = async (text, options = {}) => (await documents(text, options))[0].sentences[0].tokens[0];
    expect(await first(fixture("czech.conll09"))).toMatchObject({ lemma: "pekar", pos: "X", head: 2, relation: "Atr" });
    const gold = { lemma: "pekař", pos: "N", head: 1, relation: "Sb" };
    expect(await first(fixture("czech.conll09"), { columns: "gold" })).toMatchObject(gold);
    expect(await first(table("1 Go go _ V _ _ _ 0 _ ROOT _ _ _"))).toMatchObject({ lemma: "go", pos: "V", head: null });
  });

  test.each(["Y", "Y _"])("a test file that marks a predicate as %s and has no roles is read", async (mark) => {
    const rest = mark.replace("Y", "_");
    const entries = await read(table(`1 We _ we _ N _ _ _ 2 _ S ${rest}`, `2 go _ go _ V _ _ _ 0 _ R ${mark}`));
    expect(framesOf(entries)).toEqual(["@1"]);
  });

  test("CoNLL-2008's split forms are the words", async () => {
    const [{ text, sentences }] = await documents(fixture("split.conll08"));
    expect(text).toBe("Oak-aged cider sells");
    expect(sentences[0].tokens.map(({ lemma }) => lemma)).toEqual(["oak", "-", "age", "cider", "sell"]);
  });

  test("brackets and ARGSPANS give phrases", async () => {
    const phrases = async (text) => (await documents(text))[0].sentences[0].frames[0].arguments;
    expect(await phrases(fixture("propbank.gold_conll"))).toMatchObject([
      { role: "ARG0", text: "The miller", start: 0, end: 10 },
      { role: "ARG1", text: "to sell flour" },
    ]);
    const header = "# global.columns = ID FORM UP:PRED UP:ARGHEADS UP:ARGSPANS\n";
    expect(await phrases(header + table("1 Old _ _ _", "2 Tom _ _ _", "3 ran run.02 A0:2 A0:1-2"))).toEqual([
      { role: "A0", head: 1, text: "Old Tom", start: 0, end: 7 },
    ]);
  });

  test("roles that first show late in a file are read", async () => {
    const [bare, annotated] = fixture("finnish.conllu").split(/(?<=\n\n)/);
    expect(framesOf(await read(bare.repeat(400) + annotated))).toHaveLength(1);
  });
});

describe.each(FIXTURES)("%s as users save it", (name) => {
  const variants = {
    "CRLF and a byte-order mark": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "CR alone": (text) => text.replaceAll("\n", "\r"),
    "no last line end": (text) => text.trimEnd(),
    "more blank lines": (text) => `\n${text.replaceAll("\n\n", "\n \t\n\n")}`,
    "trailing tabs and spaces": (text) => text.replaceAll("\n", "\t\t \n"),
    indentation: (text) => text.replace(/^(?=.)/gm, "  "),
    "a space for one tab": (text) => text.replace(/^2\t/gm, "2 "),
    "spaces for tabs": (text) => (name.startsWith("up2") ? text : text.replaceAll("\t", "  ")),
    "a byte at a time": (text) => [...Buffer.from(text.replaceAll("\n", "\r\n"))].map((byte) => Uint8Array.of(byte)),
  };
  test.each(Object.entries(variants))("%s", async (_, change) => {
    expect(await documents(change(fixture(name)))).toEqual(await documents(fixture(name)));
  });
});

test("EWT files may lack V and the empty twelfth field", async () => {
  const lean = fixture("ewt.conllu").replace(/\tV\b/g, "\t_").replace(/\t+$/gm, "");
  expect(await documents(lean)).toEqual(await documents(fixture("ewt.conllu")));
});

test.each([
  ["ewt.conllu", "\tARG0\tARG0", "\tARG0", /^f:5: expected 13 columns, as the sentence has 2 predicates, found 12/],
  ["ewt.conllu", "sell.01", "_", /^f:4: expected 12 columns, as the sentence has 1 predicate, found 13/],
  ["ewt.conllu", "\tDefinite=Def\t2\tdet\t2:det", "", /^f:4: expected a CoNLL-U row of at least 10 .* found 9/],
  ["ewt.conllu", "\t2\tdet", "\t9\tdet", /^f:4: expected a head from 0 to 7 in column 7, found "9"/],
  ["ewt.conllu", "\tARG0\tARG0", "\tARG0\0\tARG0", /^f:5: expected a role with no space or control/],
  ["czech.conll09", "\n\n", "\n", /^f:4: expected word number 4, found "1"; a blank line must end each sentence/],
  ["czech.conll09", "\tY\t", "\tyes\t", /^f:2: expected Y or _ in column 13, found "yes"/],
  ["czech.conll09", /^/, "My corpus\n", /^f:1: expected a CoNLL-2009 row/],
  ["czech.conll09", /\t/g, ";", /^f:1: .*save it with tabs and no quotes/],
  ["czech.conll09", /[^\t\n]+/g, '"$&"', /^f:1: .*save it with tabs and no quotes/],
  ["propbank.gold_conll", "*)\t(ARG1*)", "*\t(ARG1*)", /^f:4: expected a \*\) to close \(ARG1 in column 9/],
  ["propbank.gold_conll", "-\t*)\t*)", "-\t*\t*)", /^f:1: expected a \*\) to close \(ARG0 in column 9/],
  ["up2.conllup", "A1:3", "A1:4", /^f:4: expected a role and a word from 1 to 3/],
  ["up2.conllup", " FORM", "", /to name FORM/],
  ["finnish.conllu", "2:PBArg_0", "7:PBArg_0", /^f:7: expected a role such as 2:PBArg_1/],
])("a bad row in %s (%j to %j) gives file, line and what was expected", async (name, from, to, message) => {
  await expect(read(fixture(name).replace(from, to), { file: "f" })).rejects.toThrow(message);
});

describe("text", () => {
  test.each([
    "",
    "# A heading\n",
    "{sic} he wrote.",
    "1 Preheat the oven and then set all the trays on the top shelf\n2 Bake them for as long as you can bear the smell\n",
    "One.\n\nTwo.\r\n",
  ])("%j is one document of running text", async (text) => {
    expect(await read(text)).toMatchObject([{ format: "text", given: "text", document: { text, sentences: [] } }]);
  });

  test.each(["Mills turn slowly.\n\n", "Mills turn slowly. "])(
    "long text is cut between sentences and loses nothing",
    async (unit) => {
      const text = unit.repeat(20_000);
      const pieces = (await documents(text)).map((document) => document.text);
      expect(pieces.join("")).toBe(text);
      expect(pieces).toHaveLength(4);
      for (const piece of pieces) expect(piece.length % unit.length).toBe(0);
      expect((await documents(text.match(/[\s\S]{1,7001}/g))).map((document) => document.text)).toEqual(pieces);
    },
  );

  test("lines and tokens keep a place for each line", async () => {
    expect((await documents("A. B.\r\n\n C", { format: "lines" })).map(({ text }) => text)).toEqual([
      "A. B.",
      "",
      " C",
    ]);
    const [document] = await documents(" Mills \u00a0turn\t.", { format: "tokens" });
    expect(document.text).toBe("Mills turn .");
    expect(document.sentences[0].tokens[1]).toEqual({ text: "turn", start: 6, end: 10 });
  });

  test("other encodings, and text where a corpus is due, are refused", async () => {
    await expect(read(Buffer.from("café au lait", "latin1"))).rejects.toThrow(/not UTF-8/);
    await expect(collect(readCorpus("Mills turn."))).rejects.toThrow(/expected a corpus, found plain text/);
  });
});

describe("jsonl", () => {
  test("a bad line gives an error in its place", async () => {
    const lines = [
      "not json",
      '{"id": 1, "text": "Hi."}',
      '{"id": 2, "text": ["Hi"]}',
      '{"id": 3, "tokens": "Hi"}',
      '{"id": 4, "tokens": ["a", ""]}',
      '{"id": 5}',
      "",
      '{"id": [6], "tokens": ["Old Mill", "turns"]}',
      '{"id": 7, "text": "a", "sentences": [{"tokens": [{"text": "a", "start": 0, "end": 1, "head": 1}]}]}',
      `{"text": "a", "id": ${"[".repeat(9000)}${"]".repeat(9000)}}`,
    ];
    const entries = await read(lines.join("\n"));
    expect(entries.map(({ document, error }) => [document.id, error?.message ?? document.text])).toEqual([
      [undefined, expect.stringMatching(/^line 1: expected one JSON object/)],
      [1, "Hi."],
      [2, expect.stringMatching(/^line 3: text: expected a string/)],
      [3, expect.stringMatching(/^line 4: tokens: expected a list/)],
      [4, expect.stringMatching(/^line 5: tokens.1: expected a word/)],
      [5, 'line 6: expected a "text" or a "tokens" field'],
      [[6], "Old Mill turns"],
      [7, "line 9: sentences.0.tokens.0.head: expected an index below 1"],
      [undefined, expect.stringMatching(/limit of 64 levels/)],
    ]);
  });

  test("indented JSON is read, an array or objects in a row", async () => {
    const indented = (value) => JSON.stringify(value, null, 2);
    for (const text of [indented([{ text: "Hi." }, "Bye."]), indented({ text: "Hi." }) + indented({ text: "Bye." })]) {
      expect((await read(text)).map(({ document }) => document.text)).toEqual(["Hi.", "Bye."]);
    }
  });

  test("a line is given without waiting for the next", async () => {
    async function* live() {
      yield '{"text": "Hi."}\n';
      throw new Error("asked for more");
    }
    expect((await readEntries(live()).next()).value.document.text).toBe("Hi.");
  });
});

describe("limits", () => {
  function* endless(chunk) {
    for (;;) yield chunk;
  }
  const rows = (count) => Array.from({ length: count }, (_, i) => `${i + 1}\tw\t_\t_\t_\t_\t_\t_\t_\t_\n`).join("");

  test("a sentence may have as many words as the limit, and no more", async () => {
    const { sentenceWords } = INPUT_LIMITS;
    expect((await documents(rows(sentenceWords)))[0].sentences[0].tokens).toHaveLength(sentenceWords);
    await expect(read(rows(sentenceWords + 1))).rejects.toThrow(/limit of 10,000 words/);
    const entries = await read(`${"w ".repeat(sentenceWords + 1)}\n${"w ".repeat(4500)}`, { format: "tokens" });
    expect(entries.map(({ error }) => error?.code)).toEqual(["limit-exceeded", undefined]);
  });

  test("input without an end is refused", async () => {
    const chunk = "x".repeat(65_536);
    await expect(read(endless(chunk))).rejects.toThrow(/limit of 1,000,000 characters/);
    await expect(read(endless(rows(100)))).rejects.toThrow(/limit of 10,000 words/);
    await expect(read(endless(chunk), { format: "conll09" })).rejects.toThrow(/limit of 32,000,000 characters/);
    expect((await readEntries(endless(chunk), { format: "jsonl" }).next()).value.error.code).toBe("limit-exceeded");
  });

  test("the line after an overlong one is read", async () => {
    const entries = await read(["x".repeat(INPUT_LIMITS.textLength + 1), "xx\nnext\n"], { format: "lines" });
    expect(entries.map(({ line, error, document }) => [line, error?.code ?? document.text])).toEqual([
      [1, "limit-exceeded"],
      [2, "next"],
    ]);
  });
});
