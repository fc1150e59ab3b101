import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { joinWords } from "../../src/document/spacing.js";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { decodeSafetensors, encodeSafetensors } from "../../src/model/safetensors.js";
import { plainForm, Splitter } from "../../src/text/splitter/index.js";
import { runningTexts } from "../../src/training/splitter/running-text.js";
import { trainSplitter } from "../../src/training/splitter/train.js";
import { releaseFolder } from "../training/helpers.js";
import { seen, shippedSplitter } from "./splitters.js";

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
    const unit = fc.constantFrom(
      "a",
      "B",
      "7",
      ".",
      "'",
      " ",
      "\n",
      "\r\n",
      "e\u0301",
      "👩‍👧",
      "\ufeff",
      "字",
      "n't",
      "-",
      "`",
      "-LRB-",
      "[",
      "1. ",
    );
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit }), fc.string({ unit: "binary" })), (text) => {
        const sentences = splitter.split(text);
        const visible = (part) => part.replace(/-\s*\n|[\s\p{Cc}\p{Cf}]/gu, "");
        expect(sentences.every((tokens) => tokens.length > 0)).toBe(true);
        let covered = 0;
        for (const token of sentences.flat()) {
          expect(token.start).toBeGreaterThanOrEqual(covered);
          expect(visible(text.slice(covered, token.start))).toBe("");
          expect(text.slice(token.start, token.end)).toBe(token.text);
          expect(plainForm(token.text)).toMatch(/^[^\s\p{Cs}]+$/u);
          covered = token.end;
        }
        expect(visible(text.slice(covered))).toBe("");
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("ends a sentence at each line break when asked to", () => {
    expect(seen(splitter, "she sells\nthe net-\r\nalas", { lineBreaks: true })).toEqual([
      "she sells",
      "the net -",
      "alas",
    ]);
  });

  test("splits text with a terminal's codes anywhere as it does without them", () => {
    const plain = "She doesn't mend the net.\n\nDr. Okoro sells a sail!";
    const code = fc.constantFrom("\x1b[0m", "\x1b[38;5;208m", "\x1b[K", "\x1b(B", "\x1b]8;;file:///a\x07");
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(plain.length), code)), (codes) => {
        const characters = [...plain, ""];
        for (const [at, written] of codes) characters[at] = written + characters[at];
        expect(seen(splitter, characters.join(""))).toEqual(seen(splitter, plain));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test.each(["´", "`"])("takes %s for an apostrophe", (mark) => {
    expect(seen(splitter, `She didn${mark}t want the net.`)).toEqual(["She did n't want the net ."]);
  });

  test("keeps encoded data as one token", () => {
    const data = Buffer.from(Array.from({ length: 5000 }, (_, at) => (at * at) % 251)).toString("base64");
    expect(shown(`She sells ${data}`)).toEqual([`She sells ${data}`]);
  });

  test("learns lists, notes and emoji, which the corpus lacks", () => {
    expect(shown("1. Mend the net\n2. Find the boat")).toHaveLength(2);
    expect(shown("She sells the net.[4] The weaver sells the sail. 🎣 She cannot.")).toHaveLength(3);
  });

  test("refuses a file of a later version", () => {
    const later = encodeSafetensors({ ...decodeSafetensors(bytes, "splitter"), metadata: { version: "5" } });
    expect(() => Splitter.decode(later)).toThrow(/version 5/);
  });

  test("refuses a cut-off file", () => {
    expect(() => Splitter.decode(bytes.slice(0, 5000))).toThrow(/cut off/);
  });
});

test("a splitter of version 1 splits as the release that stored it did", () => {
  const stored = Splitter.decode(readFileSync(`${releaseFolder("transformer")}/model/splitter.safetensors`));
  const text = 'Dr. Bo sold it.[2] "Why?" Ann asked. She didn\'t pay,';
  const expected = ["Dr.", "Bo sold it.[2]", '"Why?"', "Ann asked.", "She didn't pay,"];
  expect(shown(text, stored)).toEqual(expected);
  expect(shown(text, Splitter.decode(stored.encode()))).toEqual(expected);
});

describe.skipIf(!process.env.ROLECAST_DATA)("a splitter trained on EWT", () => {
  const read = async (part) => {
    const entries = [];
    for await (const entry of readCorpusFile(`${process.env.ROLECAST_DATA}/en-ewt/en_ewt-up-${part}.conllu.gz`))
      entries.push(entry);
    return entries;
  };
  let trained: Splitter;
  beforeAll(async () => {
    trained = Splitter.decode(trainSplitter(await read("train")));
  }, 120_000);

  test("finds the tokens and sentences of dev", async () => {
    const texts = runningTexts(await read("dev"));
    const f1 = (units) => {
      const keys = (sentences, at) => units(sentences).map((tokens) => `${at} ${tokens[0].start} ${tokens.at(-1).end}`);
      const gold = new Set(texts.flatMap(({ sentences }, at) => keys(sentences, at)));
      const found = texts.flatMap(({ text }, at) => keys(trained.split(text), at));
      return (200 * found.filter((key) => gold.has(key)).length) / (gold.size + found.length);
    };
    expect(f1((sentences) => sentences.flat().map((token) => [token]))).toBeGreaterThan(99.2);
    expect(f1((sentences) => sentences)).toBeGreaterThan(82);
  });

  test.each([
    "See Sec. 4.2 and Eq. (7) for the proof.",
    "Lindqvist et al. [4] found no effect.",
    "He works for Acme Inc. ¶She does not.",
    "The U.S. Navy built it.",
    "They moved to the U.S. ¶They liked it there.",
    "She loves art. ¶He prefers music.",
    '"Get out!" Mrs. Patel screamed.',
    "'Not again!' Petra groaned.",
    '"No!" ¶Anna slammed the door.',
    'She asked, "Why?" ¶Tom shrugged.',
    "The king fled.[citation needed] ¶His son stayed.",
    "The cells divide quickly.¹² ¶Others do not.",
    "**Do not unplug it.** ¶Wait for the light.",
    "We won! 🎉🎉 ¶Drinks are on me.",
    "I love 🍕 and pasta.",
    "`` We did n't know , '' she said . ¶`` It 's over . '' ¶He left .",
    "a) mix the flour\n¶b) add the eggs",
    "1. Send the letter to\nJohn Smith today\n¶2. Wait",
    "# Setup\n¶Install the tool first.",
    "It is explained in chapter\n12. ¶The next one is short.",
  ])("starts sentences at the marks in %j", (marked) => {
    const text = marked.replaceAll("¶", "");
    const found = trained.split(text).map((tokens) => text.slice(tokens[0].start, tokens.at(-1).end));
    expect(found).toEqual(marked.split("¶").map((sentence) => sentence.trim()));
  });

  test.each([
    ["Bees dance.[5]", "Bees dance . [ 5 ]"],
    ["It col-\r\nlapsed.", "It collapsed ."],
    ["A long-\nterm plan.", "A long - term plan ."],
    ["It -LRB- a ship -RRB- sank .", "It ( a ship ) sank ."],
  ])("gives the model %j as %j", (text, plain) => {
    expect(seen(trained, text)).toEqual([plain]);
  });
});

test("a plural is not cut before its s, as a word without its apostrophe is", () => {
  const words = (text) =>
    shippedSplitter()
      .split(text)
      .flatMap((tokens) => tokens.map((token) => token.text));
  expect(words("Doctors treat children.")).toEqual(["Doctors", "treat", "children", "."]);
  expect(words("thats fine")).toEqual(["that", "s", "fine"]);
});
