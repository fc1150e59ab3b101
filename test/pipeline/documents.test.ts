// The document stage, with a fake model and linker.
import fc from "fast-check";
import { expect, test } from "vitest";
import { refresh } from "../../src/discourse/stage.js";
import { readEntries } from "../../src/formats/index.js";
import { collect, fakeLabeler, fakeLinker } from "./fakes.js";

function linking(settings = {}) {
  const linker = fakeLinker();
  return { linker, ...fakeLabeler({ linker, ...settings }) };
}

/** Each entity as its id and the text of its mentions. */
const named = ({ text, entities }) =>
  entities.map(({ id, mentions }) => `${id} ${mentions.map(({ start, end }) => text.slice(start, end)).join("+")}`);

const rows = (words, comment = "") =>
  `${comment}${words.map((word, at) => `${at + 1}\t${word}\t_\t_\t_\t_\t_\t_\t_\t_\n`).join("")}\n`;
const NEW = "# newdoc\n";

test("an input's date and speaker reach the stage and come back, whatever its shape", async () => {
  const { labeler, linker } = linking();
  const origin = { date: "2026-03-10T09:30:00+01:00", speaker: "Lena Ortiz" };
  const stored = await labeler.label({ text: "Bo rowed", ...origin });
  const lines = await collect(readEntries(JSON.stringify({ text: "Bo rowed", ...origin })));
  const corpus = await collect(readEntries(rows(["Bo", "rowed"], NEW), { ...origin, date: "2026-03-10" }));
  const inputs = [{ tokens: ["Bo"], ...origin }, { text: "*Bo*", format: "markdown", ...origin }, stored, ...lines];
  const documents = [stored, ...(await labeler.labelSettled(inputs)), ...(await labeler.trace(stored))];
  for (const document of [...documents, ...linker.seen]) expect(document).toMatchObject(origin);
  expect(await labeler.label(corpus[0])).toMatchObject({ ...origin, date: "2026-03-10" });
});

test("a date that is not ISO 8601 is named in a warning, and a field of the caller's own is left alone", async () => {
  const { labeler } = linking();
  const [written, own] = await labeler.labelSettled([
    { text: "Bo rowed", date: "last May" },
    { text: "Bo rowed", speaker: { id: 7 }, entities: { hashtags: [] } },
  ]);
  expect(written).toMatchObject({ date: "last May", warnings: [{ code: "unknown-date" }] });
  expect([own.speaker, own.warnings, named(own)]).toEqual([undefined, undefined, ["0 Bo"]]);
});

test("the stage sees a document whole, from however many turns and windows", async () => {
  const { labeler, linker, model } = linking({ longest: 6 });
  const text = `${"Ada rowed to it and to him and to Bo\n".repeat(1000)}Cy left`;
  const document = await labeler.label(text);
  expect(model.calls.length).toBeGreaterThan(1);
  expect(linker.seen).toHaveLength(1);
  expect(document.entities.map(({ name, mentions }) => [name, mentions.length])).toEqual([
    ["Ada", 1000],
    ["Bo", 1000],
    ["Cy", 1],
  ]);
  expect(JSON.stringify(document)).not.toContain("vector");
});

test("entities: false spares the model and the linker", async () => {
  const { labeler, linker, model } = linking();
  expect(await labeler.label("Bo rowed", { entities: false })).not.toHaveProperty("entities");
  expect([linker.seen, model.calls[0].options.mentions]).toEqual([[], false]);
});

test("entities carry over the pieces of one document, and into no other", async () => {
  const { labeler } = linking();
  const piece = (id, number, text) => ({ id, text, piece: { number, offset: number * 9 } });
  const inputs = [piece("a", 0, "Ada Bo"), piece("a", 1, "Bo"), piece("b", 2, "Bo"), "Ada", piece("b", 3, "Ada Bo")];
  const documents = await collect(labeler.stream(inputs));
  expect(documents.map(named)).toEqual([["0 Ada", "1 Bo"], ["1 Bo"], ["0 Bo"], ["0 Ada"], ["0 Ada", "1 Bo"]]);
  expect(documents[1].piece).toEqual({ number: 1, offset: 9 });
});

test("a corpus's newdoc groups its sentences, and each gets its share in its own offsets", async () => {
  const sentence = fc.array(fc.constantFrom("Ada", "Bo", "Cy", "rowed", "it"), { minLength: 1, maxLength: 5 });
  const corpus = fc.array(fc.array(sentence, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(corpus, async (documents) => {
    const { labeler, linker } = linking();
    const file = documents.flatMap((own) => own.map((words, at) => rows(words, at === 0 ? NEW : ""))).join("");
    const labelled = await collect(labeler.stream(readEntries(file, { format: "conllu" })));
    expect(linker.seen.map(({ text }) => text)).toEqual(documents.map((own) => own.flat().join(" ")));
    const expected = documents.flatMap((own) => {
      const names = [...new Set(own.flat().filter((word) => /^[A-Z]/.test(word)))];
      return own.map((words) =>
        names.flatMap((name, id) =>
          words.includes(name) ? `${id} ${words.filter((one) => one === name).join("+")}` : [],
        ),
      );
    });
    expect(labelled.map(named)).toEqual(expected);
    const mentions = labelled.flatMap(({ entities }) => entities.flatMap((entity) => entity.mentions));
    expect(mentions.filter((mention) => mention.sentence !== 0)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a corpus's long document is held in stretches, and its entities go on", async () => {
  const { labeler, linker } = linking();
  const file = rows(["Ada"], NEW) + rows(["Bo", "x".repeat(1000)]).repeat(250);
  const labelled = await collect(labeler.stream(readEntries(file, { format: "conllu" })));
  expect(linker.seen).toHaveLength(3);
  expect(named(labelled.at(-1))).toEqual(["1 Bo"]);
});

test("without newdoc each sentence stands alone", async () => {
  const { labeler } = linking();
  const labelled = await collect(labeler.stream(readEntries(rows(["Ada"]) + rows(["Bo"]), { format: "conllu" })));
  expect(labelled.map(named)).toEqual([["0 Ada"], ["0 Bo"]]);
});

test("the sentences that were held come before a fault in the corpus", async () => {
  const { labeler } = linking();
  const stream = labeler.stream(readEntries(`${rows(["Ada"], NEW)}${rows(["Bo"])}7\tbad\n`, { format: "conllu" }));
  expect([(await stream.next()).value.text, (await stream.next()).value.text]).toEqual(["Ada", "Bo"]);
  await expect(stream.next()).rejects.toMatchObject({ code: "invalid-input" });
});

test("stored JSON keeps its entities and unknown fields, and its dates follow a new date", async () => {
  const { labeler } = linking();
  const labelled = await labeler.label({ text: "Bo rowed yesterday", date: "2026-03-10" });
  const own = { ...labelled, rating: 4, sentences: [{ ...labelled.sentences[0], note: "checked" }] };
  const [{ document }] = await collect(readEntries(JSON.stringify(own)));
  expect(refresh(document)).toEqual(own);
  expect(refresh({ ...document, date: "2026-01-01" }).dates).toMatchObject([
    { text: "yesterday", value: "2025-12-31" },
  ]);
});

test("a message's header gives the date and speaker that the input lacks, and what is unread is named", async () => {
  const header = "From: Lena Ortiz <lena@example.org>\nDate: Tue, 10 Mar 2026 09:30:00 +0100\n";
  const parts = ["\nBo rowed", 'Content-Type: application/pdf\nContent-Disposition: attachment; filename="a.pdf"\n\nx'];
  const text = `${header}Content-Type: multipart/mixed; boundary=b\n\n${parts.map((part) => `--b\n${part}\n`).join("")}--b--\n`;
  expect(await linking().labeler.label({ text, format: "email", speaker: "Cy" })).toMatchObject({
    date: expect.stringMatching(/^2026-03-10/),
    speaker: "Cy",
    warnings: [{ code: "unread-part" }],
  });
});
