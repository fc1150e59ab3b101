import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMATS, RolecastError } from "../../src/formats/index.js";
import { createOutput, OUTPUT_FORMATS } from "../../src/render/index.js";
import { FIXTURES, fixture, framesOf, read, write } from "./helpers.js";

const settings = { seed: 20, numRuns: 1500 };
const json = write(await read(fixture("propbank.gold_conll")), { format: "jsonl" });
const scraps = [
  "",
  "\t",
  "\n",
  "\n\n",
  "\r",
  " ",
  "_",
  "Y",
  "#",
  "0",
  "9",
  "-",
  ".",
  "|",
  ":",
  "(",
  "*",
  ")",
  '"',
  "{",
  "]",
  "null",
  "\0",
  "__proto__",
];

const damaged = fc
  .tuple(
    fc.constantFrom(...FIXTURES.map(fixture), json),
    fc.array(fc.tuple(fc.noBias(fc.nat(2000)), fc.nat(6), fc.constantFrom(...scraps)), { minLength: 1, maxLength: 4 }),
  )
  .map(([text, edits]) =>
    edits.reduce(
      (whole, [at, cut, scrap]) => whole.slice(0, at % whole.length) + scrap + whole.slice((at % whole.length) + cut),
      text,
    ),
  );

async function resultOrTypedError(input, format) {
  try {
    const entries = await read(input, { format });
    for (const { document } of entries) {
      for (const { text, start, end, partOf } of document.sentences.flatMap(({ tokens }) => tokens)) {
        if (partOf) expect(partOf).toContain(document.text.slice(start, end) || undefined);
        else expect(document.text.slice(start, end)).toBe(text);
      }
    }
    return entries;
  } catch (error) {
    expect(error).toBeInstanceOf(RolecastError);
    return [];
  }
}

test("a damaged file gives a typed error, or entries that any output can write", async () => {
  const property = fc.asyncProperty(damaged, fc.constantFrom(...OUTPUT_FORMATS), async (text, format) => {
    const entries = await resultOrTypedError(text, undefined);
    if (entries[0]?.format.startsWith("conll")) {
      expect(write(entries)).toBe(text);
      expect(write(entries, {}, ({ document }) => document).split(/\r\n?|\n/).length).toBeGreaterThanOrEqual(
        text.split("\n").length,
      );
    }
    const output = createOutput({ format });
    for (const entry of entries) if (entry.given === "tokens") expect(output.write(entry)).toBeTypeOf("string");
  });
  await fc.assert(property, settings);
});

test("any input read as any format gives a typed error or a result", async () => {
  const input = fc.oneof(
    damaged,
    fc.uint8Array(),
    fc.json(),
    fc.string({ unit: fc.constantFrom(...scraps.slice(1)), maxLength: 80, size: "max" }),
  );
  const property = fc.asyncProperty(input, fc.constantFrom(...FORMATS), async (text, format) => {
    await resultOrTypedError(text, format);
  });
  await fc.assert(property, settings);
});

test("any frames over any words are recognised and read back from each layout", async () => {
  const word = fc.constantFrom("a", "_", "#", "Y", "1", "*", "-", "(", "New Mill", "é", '"');
  const sentence = fc.array(word, { minLength: 1, maxLength: 6 }).chain((words) => {
    const position = fc.nat(words.length - 1);
    const role = fc.record({ role: fc.constantFrom("ARG0", "ARGM-TMP", "C-A1", "arg1-tem"), head: position });
    const frame = fc.record({
      predicate: position,
      roleset: fc.constantFrom("go.01", "v-w1f1"),
      arguments: fc.uniqueArray(role, { selector: ({ head }) => head }),
    });
    return fc.tuple(
      fc.constant(words),
      fc.uniqueArray(frame, { minLength: 1, selector: ({ predicate }) => predicate }),
    );
  });
  const layouts = [
    ...["ewt", "up1", "up2", "finnish", "propbank", "ontonotes"].map((dialect) => ({ dialect })),
    ...["conll09", "conll08"].map((format) => ({ format })),
  ];
  const property = fc.asyncProperty(sentence, fc.constantFrom(...layouts), async ([words, frames], options) => {
    const [entry] = await read(JSON.stringify({ tokens: words }));
    for (const frame of frames.sort((a, b) => a.predicate - b.predicate))
      frame.arguments.sort((a, b) => a.head - b.head);
    const tokens = entry.document.sentences[0].tokens.map((token, index) => ({
      ...token,
      head: index === 0 ? null : 0,
      relation: "dep",
    }));
    const document = { ...entry.document, sentences: [{ tokens, frames }] };
    const back = await read(write([entry], options, () => document));
    expect(back[0]).toMatchObject(options);
    expect(framesOf(back)).toEqual(framesOf([{ ...entry, document }]));
  });
  await fc.assert(property, { ...settings, numRuns: 600 });
});
