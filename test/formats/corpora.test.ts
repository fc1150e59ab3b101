import { describe, expect, test } from "vitest";
import { score } from "../../src/scoring/index.js";
import { framesOf, read, table, write } from "./helpers.js";

const row = (id, form, misc = "_") => `${id} ${form} _ _ _ _ _ _ _ ${misc}`;
const parts = ({ document: { text, sentences } }) =>
  sentences[0].tokens.map(({ start, end }) => text.slice(start, end));

describe("multiword tokens", () => {
  const rows = (token, words) =>
    table(
      row(1, "Ya"),
      row(`2-${words.length + 1}`, token, "SpaceAfter=No"),
      ...[...words, "."].map((word, at) => row(at + 2, word)),
    );

  test.each([
    ["del", "de el", "d el"],
    ["al", "a el", "a l"],
    ["dámelo", "da me lo", "dá me lo"],
    ["zum", "zu dem", "zu m"],
    ["aux", "à les", "a ux"],
    ["na", "em a", "n a"],
    ["à", "a a", "à à"],
    ["don't", "do n't", "do n't"],
  ])("%s keeps its text, and %s point into it", async (token, words, expected) => {
    for (const [comment, text] of [
      [`# text = Ya  ${token}.\n`, `Ya  ${token}.`],
      ["", `Ya ${token}.`],
    ]) {
      const entries = await read(comment + rows(token, words.split(" ")), { format: "conllu" });
      expect(entries[0].document.text).toBe(text);
      expect(entries[0].document.sentences[0].tokens.map((own) => own.text).join(" ")).toBe(`Ya ${words} .`);
      expect(parts(entries[0]).join(" ")).toBe(`Ya ${expected} .`);
      const json = await read(write(entries, { format: "jsonl" }));
      expect(json[0].document).toEqual(entries[0].document);
      expect((await read(write(json, { format: "conllu" }), { format: "conllu" }))[0].document).toEqual(
        entries[0].document,
      );
    }
  });
});

test("CoNLL-2012's roles may nest", async () => {
  const text = table(
    "d 0 0 Bo N * - - (ARG2(ARG1*))",
    "d 0 1 ran V * run run.01 (V*)",
    "d 0 2 far R * - - (ARG3(ARG4*)",
    "d 0 3 off R * - - *)",
  );
  const entries = await read(text);
  expect(framesOf(entries)).toEqual(["run.01@1 ARG2@0 ARG1@0 ARG4@2 ARG3@3"]);
  expect(entries[0].document.sentences[0].frames[0].arguments.at(-1).text).toBe("far off");
  await expect(read(text.replace("*)\n\n", "*))\n\n"))).rejects.toThrow(/line 4: expected \* or \*\) inside \(ARG3/);
});

test("columns may bear a tool's name, and a word with a space is one cell in CoNLL-2012", async () => {
  const names = "ID FORM LEMMA UPOS HEAD DEPREL".replace(/\w+/g, "STANZA:$&");
  const rows = table("1 Nowy+Sącz _ PROPN 2 nsubj _ _ _", "2 rośnie rosnąć VERB 0 root grow.01 A1:1 A1:1-1").replace(
    "+",
    " ",
  );
  const entries = await read(`# global.columns = ${names} GOLD:PRED GOLD:ARGHEADS GOLD:ARGSPANS\n${rows}`);
  expect(framesOf(entries)).toEqual(["grow.01@1 A1@0"]);
  expect(entries[0].document.sentences[0].tokens[0]).toMatchObject({ text: "Nowy Sącz", pos: "PROPN", head: 1 });
  const spans = write(entries, { format: "conll12" });
  expect(spans.split("\n")[0].split(/\s+/)).toEqual([
    "document-1",
    "0",
    "0",
    "Nowy_Sącz",
    "PROPN",
    "*",
    "-",
    "-",
    "(A1*)",
  ]);
  expect((await score(entries, await read(spans))).labeled.f1).toBe(100);
});

test("CoNLL-U says which sentences a person has corrected, until they are labelled anew", async () => {
  const entries = await read(`# text = Go\n${table("1 Go go VERB VB _ 0 root _ _ go.02 V")}`);
  const marked = ({ document }) => ({ ...document, sentences: [{ ...document.sentences[0], corrected: true }] });
  for (const source of [entries, await read(write(entries, { format: "jsonl" }))]) {
    const back = await read(write(source, { format: "conllu" }, marked));
    expect(back[0].document.sentences[0].corrected).toBe(true);
    expect(write(back, {}, () => entries[0].document)).not.toContain("corrected");
  }
});
