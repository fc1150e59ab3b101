import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { joinWords } from "../../src/document/spacing.js";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { plainForm, Splitter, trainSplitter } from "../../src/text/splitter/index.js";
import { runningTexts } from "../../src/text/splitter/running-text.js";

/** Sentences in which `|` parts two tokens that touch. */
function corpus(keepText = true) {
  const sentences = [];
  for (const who of ["Mr. Lane", "She", "The weaver", "Dr. Okoro", "Our neighbour"]) {
    for (const verb of ["does|n't mend", "can|not find", "sells", "did|n't want"]) {
      for (const what of ["the net|.", "Ida|'s boat|!", "3.5 metres|, alas|.", 'a "|new|" sail|.']) {
        sentences.push(`${who} ${verb} ${what}`);
      }
    }
  }
  return sentences.map((sentence, index) => {
    const gaps = sentence.match(/[ |]/g);
    const { text, tokens } = joinWords(sentence.split(/[ |]/), (at) => keepText && gaps[at - 1] === "|");
    return { document: { text, sentences: [{ tokens, frames: [] }] }, startsDocument: index % 10 === 0 };
  });
}

const bytes = trainSplitter(corpus());
const splitter = Splitter.decode(bytes);
const shown = (text, by = splitter) => by.split(text).map((tokens) => tokens.map((token) => token.text).join(" "));

describe("a splitter trained on a small corpus", () => {
  test("follows its conventions on new words", () => {
    expect(shown("Prof. Vega couldn't sell Tom's cart. She cannot walk 2.25 miles!")).toEqual([
      "Prof. Vega could n't sell Tom 's cart .",
      "She can not walk 2.25 miles !",
    ]);
  });

  test("is the same each time", () => {
    expect(Buffer.compare(trainSplitter(corpus()), bytes)).toBe(0);
  });

  test("learns from a corpus that kept no text", () => {
    const spaced = Splitter.decode(trainSplitter(corpus(false)));
    expect(shown("She sells the cart, alas. The weaver didn't.", spaced)).toEqual([
      "She sells the cart , alas .",
      "The weaver did n't .",
    ]);
  });

  test("trains on nothing at all", () => {
    expect(shown("one two", Splitter.decode(trainSplitter([])))).toEqual(["one two"]);
  });

  test.each(["\n\n", "\r\n\r\n", "\n \t\n", "\r\r", "\f", "\u2029"])("ends a sentence at %j", (gap) => {
    expect(shown(`She sells${gap}the net`)).toEqual(["She sells", "the net"]);
  });

  test.each(["\n", "\r\n", "\n    ", "\u00a0", "\u200b"])("takes %j for a space", (gap) => {
    expect(shown(`She sells${gap}the net.`)).toEqual(["She sells the net ."]);
  });

  test("starts a sentence at each list item", () => {
    expect(shown("bring\n* rope\n* tar")).toEqual(["bring", "* rope", "* tar"]);
  });

  test("cuts typographic forms where it cuts plain ones", () => {
    const [curly, plain] = ["She doesn’t want a “new” cafe\u0301.", 'She doesn\'t want a "new" café.'];
    expect(shown(curly).map(plainForm)).toEqual(shown(plain));
    expect(shown("the net—alas")).toEqual(["the net — alas"]);
  });

  test("keeps exact offsets, every visible character and whole code points", () => {
    const unit = fc.constantFrom("a", "B", "7", ".", "'", " ", "\n", "\r\n", "e\u0301", "👩‍👧", "\ufeff", "字", "n't");
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit }), fc.string({ unit: "binary" })), (text) => {
        const sentences = splitter.split(text);
        const visible = (part) => part.replace(/[\s\p{Cc}\p{Cf}]/gu, "");
        expect(sentences.every((tokens) => tokens.length > 0)).toBe(true);
        let covered = 0;
        for (const token of sentences.flat()) {
          expect(token.start).toBeGreaterThanOrEqual(covered);
          expect(visible(text.slice(covered, token.start))).toBe("");
          expect(text.slice(token.start, token.end)).toBe(token.text);
          expect(token.text).toMatch(/^[^\s\p{Cs}]+$/u);
          covered = token.end;
        }
        expect(visible(text.slice(covered))).toBe("");
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("refuses a cut-off file", () => {
    expect(() => Splitter.decode(bytes.slice(0, 5000))).toThrow(/cut off/);
  });
});

test.skipIf(!process.env.ROLECAST_DATA)("trained on EWT, it finds the tokens and sentences of dev", async () => {
  const read = async (part) => {
    const entries = [];
    for await (const entry of readCorpusFile(`${process.env.ROLECAST_DATA}/en-ewt/en_ewt-up-${part}.conllu.gz`))
      entries.push(entry);
    return entries;
  };
  const trained = Splitter.decode(trainSplitter(await read("train")));
  const texts = runningTexts(await read("dev"));
  const f1 = (units) => {
    const keys = (sentences, at) => units(sentences).map((tokens) => `${at} ${tokens[0].start} ${tokens.at(-1).end}`);
    const gold = new Set(texts.flatMap(({ sentences }, at) => keys(sentences, at)));
    const found = texts.flatMap(({ text }, at) => keys(trained.split(text), at));
    return (200 * found.filter((key) => gold.has(key)).length) / (gold.size + found.length);
  };
  expect(f1((sentences) => sentences.flat().map((token) => [token]))).toBeGreaterThan(98.8);
  expect(f1((sentences) => sentences)).toBeGreaterThan(80);
});
