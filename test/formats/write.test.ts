import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createWriter } from "../../src/formats/index.js";
import { FIXTURES, fixture, framesOf, read, table, write } from "./helpers.js";

const HEAD_LAYOUTS = [
  ...["ewt", "up1", "up2", "finnish"].map((dialect) => ({ dialect })),
  ...["conll09", "conll08", "jsonl"].map((format) => ({ format })),
];
const words = (entries) =>
  entries.flatMap(({ document }) => document.sentences.map(({ tokens }) => tokens.map(({ text }) => text)));

/** The entry's document with other frames, and with syntax for the words that lack it. */
const relabelled =
  (frames) =>
  ({ document }) => {
    const guess = { lemma: "x", pos: "X", head: null, relation: "dep" };
    const tokens = document.sentences[0].tokens.map((token) => ({ ...guess, ...token }));
    return { ...document, sentences: [{ tokens, frames }] };
  };

describe.each(FIXTURES)("%s", (name) => {
  const text = fixture(name);

  test("comes back byte for byte", async () => {
    for (const saved of [text, text.trimEnd(), `\n${text.replaceAll("\n", "\r\n")}\n# the end`]) {
      expect(write(await read(saved))).toBe(saved);
    }
  });

  test("takes new frames line for line", async () => {
    const frames = [{ predicate: 0, roleset: "new.07", arguments: [] }];
    const entries = await read(text);
    const written = write(entries, {}, relabelled(frames));
    const starts = (lines) => lines.split("\n").map((line) => line.split(/\s+/, 2).join());
    expect(starts(written)).toEqual(starts(text));
    expect(framesOf(await read(written))).toEqual(entries.map(() => "new.07@0"));
  });

  test.each(HEAD_LAYOUTS)("keeps its words and frames as %j", async (options) => {
    const entries = await read(text);
    const converted = await read(write(entries, options));
    expect(words(converted)).toEqual(words(entries));
    expect(framesOf(converted)).toEqual(framesOf(entries));
  });

  test("can be joined to itself without its last blank line", async () => {
    const entries = await read(text.trimEnd());
    expect(framesOf(await read(write([...entries, ...entries])))).toEqual(framesOf([...entries, ...entries]));
  });
});

test.each(["up1.conllu", "up2.conllup", "finnish.conllu", "czech.conll09", "split.conll08", "propbank.gold_conll"])(
  "%s labelled with its own frames is unchanged",
  async (name) => {
    expect(write(await read(fixture(name)), {}, ({ document }) => document)).toBe(fixture(name));
  },
);

test("OntoNotes keeps its senses, speakers, entities and coreference", async () => {
  const text = fixture("ontonotes.gold_conll");
  expect(write(await read(text), {}, ({ document }) => document).split(/\s+/)).toEqual(text.split(/\s+/));
});

test("plain CoNLL-U gains EWT's columns and the syntax that it lacked", async () => {
  const frames = [{ predicate: 1, roleset: "rise.01", arguments: [{ role: "ARG1", head: 0 }] }];
  const written = write(await read(fixture("plain.conllu").replaceAll("\n", "\r\n")), {}, relabelled(frames));
  expect(written).toContain("1\tOvens\toven\tNOUN\tNNS\tNumber=Plur\t4\tnsubj\t_\t_\t_\tARG1\r\n");
  expect(written).toContain(`2-3\tdon't${"\t_".repeat(10)}\r\n`);
  expect(written).toContain("2\trises\tx\tX\t_\t_\t0\tdep\t_\t_\trise.01\tV\r\n");
});

test("CoNLL-U Plus without roles gains two columns", async () => {
  const entries = await read(`# global.columns = ID FORM MY:NOTE\n${table("1 Go hm")}`);
  const written = write(entries, {}, relabelled([{ predicate: 0, roleset: "go.02", arguments: [] }]));
  expect(written).toBe(`# global.columns = ID FORM MY:NOTE UP:PRED UP:ARGHEADS\n${table("1 Go hm go.02 _")}`);
});

test("a change of dialect keeps comments, features and empty nodes, and leaves no old role behind", async () => {
  const ewt = write(await read(fixture("finnish.conllu")), { dialect: "ewt" });
  expect(ewt).toContain("1\tLeipuri\tleipuri\tNOUN\tN\tCase=Nom\t2\tnsubj\t2:nsubj\t_\t_\tARG0\n");
  expect(write(await read(ewt), { dialect: "finnish" })).toBe(fixture("finnish.conllu"));
  const plain = fixture("ewt.conllu").replace(/^((?:[^\t\n]*\t){9}[^\t\n]*).*$/gm, "$1");
  expect(write(await read(fixture("ewt.conllu")), { dialect: "plain" })).toBe(plain);
});

test.each([{ format: "jsonl" }, { format: "conll12" }, { dialect: "up2" }])(
  "an unannotated sentence stays so as %j",
  async (options) => {
    const converted = await read(write(await read(fixture("ewt.conllu")), options, ({ document }) => document));
    expect(converted.map(({ annotated }) => annotated)).toEqual([true, true, false, true]);
  },
);

test("phrases survive both dialects of CoNLL-2012 and JSON", async () => {
  const frames = (entries) => entries.map(({ document }) => document.sentences[0].frames);
  const entries = await read(fixture("propbank.gold_conll"));
  const ontonotes = write(entries, { dialect: "ontonotes" });
  expect(ontonotes).toMatch(/^#begin document \(mill\); part 000\n[^#]*#end document\n$/);
  expect(write(await read(ontonotes), { dialect: "propbank" })).toBe(fixture("propbank.gold_conll"));
  const json = write(await read(ontonotes), { format: "jsonl" });
  expect(frames(await read(write(await read(json), { format: "conll12" })))).toEqual(frames(entries));
});

describe("a JSON document of release 1", () => {
  const text = readFileSync(new URL("../fixtures/release-1/document.jsonl", import.meta.url), "utf8");

  test("is read with every field, and written as it was", async () => {
    const entries = await read(text);
    expect(entries.map(({ document }) => document)).toStrictEqual([JSON.parse(text)]);
    expect(write(entries, {}, ({ document }) => document)).toBe(text);
  });

  test("becomes CoNLL-U, with a role on each head of a phrase", async () => {
    const written = write(await read(text), { format: "conllu" });
    expect(written).toMatch(/^# newdoc id = 7\n# sent_id = 7-1\n# text = Mae let dough rest.\n/);
    expect(written).toContain("4\trest\trest\tVERB\tVB\t_\t2\txcomp\t_\tSpaceAfter=No\trest.01\tARG1\tV\n");
    expect(framesOf(await read(written))[0]).toBe("let.01@1 ARG0@0 ARG1@2 ARG1@3");
  });

  test("becomes lines and tokens", async () => {
    expect(write(await read(text), { format: "lines" })).toBe("Mae let dough rest.\nYum 🥖\n");
    expect(write(await read(text), { format: "tokens" })).toBe("Mae let dough rest .\nYum 🥖\n");
  });
});

test("jsonl keeps a 64-bit id, and writes an error in its line's place", async () => {
  const entries = await read('{"id": 1234567890123456789, "tokens": ["a"]}\n{"id": "b", "text": 5}\n');
  const [first, second] = write(entries, {}, ({ document }) => document).split("\n");
  expect(first).toMatch(/^\{"id":1234567890123456789,"text":"a"/);
  expect(JSON.parse(second)).toEqual({ id: "b", error: { code: "invalid-input", message: expect.any(String) } });
});

test("a tab or a line break in a word does not break its row", async () => {
  const entries = await read(JSON.stringify({ tokens: ["a\tb", "c\nd"] }));
  expect(words(await read(write(entries, { format: "conll09" })))).toEqual([["a b", "c d"]]);
});

test("misuse is refused by name", async () => {
  expect(() => createWriter({ format: "conll09", dialect: "ewt" })).toThrow(
    "ewt is a dialect of conllu, not of conll09",
  );
  expect(() => createWriter({ format: "xml" as never })).toThrow(/unknown format "xml"/);
  const [text] = await read("Mills turn.");
  expect(() => write([text], { format: "conllu" })).toThrow(/conllu needs words/);
  const [first, second] = await read(fixture("ewt.conllu"));
  expect(() => write([first], {}, () => second.document)).toThrow(/has 3 words, and the entry has 7/);
});
