// A model's files are changed and their hashes put right, so that the change reaches the code that reads them.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { load, RolecastError } from "../../src/index.js";
import { releaseFolder } from "../training/helpers.js";
import { parsed } from "./fakes.js";

const SENTENCE = parsed("Yuki/PROPN/1/nsubj ran/VERB/-/root today/NOUN/1/obl");
const VALUES = ["0", "-1", "3", "1e9", "0.5", '""', '"I8"', '"F32"', "null", "true", "[]", "{}"];
const JSON_VALUE = /(?<=[:[,]\s*)("[^"]*"(?!:)|-?[\d.]+|true|false|\[[^[\]{]*\])/g;

/** Another value in the JSON of a file, or in a tensor file's header. */
function withValue(bytes, isTensors, place, value) {
  const [start, end] = isTensors ? [8, 8 + Number(bytes.readBigUint64LE())] : [0, bytes.length];
  const text = bytes.toString("utf8", start, end);
  const matches = [...text.matchAll(JSON_VALUE)];
  const { index, 0: old } = matches[place % matches.length];
  const json = Buffer.from(text.slice(0, index) + value + text.slice(index + old.length));
  const changed = Buffer.concat([bytes.subarray(0, start), json, bytes.subarray(end)]);
  if (isTensors) changed.writeBigUint64LE(BigInt(json.length));
  return changed;
}

const change = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .constantFrom(...VALUES)
      .map((value) => (bytes, isTensors, place) => withValue(bytes, isTensors, place, value)),
  },
  { weight: 1, arbitrary: fc.constant((bytes, _, place) => bytes.subarray(0, place % bytes.length)) },
  {
    weight: 1,
    arbitrary: fc.nat(255).map((byte) => (bytes, _, place) => Buffer.from(bytes).fill(byte, place % bytes.length)),
  },
);

async function checkDamaged(architecture) {
  const folder = join(releaseFolder(architecture), "model");
  const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const names = ["manifest.json", ...Object.keys(manifest.files)];
  const originals = names.map((name) => readFileSync(join(folder, name)));
  const outcomes = new Set();
  const place = fc.noBias(fc.nat());
  const property = fc.asyncProperty(fc.noBias(fc.nat(names.length - 1)), place, change, async (file, place, change) => {
    const name = names[file];
    const bytes = change(originals[file], name.endsWith(".safetensors"), place);
    const listed = { bytes: bytes.length, sha256: createHash("sha256").update(bytes).digest("hex") };
    writeFileSync(
      join(folder, names[0]),
      JSON.stringify({ ...manifest, files: { ...manifest.files, [name]: listed } }),
    );
    writeFileSync(join(folder, name), bytes);
    let labeler = null;
    try {
      labeler = await load(folder, { threads: 1 });
      const frames = [{ predicate: 1, roleset: "run.02", arguments: [] }];
      const { sentences } = await labeler.label({ ...SENTENCE, sentences: [{ ...SENTENCE.sentences[0], frames }] });
      outcomes.add(`${sentences[0].frames.length} frame`);
    } catch (error) {
      if (!(error instanceof RolecastError)) throw error;
      outcomes.add(error.code);
    } finally {
      await labeler?.dispose();
      writeFileSync(join(folder, name), originals[file]);
    }
  });
  await fc.assert(property, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 150, endOnFailure: true });
  expect([...outcomes]).toEqual(expect.arrayContaining(["1 frame", "model-damaged"]));
  expect(outcomes).not.toContain("0 frame");
}

test.each(["bilstm", "dcrf"])("a damaged %s gives a typed error or a document", checkDamaged);
test("so does a damaged transformer", { tags: ["slow"] }, () => checkDamaged("transformer"));
