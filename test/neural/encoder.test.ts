import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { Random } from "../../src/document/random.js";
import { Scope } from "../../src/layers/scope.js";
import { WordPieces } from "../../src/neural/encoders/pieces.js";
import { maskPieces, pieceBatch, pieceStates } from "../../src/neural/encoders/transformer.js";
import { Weights } from "../../src/tensor/weights.js";
import { readEncoder } from "../../src/training/pretrained-sources.js";
import { localServer, scratchFolder } from "../pipeline/surroundings.js";
import { evaluate, expectClose } from "../tensor/support.js";

const FOLDER = "test/fixtures/encoders";
const { sentences, states } = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"));

test.each(Object.keys(states))("a padded batch through %s gives the states of Python's transformers", async (name) => {
  const { shape, tensors, tokenizer } = await readEncoder(`${FOLDER}/${name}`);
  const weights = new Weights(tensors);
  const top = pieceStates(new Scope(weights).at("encoder"), shape, { frozenLayers: "all", dropout: 0 }).at(-1);
  const words = sentences.map((sentence) => sentence.map((text) => ({ text })));
  const batch = pieceBatch(words, new WordPieces(tokenizer));
  const [found] = await evaluate([top], weights, batch);
  for (const [b, expected] of states[name].entries()) {
    const start = b * batch.sizes.L * shape.hidden;
    expectClose(found.subarray(start, start + expected.length), expected, 1e-4);
  }
});

test("an encoder is downloaded by its name once, and an unknown name is refused", async () => {
  const { url, requests } = await localServer((path) => {
    const [, file] = /^\/maker\/tiny\/resolve\/main\/(.+)$/.exec(path) ?? [];
    return file && readFileSync(`${FOLDER}/bert/${file}`);
  });
  vi.stubEnv("HF_ENDPOINT", url).stubEnv("XDG_CACHE_HOME", scratchFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const _ of [1, 2]) expect((await readEncoder("maker/tiny", 1)).shape).toMatchObject({ layers: 1, hidden: 8 });
  expect(requests).toHaveLength(3);
  await expect(readEncoder("maker/other")).rejects.toThrow(/maker\/other is no folder.*404/);
});

test("masking hides about its share of the pieces, and never a sentence's brackets", async () => {
  const pieces = new WordPieces((await readEncoder(`${FOLDER}/bert`)).tokenizer);
  const batch = pieceBatch(Array(1000).fill(sentences[0].map((text) => ({ text }))), pieces);
  const before = batch.values.pieces;
  const after = maskPieces(batch, pieces, 0.25, new Random(1)).values.pieces;
  const hidden = before.filter((id, index) => id !== after[index]);
  expect(new Set(after.filter((id, index) => id !== before[index]))).toEqual(new Set([pieces.mask]));
  expect(hidden.length / (before.length - 2000)).toBeCloseTo(0.25, 1);
  expect(hidden.filter((id) => pieces.brackets.includes(id))).toHaveLength(0);
});
