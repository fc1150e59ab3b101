import { afterAll, describe, expect, test } from "vitest";
import { Antecedents, MOST_ANTECEDENTS } from "../../src/discourse/entities/antecedents.js";
import { decodeEntityModel, ENTITIES_FILE } from "../../src/discourse/entities/file.js";
import { loadLinker } from "../../src/discourse/entities/index.js";
import { mentionsOf } from "../../src/discourse/entities/mentions.js";
import { PAIR_VALUES, pairFeatures } from "../../src/discourse/entities/pairs.js";
import { Random } from "../../src/document/random.js";
import { joinWords } from "../../src/document/spacing.js";
import { load } from "../../src/index.js";
import { encodeSafetensors } from "../../src/model/safetensors.js";

const labeler = await load("en");
afterAll(() => labeler.dispose());

/** The name of the entity of the mention that starts at the last `word` of a labelled text. */
function nameAt({ text, entities }, word) {
  const start = [...text.matchAll(new RegExp(`\\b${word}\\b`, "g"))].at(-1).index;
  return entities.find(({ mentions }) => mentions.some((mention) => mention.start === start))?.name;
}

describe("en says who is meant", () => {
  test.each([
    ["Nora Quist leads the choir. She wrote two songs.", "She", "Nora Quist"],
    ["Peter met Maria in Oslo. He gave her a book.", "He", "Peter"],
    ["Peter met Maria in Oslo. He gave her a book.", "her", "Maria"],
    ["The miners went on strike because they were not paid.", "they", "The miners"],
    ["Peter and Maria married in Oslo. They had two sons.", "They", "Peter and Maria"],
    ["Senator Paul Ek spoke first. Ek then left.", "Ek", "Paul Ek"],
    ["The World Food Council (WFC) met in Rome. The WFC chose a leader.", "The WFC", "World Food Council"],
    ['"I fixed the roof," said Nora Quist.', "I", "Nora Quist"],
    ['Peter said, "I am tired." Maria said, "I am not."', "I", "Maria"],
    ["Nora: I sent the draft.\nPaul: Thanks, I will read it.\nNora: Did you like it?", "I", "Paul"],
    ["Nora: I sent the draft.\nPaul: Thanks, I will read it.\nNora: Did you like it?", "you", "Paul"],
    ["Nora, can you send the draft?", "you", "Nora"],
  ])("%j: %s", async (text, word, name) => {
    expect(nameAt(await labeler.label(text), word)).toBe(name);
  });

  test("the document's speaker is I outside quotations only", async () => {
    const document = await labeler.label({
      text: 'My aunt said, "I hate fish." That surprised me.',
      speaker: "Nora Quist",
    });
    expect([nameAt(document, "I"), nameAt(document, "me")]).toEqual(["My aunt", "Nora Quist"]);
  });

  test("a pronoun with nobody to stand for stays unlinked", async () => {
    expect(nameAt(await labeler.label("The bridges were closed. She waited."), "She")).toBe("She");
  });

  test.each([
    ["Anna Berg sang. Later Boris Berg danced.", "Anna", "Boris"],
    ["Mr. Berg sang. Later Mrs. Berg danced.", "Mr", "Mrs"],
    ["Mayor Paul Ek spoke. Later the deputy mayor left.", "Mayor", "the deputy"],
    ["Tower Bridge was shut, and so was Albert Bridge.", "Tower", "Albert"],
  ])("two who are worded alike stay apart: %j", async (text, ...words) => {
    const { entities } = await labeler.label(text);
    const ids = words.map(
      (word) => entities.find(({ mentions }) => mentions.some(({ start }) => start === text.indexOf(word))).id,
    );
    expect(ids[0]).not.toBe(ids[1]);
  });
});

test("entities are carried from piece to piece", async () => {
  const texts = ["Nora Quist leads the choir. The singers like her.", "She wrote two songs. Quist also paints."];
  const inputs = texts.map((text, number) => ({ text, piece: { number, offset: number * 50 } }));
  const pieces = [];
  for await (const piece of labeler.stream(inputs)) pieces.push(piece);
  const [first, second] = pieces.map(({ entities }) => entities.find(({ name }) => name === "Nora Quist"));
  expect(second.id).toBe(first.id);
  expect(second.mentions.map(({ sentence, kind }) => [sentence, kind])).toEqual([
    [0, "pronoun"],
    [1, "name"],
  ]);
  expect(second.main).toBe(1);
  const ids = pieces.flatMap(({ entities }) => entities.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length - 1);
});

test("any jumble of words gives well-formed entities, and no entity is both he and she", async () => {
  const words =
    'Anna Boris Berg Dr. he she her it they I you and , . " said met the of dog firm Oslo \n Anna: ( )'.split(" ");
  const random = new Random("jumble");
  for (let trial = 0; trial < 8; trial++) {
    const text = Array.from({ length: 60 }, () => words[random.below(words.length)]).join(" ");
    const { entities, sentences } = await labeler.label(text);
    expect(entities.map(({ id }) => id)).toEqual([...entities.keys()]);
    for (const { name, main, mentions } of entities) {
      expect([name.length > 0, main in mentions]).toEqual([true, true]);
      const heads = mentions.map(({ sentence, head }) => sentences[sentence].tokens[head]);
      for (const [at, { start, end, confidence = 1 }] of mentions.entries())
        expect(start <= heads[at].start && heads[at].end <= end && confidence > 0 && confidence <= 1).toBe(true);
      const said = heads.filter(({ pos }) => pos === "PRON").map((token) => token.text);
      expect(said.includes("he") && said.includes("she")).toBe(false);
    }
  }
});

test("a mention is compared with a bounded number of others, and finds its name however far back", () => {
  const names = Array.from({ length: 3000 }, (_, at) => (at % 2999 === 0 ? "Quist" : `Name${at}`));
  const { text, tokens } = joinWords(names);
  const sentences = tokens.map((token) => ({
    tokens: [{ ...token, pos: "PROPN", head: null, relation: "root" }],
    frames: [],
  }));
  const mentions = mentionsOf(
    { text, sentences },
    names.map(() => [0]),
    { sentences: 0, paragraphs: 0 },
  );
  const antecedents = new Antecedents();
  for (const mention of mentions.slice(0, -1)) antecedents.add(mention);
  const found = antecedents.of(mentions.at(-1));
  expect(found.length).toBeLessThanOrEqual(MOST_ANTECEDENTS);
  expect(found.at(-1).mention).toBe(mentions[0]);
  expect(Math.max(...pairFeatures(mentions.at(-1), found))).toBeLessThan(PAIR_VALUES);
});

test("a model without the file has no linker, and a damaged or newer file is refused by name", () => {
  const settings = JSON.stringify({ layers: [0], hidden: 1, size: 1, calibration: {} });
  const model = (metadata) => ({
    files: new Map([[ENTITIES_FILE, encodeSafetensors({ tensors: new Map(), metadata })]]),
  });
  expect(loadLinker({ files: new Map() })).toBeUndefined();
  expect(() => decodeEntityModel(model({ format: "2", settings }))).toThrow(/newer format/);
  expect(() => decodeEntityModel(model({ format: "1" }))).toThrow(/damaged/);
  expect(() => loadLinker(model({ format: "1", settings }))).toThrow(/linker.table is missing/);
});
