import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { joinWords } from "../../src/document/spacing.js";
import { read, table, write } from "./helpers.js";

const rows = (...lines) => table(...lines).replace(/^#.*/gm, (line) => line.replaceAll("\t", " "));

const COREFUD =
  rows(
    "# newdoc id = mill",
    "# global.Entity = GRP-etype-infstat",
    "# meta::dateCreated = 1911-05-02",
    "# sent_id = mill-1",
    "# speaker = Bo",
    "1 Ada _ PROPN _ _ 3 nmod _ Entity=(7-person-new(4-person-new|SpaceAfter=No",
    "2 's _ PART _ _ 1 case _ Entity=4)",
    "3 aunt _ NOUN _ _ 4 nsubj _ Entity=7)",
    "4 wove _ VERB _ _ 0 root _ _",
  ) +
  rows("# sent_id = mill-2", "1 Yes _ INTJ _ _ 0 root _ _") +
  rows(
    "# sent_id = mill-3",
    "1 She _ PRON _ _ 2 nsubj _ Entity=(7-person-giv)|SplitAnte=4<7",
    "2 left _ VERB _ _ 0 root _ _",
    "2.1 it _ PRON _ _ _ _ 2:obj Entity=(9-place-new)",
  ) +
  rows("# newdoc id = farm", "# sent_id = farm-1", "1 Cows _ NOUN _ _ 0 root _ Entity=(7-animal-new)");

const ONTONOTES =
  rows(
    "#begin document (mill); part 000",
    "mill 0 0 Ada NNP * - - - Bo_Lind * (7|(4)",
    "mill 0 1 Mills NNP * - - - Bo_Lind * 7)",
  ) +
  rows("mill 0 0 it PRP * - - - - * (7)") +
  rows("#end document", "#begin document (mill); part 001", "mill 1 0 cows NNS * - - - - * (7)") +
  "#end document\n";

const LITBANK = rows(
  "#begin document (tale); part 0",
  "tale 0 0 She _ _ _ _ _ _ _ _ (3)",
  "tale 0 1 met _ _ _ _ _ _ _ _ ",
  "tale 0 2 Tom _ _ _ _ _ _ _ _ (1)",
);

/** Each entry's mentions as `id:words/head:kind`. */
const mentionsOf = (entries) =>
  entries.map(({ document: { text, sentences, entities } }) =>
    entities?.flatMap(({ id, mentions }) =>
      mentions.map((m) => `${id}:${text.slice(m.start, m.end)}/${sentences[m.sentence].tokens[m.head].text}:${m.kind}`),
    ),
  );

function textDocument(fields, ...sentences) {
  const { text, tokens } = joinWords(sentences.flatMap((words) => words.split(" ")));
  const own = sentences.map((words) => ({ tokens: tokens.splice(0, words.split(" ").length), frames: [] }));
  return { ...fields, text, sentences: own };
}
const stored = (...documents) => read(documents.map((document) => `${JSON.stringify(document)}\n`).join(""));

describe("reading", () => {
  test("CorefUD's brackets become entities whose ids hold through a document", async () => {
    const entries = await read(COREFUD);
    expect(mentionsOf(entries)).toEqual([
      ["0:Ada's aunt/aunt:noun", "1:Ada's/Ada:name"],
      [],
      ["0:She/She:pronoun"],
      ["0:Cows/Cows:noun"],
    ]);
    expect(entries[2].document.entities[0]).toMatchObject({ name: "Ada's aunt", type: "person" });
    expect(
      entries.map(({ startsDocument, documentId, document: { date, speaker, piece } }) => [
        startsDocument,
        documentId,
        date,
        speaker,
        piece.number,
      ]),
    ).toEqual([
      [true, "mill", "1911-05-02", "Bo", 0],
      [false, "mill", "1911-05-02", undefined, 1],
      [false, "mill", "1911-05-02", undefined, 2],
      [true, "farm", undefined, undefined, 0],
    ]);
  });

  test("a stated head counts, and a mention covers its gaps", async () => {
    const entries = await read(
      rows(
        "# global.Entity = eid-etype-head-other",
        "1 a _ X _ _ _ _ _ Entity=(e5[1/2]-other-1)",
        "2 b _ X _ _ _ _ _ _",
        "3 c _ X _ _ _ _ _ Entity=(e5[2/2]-other-1)",
      ),
    );
    expect(mentionsOf(entries)).toEqual([["0:a b c/a:noun"]]);
    expect(entries[0].document.entities[0]).not.toHaveProperty("type");
  });

  test("each part of an OntoNotes document has its own chains, with or without its comment", async () => {
    for (const text of [ONTONOTES, ONTONOTES.replace(/^#.*\n/gm, "")]) {
      const entries = await read(text);
      expect(mentionsOf(entries)).toEqual([
        ["0:Ada Mills/Mills:name", "1:Ada/Ada:name"],
        ["0:it/it:pronoun"],
        ["0:cows/cows:noun"],
      ]);
      expect(entries.map(({ startsDocument }) => startsDocument)).toEqual([true, false, true]);
      expect(entries[0].document.speaker).toBe("Bo Lind");
    }
  });

  test("LitBank has chains, and says nothing of predicates", async () => {
    const entries = await read(LITBANK);
    expect(mentionsOf(entries)).toEqual([["0:She/She:pronoun", "1:Tom/Tom:name"]]);
    expect(entries[0]).toMatchObject({ annotated: false, predicatesGiven: false, documentId: "tale" });
  });

  test("tags of named entities are no chains", async () => {
    const [{ document }] = await read(rows("1 Ada _ X _ _ 0 root _ Entity=B-PER"));
    expect(document).not.toHaveProperty("entities");
  });

  test("a mention may run on into the next sentence, but must open and close", async () => {
    const word = (misc) => rows(`1 a _ X _ _ 0 root _ Entity=${misc}`);
    expect(mentionsOf(await read(word("(1") + word("1)")))).toEqual([["0:a/a:noun"], []]);
    await expect(read(word("(1)") + word("1)"), { file: "f" })).rejects.toThrow("f:3: expected a (1 to open");
    await expect(read(word("(1") + word("(2)"), { file: "f" })).rejects.toThrow("f:1: expected a 1) to close");
  });
});

describe("writing", () => {
  test.each([COREFUD, ONTONOTES, LITBANK])("a corpus comes back as it was", async (text) => {
    expect(write(await read(text))).toBe(text);
  });

  test("chains pass from one format to another", async () => {
    const spans = (entries) =>
      mentionsOf(entries).map((own) => own.map((mention) => mention.split("/")[0].replace(" '", "'")));
    const entries = await read(COREFUD);
    for (const options of [{ format: "conll12" }, { dialect: "up2" }, { format: "jsonl" }]) {
      expect(spans(await read(write(entries, options)))).toEqual(spans(entries));
    }
    expect(spans(await read(write(await read(ONTONOTES), { format: "conllu" })))).toEqual(spans(await read(ONTONOTES)));
  });

  test("a labeller's chains replace the corpus's, which stay when it gives none", async () => {
    const entries = await read(COREFUD);
    const firstWord = ({ document }) => {
      const mention = { sentence: 0, head: 0, start: 0, end: 1, kind: "noun" };
      return { ...document, entities: [{ id: 0, name: "", type: "object", main: 0, mentions: [mention] }] };
    };
    const replaced = write(entries, {}, firstWord);
    expect(replaced.match(/(?:Entity|SplitAnte)[ =][^\t\n]*/g)).toEqual([
      "Entity = eid-etype-head-other",
      "Entity=(e1-object-1)|SpaceAfter=No",
      "Entity=(e1-object-1)",
      "Entity=(e1-object-1)",
      "Entity = eid-etype-head-other",
      "Entity=(e2-object-1)",
    ]);
    const bare = ({ document }) => ({ ...document, entities: undefined });
    expect(write(entries, { dialect: "plain" }, bare).replace(/^# text.*\n/gm, "")).toBe(COREFUD);
    expect(mentionsOf(await read(write(await read(LITBANK), {}, firstWord)))).toEqual([["0:She/She:pronoun"]]);
  });

  test("any mentions of distinct entities are read back from both formats", async () => {
    const word = fc.nat(5);
    const spans = fc.array(fc.tuple(word, word, word), { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(spans, fc.constantFrom("plain", "ontonotes"), async (found, dialect) => {
        const entities = found.map((words, id) => {
          const [first, head, last] = words.toSorted();
          return {
            id,
            name: "",
            main: 0,
            mentions: [{ sentence: 0, head, start: 2 * first, end: 2 * last + 1, kind: "noun" }],
          };
        });
        const entries = await stored(textDocument({ entities }, "a b c d e f"));
        const shown = (own) =>
          mentionsOf(own)[0]
            .map((m) => m.slice(2, dialect === "plain" ? undefined : m.indexOf("/")))
            .sort();
        expect(shown(await read(write(entries, { dialect })))).toEqual(shown(entries));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test("the pieces of a text are one document, with one number for an entity", async () => {
    const entities = [
      { id: 3, name: "", main: 0, mentions: [{ sentence: 0, head: 0, start: 0, end: 1, kind: "noun" }] },
    ];
    const piece = (number, ...sentences) =>
      textDocument({ id: "t", piece: { number, offset: 0 }, entities }, ...sentences);
    const written = write(await stored(piece(0, "a", "b"), piece(1, "c")), { format: "conllu" });
    expect(written.match(/newdoc.*|sent_id.*|\(e\d+/g)).toEqual([
      "newdoc id = t",
      "sent_id = t-1",
      "(e4",
      "sent_id = t-2",
      "sent_id = t-3",
      "(e4",
    ]);
  });
});

describe("ids", () => {
  const names = (text) => [...new Set(text.match(/^\S+(?=\t)/gm))];

  test("CoNLL-2012 keeps each document's", async () => {
    const documents = ["a b", 7, "#c", { k: 1 }, undefined].map((id) => textDocument({ id }, "x", "y"));
    expect(names(write(await stored(...documents), { format: "conll12" }))).toEqual([
      "a_b",
      "7",
      "_#c",
      '{"k":1}',
      "document-5",
    ]);
    expect(names(write(await read(COREFUD), { format: "conll12" }))).toEqual(["mill", "farm"]);
    const unmarked = COREFUD.replace(/^# (?:newdoc|global).*\n/gm, "").replace(/Entity=\S*/g, "_");
    expect(names(write(await read(unmarked), { format: "conll12" }))).toEqual(["mill-1", "mill-2", "mill-3", "farm-1"]);
  });

  test("a document starts at its first sentence that has words", async () => {
    const document = textDocument({ id: "t" }, "x", "y");
    document.sentences[0].tokens = [];
    expect(write(await stored(document), { format: "conllu" })).toMatch(/^# newdoc id = t\n# sent_id = t-2\n/);
  });

  test("a format with no place for them says so, once", async () => {
    const warnings = [];
    const entries = await stored(textDocument({ id: 1 }, "x"), textDocument({ id: 2 }, "y"));
    for (const format of ["conll09", "conllu"])
      write(entries, { format, onWarning: (message) => warnings.push(message) });
    expect(warnings).toEqual(["CoNLL-2009 has no place for the documents' ids; conllu and conll12 keep them"]);
  });

  test("plain CoNLL-U has what Universal Dependencies requires", async () => {
    const documents = ["a b/c", "a b/c", undefined].map((id) => textDocument({ id }, "cafe\u0301 x"));
    documents[0].text = documents[0].text.replace(" ", "\u200b");
    const written = write(await stored(...documents), { dialect: "plain" });
    expect(written.match(/(?<=sent_id = ).*/g)).toEqual(["a_b_c", "a_b_c~2", "unnamed-3"]);
    expect(written.match(/(?<=text = ).*/g)).toEqual(["café x", "café x", "café x"]);
    const bare = await read(rows("1 Go _ VERB _ _ 0 root _ _ go.01 V"));
    expect(write(bare, { dialect: "plain" })).toMatch(/^# sent_id = unnamed-1\n# text = Go\n1\t/);
  });
});
