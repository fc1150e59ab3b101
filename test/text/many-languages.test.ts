import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitToken } from "../../src/document/multiword.js";
import { joinWords } from "../../src/document/spacing.js";
import { detectLanguage } from "../../src/text/detect-language.js";
import { Splitter } from "../../src/text/splitter/index.js";
import { inBothScripts } from "../../src/training/data/chinese.js";
import { recombined } from "../../src/training/splitter/generated/recombined.js";
import { trainSplitter } from "../../src/training/splitter/train.js";

/** `|` parts tokens that touch, `_` is a space inside one, and `del=de+el` is a token of two words. */
function entry(sentence) {
  const [forms, gaps] = [sentence.split(/[ |]/).map((form) => form.split("=")), sentence.match(/[ |]/g)];
  const { text, tokens } = joinWords(
    forms.map(([form]) => form.replaceAll("_", " ")),
    (at) => gaps[at - 1] === "|",
  );
  const words = tokens.flatMap((token, at) => (forms[at][1] ? splitToken(token, forms[at][1].split("+")) : token));
  return { document: { text, sentences: [{ tokens: words, frames: [] }] } };
}
const crossed = (...slots) =>
  slots.reduce((starts, slot) => starts.flatMap((start) => slot.map((part) => start + part))).map(entry);

const VERBS = ["comprar", "llevar", "pintar", "mirar", "usar"];
const corpora = new Map([
  [
    "es",
    crossed(
      ["Eva ", "El sastre "],
      ["vuelve del=de+el ", "va al=a+el ", ...VERBS.map((verb) => `quiere ${verb}lo=${verb}+lo en el `)],
      ["puerto|.", "suelo|."],
    ),
  ],
  ["zh", crossed(["老师|", "我们|", "他|"], ["喜欢|", "买|了|", "需要|"], ["电脑|。", "苹果|。", "书|。"])],
  [
    "vi",
    crossed(["Sinh_viên ", "Tôi ", "Giáo_viên "], ["mua ", "sử_dụng ", "bán "], ["máy_tính|.", "sách|.", "xe_đạp|."]),
  ],
]);
const english = crossed(
  ["She ", "The weaver "],
  ["does|n't mend ", "sells ", "finds "],
  ["the net|.", "a sail|.", "it|."],
);
const splitter = Splitter.decode(trainSplitter(english, { main: "en", corpora }));
const shown = (text, language) =>
  splitter.split(text, { language }).map((tokens) => tokens.map((token) => token.text).join("|"));

describe("a splitter of many languages", () => {
  test.each([
    [
      "es",
      "Al puerto va Eva. Quiere cortarlo en el suelo.",
      ["A|el|puerto|va|Eva|.", "Quiere|cortar|lo|en|el|suelo|."],
    ],
    ["en", "Al doesn't find it. The weaver sells.", ["Al|does|n't|find|it|.", "The|weaver|sells|."]],
    ["zh", "我们喜欢老师。他需要苹果。", ["我们|喜欢|老师|。", "他|需要|苹果|。"]],
    ["vi", "Tôi sử dụng xe đạp.", ["Tôi|sử dụng|xe đạp|."]],
  ])("follows the conventions of %s", (language, text, sentences) => {
    expect(shown(text, language)).toEqual(sentences);
  });

  test("places the words of a contraction inside it", () => {
    const [tokens] = splitter.split("Eva vuelve del puerto.", { language: "es" });
    expect(tokens.slice(2, 4)).toMatchObject([
      { text: "de", start: 11, partOf: "del" },
      { text: "el", end: 14, partOf: "del" },
    ]);
  });

  test("covers every character but spaces, in order, in any language", () => {
    const parts = fc.constantFrom("del", "Al", "usarlo", "老师", "了", "。", "𠀀", "máy", "tính", " ", "\n", ".");
    fc.assert(
      fc.property(fc.array(parts), fc.constantFrom("es", "zh", "vi", "sw"), (pieces, language) => {
        const text = pieces.join("");
        let [covered, reached] = ["", 0];
        for (const { start, end } of splitter.split(text, { language }).flat()) {
          covered += text.slice(Math.max(start, reached), end);
          reached = end;
        }
        expect(covered.replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      }),
      { seed: 1 },
    );
  });
});

test.each([
  ["es", "El sastre vendió la máquina de coser."],
  ["de", "Der Schneider verkaufte die Nähmaschine."],
  ["id", "Penjahit itu menjual mesin jahitnya kemarin."],
  ["ja", "仕立て屋はミシンを売った。"],
  ["sv", "Skräddaren sålde sin gamla symaskin till grannen i går."],
  ["und", "12 + 3"],
])("%s is detected in %s", async (tag, text) => {
  expect(await detectLanguage(text, ["en", "es", "de", "id", "ja"])).toBe(tag);
});

test("a stored splitter of version 3 joins units without their classes, as it was fitted to", () => {
  const stored = Splitter.decode(gunzipSync(readFileSync("test/fixtures/release-2/splitter-3.safetensors.gz")));
  const cut = (text, language) => stored.split(text, { language })[0].map((token) => token.text);
  expect(cut("我们喜欢老师。", "zh")).toEqual(["我们", "喜欢", "老师", "。"]);
  expect(cut("Tôi sử dụng xe đạp.", "vi")).toEqual(["Tôi", "sử dụng", "xe đạp", "."]);
});

test("a corpus in traditional characters is learnt in simplified ones too", () => {
  const given = entry("他|寫|了|書|。");
  const words = [{ text: "寫", lemma: "寫", pos: "VERB" }];
  const { entries, examples } = inBothScripts({ entries: [given], examples: [{ words, frames: [] }] });
  expect(entries).toEqual([given, { ...entry("他|写|了|书|。"), isRespelt: true }]);
  expect(examples[1].words).toEqual([{ text: "写", lemma: "写", pos: "VERB" }]);
});

test("recombined sentences keep their other words, and tokens that cover their text", () => {
  const tagged = (sentence) => {
    const [{ tokens }] = entry(sentence).document.sentences;
    return tokens.map((token, at) => ({ ...token, pos: ["PROPN", "VERB", "PART", "NOUN"][at] }));
  };
  const variants = recombined([{ sentences: ["莫扎特|有|了|琴", "哥倫布|修好|了|船"].map(tagged) }]);
  expect(new Set(variants.map(({ text }) => text)).size).toBeGreaterThan(2);
  for (const { text, sentences } of variants) {
    expect(sentences[0].map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
    expect(sentences[0].map((token) => token.text).slice(1, 3)).toEqual([expect.stringMatching(/^(有|修好)$/), "了"]);
  }
  expect(recombined([{ sentences: [tagged("Bo rows it home")] }])).toEqual([]);
});
