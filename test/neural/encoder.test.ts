import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Random } from "../../src/document/random.js";
import { Scope } from "../../src/layers/scope.js";
import { Labels } from "../../src/lexicon/labels.js";
import { WordPieces } from "../../src/neural/encoders/pieces.js";
import { pieceStates, TransformerEncoder } from "../../src/neural/encoders/transformer.js";
import { Weights } from "../../src/tensor/weights.js";
import { readEncoder } from "../../src/training/pretrained-sources.js";
import { evaluate, expectClose } from "../tensor/support.js";

const FOLDER = "test/fixtures/encoders";
const { sentences, states } = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"));

test.each(Object.keys(states))("a padded batch through %s gives the states of Python's transformers", async (name) => {
  const { shape, tensors, tokenizer } = await readEncoder(`${FOLDER}/${name}`);
  const weights = new Weights(tensors);
  const top = pieceStates(new Scope(weights).at("encoder"), shape, { frozenLayers: "all", dropout: 0, adapter: 0 }).at(
    -1,
  );
  const words = sentences.map((sentence) => sentence.map((text) => ({ text })));
  const batch = new TransformerEncoder({}, shape, new Labels(), tokenizer).inputs(words);
  const [found] = await evaluate([top], weights, batch);
  for (const [b, expected] of states[name].entries()) {
    const start = b * batch.sizes.L * shape.hidden;
    expectClose(found.subarray(start, start + expected.length), expected, 1e-4);
  }
});

test("masking hides about its share of the pieces, and never a sentence's brackets", async () => {
  const { shape, tokenizer } = await readEncoder(`${FOLDER}/bert`);
  const [pieces, encoder] = [
    new WordPieces(tokenizer),
    new TransformerEncoder({ masking: 0.25 }, shape, new Labels(), tokenizer),
  ];
  const words = Array(1000).fill(sentences[0].map((text) => ({ text })));
  const [before, after] = [undefined, new Random(1)].map((noise) => encoder.inputs(words, noise).values.pieces);
  const hidden = before.filter((id, index) => id !== after[index]);
  expect(new Set(after.filter((id, index) => id !== before[index]))).toEqual(new Set([pieces.mask]));
  expect(hidden.length / (before.length - 2000)).toBeCloseTo(0.25, 1);
  expect(hidden.filter((id) => pieces.brackets.includes(id))).toHaveLength(0);
});

test("a special piece written out in a text is text", () => {
  const pieces = new WordPieces(readFileSync("models/en/pieces.json"));
  for (const name of ["SEP", "CLS", "MASK", "PAD"])
    expect(pieces.of(`[${name}]`)).toEqual(["[", name, "]"].flatMap((part) => pieces.of(part)));
});

test("brackets and a mask that only a tokenizer's added tokens list have their ids", () => {
  const settings = JSON.parse(readFileSync(`${FOLDER}/bert/tokenizer.json`, "utf8"));
  const { "[CLS]": _, "[SEP]": __, ...vocab } = settings.model.vocab;
  const added = ["[CLS]", "[SEP]", "[MASK]"].map((content, at) => ({ content, id: 90 + at, special: true }));
  const pieces = new WordPieces(
    Buffer.from(JSON.stringify({ ...settings, model: { ...settings.model, vocab }, added_tokens: added })),
  );
  expect([...pieces.brackets, pieces.mask]).toEqual([90, 91, 92]);
});
