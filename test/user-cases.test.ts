// Inputs that break other role labellers, with the shipped model. Time and memory are in bench/limits.mjs.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createWriter, readEntries } from "../src/formats/index.js";
import { type Labeler, load } from "../src/index.js";
import { shippedModelFolder } from "../src/pipeline/load/load-node.js";
import { renderPretty } from "../src/render/index.js";
import { plainForm } from "../src/text/splitter/index.js";
import { collect, expectSound, expectTree } from "./pipeline/fakes.js";
import { scratchFolder } from "./pipeline/surroundings.js";

let labeler: Labeler;
beforeAll(async () => {
  labeler = await load("en", { threads: 1 });
});
afterAll(() => labeler?.dispose());

/** A sound document's frames, each with its predicate's word and its phrases by role. */
function framesOf(document) {
  expectSound(document);
  return document.sentences.flatMap(({ tokens, frames }) =>
    frames.map((frame) => {
      const roles = {};
      for (const { role, text } of frame.arguments) roles[role] = role in roles ? [roles[role], text].flat() : text;
      return { ...frame, word: tokens[frame.predicate].text, roles, tokens };
    }),
  );
}
const label = async (input, options) => framesOf(await labeler.label(input, options));
const frameAt = async (word, text) => (await label(text)).find((frame) => frame.word === word);

/** All that the model decided, without offsets and spellings. */
const decisions = ({ sentences }) =>
  sentences.map(({ tokens, frames }) => ({
    words: tokens.map(({ text }) => plainForm(text)),
    frames: frames.map((frame) => ({
      ...frame,
      arguments: frame.arguments.map(({ start, end, text, ...rest }) => ({
        ...rest,
        text: plainForm(text).replace(/\s+/g, " "),
      })),
    })),
  }));

describe("frames", () => {
  test("a copula is a verb with two arguments", async () => {
    expect(await frameAt("is", "The harbour is quiet.")).toMatchObject({
      roleset: "be.01",
      kind: "verb",
      roles: { ARG1: "The harbour", ARG2: "quiet" },
    });
  });

  test("a main verb that is often an auxiliary has its roles", async () => {
    expect(await frameAt("got", "My cousin got a bicycle.")).toMatchObject({
      roles: { ARG0: "My cousin", ARG1: "a bicycle" },
    });
  });

  test("a question's auxiliary is marked, hidden in pretty, and can be dropped", async () => {
    const text = "Did the porter lock the gate?";
    const document = await labeler.label(text);
    expect(framesOf(document)).toMatchObject([
      { word: "Did", kind: "auxiliary" },
      { word: "lock", roles: { ARG0: "the porter", ARG1: "the gate" } },
    ]);
    expect(renderPretty(document)).not.toContain("do.01");
    expect(await label(text, { auxiliaries: false })).toMatchObject([{ word: "lock" }]);
  });

  test("a noun is a predicate", async () => {
    expect(await frameAt("decision", "The committee's decision surprised us.")).toMatchObject({
      roleset: "decide.01",
      kind: "noun",
      roles: { ARG0: expect.stringContaining("committee") },
    });
  });

  test("an unknown verb is named after itself, and marked", async () => {
    expect(await frameAt("zorbled", "She zorbled the crates.")).toMatchObject({ roleset: "zorble.01", unknown: true });
  });

  test("a split phrasal verb is one predicate, and its particle is outside the object", async () => {
    const frames = (await label("They gave the plan up.")).filter(({ kind }) => kind === "verb");
    expect(frames).toMatchObject([
      { word: "gave", roleset: expect.stringMatching(/^give_up\./), roles: { ARG1: "the plan" } },
    ]);
  });

  test("a repeated verb has two frames that can be told apart", async () => {
    const frames = await label("I told Ann that I told Bo.");
    expect(frames.map(({ roleset, predicate, tokens }) => [roleset, predicate, tokens[predicate].start])).toEqual([
      ["tell.01", 1, 2],
      ["tell.01", 5, 18],
    ]);
    expect(frames.map((frame) => frame.arguments.find(({ role }) => role === "ARG0")?.start)).toEqual([0, 16]);
  });

  test("a relative clause gives no span that is empty, holds its predicate or overlaps", async () => {
    const verbs = (await label("The letter that he wrote arrived.")).filter((frame) => frame.arguments.length > 0);
    expect(verbs.map(({ word }) => word)).toEqual(["wrote", "arrived"]);
  });

  test("a phrase with two heads is one argument", async () => {
    expect((await frameAt("let", "Please let the porter finish.")).roles.ARG1).toBe("the porter finish");
  });

  test("a prepositional phrase is one argument, with its noun as head", async () => {
    expect((await frameAt("Put", "Put the kettle on the stove.")).arguments).toMatchObject([
      { text: "the kettle" },
      { text: "on the stove", head: 5 },
    ]);
  });
});

describe("text", () => {
  test("text without predicates gives a document without frames in its place", async () => {
    const texts = ["", "   ", ":-) ***", "A red door."];
    const documents = await collect(labeler.stream(texts));
    expect(documents.map((document) => [document.text, framesOf(document)])).toEqual(texts.map((text) => [text, []]));
  });

  test("offsets are exact through indents, CRLF, a byte-order mark, emoji, accents and no-break spaces", async () => {
    const text = "\ufeff   Zoe\u0308 opened the cafe\u0301 🎉.\r\n\r\n\t👩‍🔧 Bo paid 20\u00a0euros.\r\n";
    const document = await labeler.label(text);
    expect(document.text).toBe(text);
    expect(framesOf(document)).toMatchObject([{ word: "opened", roles: { ARG0: "Zoe\u0308" } }, { word: "paid" }]);
  });

  test.each([
    ["“I don’t want Bo’s boat,” she said.", "\"I don't want Bo's boat,\" she said."],
    ["The old ferry carried\r\n  Bo across the bay.", "The old ferry carried Bo across the bay."],
  ])("%j has the frames of its plain form", async (typed, plain) => {
    const expected = await labeler.label(plain);
    expect(framesOf(expected).length).toBeGreaterThan(0);
    expect(decisions(await labeler.label(typed))).toEqual(decisions(expected));
  });

  test("given tokens come back exactly", async () => {
    const tokens = ["New York", "can't", "sleep"];
    const { sentences } = await labeler.label({ tokens });
    expect(sentences.map((sentence) => sentence.tokens.map(({ text }) => text))).toEqual([tokens]);
  });

  test.each([510, 511, 512, 513, 3000])("a sentence of %i word pieces is labelled to its end", async (length) => {
    // Each of these words is one piece.
    const clause = ["and", "she", "sold", "the", "house"];
    const tokens = Array.from({ length }, (_, at) => clause[(at + 5 - (length % 5)) % 5]);
    const frames = await label({ tokens });
    expect(frames.at(-1).tokens).toHaveLength(length);
    expect(frames.at(-1).predicate).toBe(length - 3);
    expectTree(frames[0].tokens);
  });

  test("a word of 10,000 letters comes back whole", async () => {
    const word = "ab".repeat(5000);
    expect((await frameAt("sold", `She sold the ${word} yesterday.`)).tokens[3].text).toBe(word);
  });

  test("a sentence has the same frames alone and with any neighbours", async () => {
    const texts = [
      "Ada sold the loom.",
      "Why?",
      "$ 1,000,000 !!!",
      `They rowed ${"and rowed ".repeat(40)}home.`,
      "Bo mended his nets.",
    ];
    const alone = [];
    for (const text of texts) alone.push(await labeler.label(text));
    expect(await labeler.labelSettled(texts)).toEqual(alone);
    expect(await labeler.labelSettled([texts[4], texts[0], texts[0]])).toEqual([alone[4], alone[0], alone[0]]);
  });

  test.each(["她卖掉了织布机。", "Она продала ткацкий станок."])(
    "%s gets a warning that names the model's language",
    async (text) => {
      expect((await labeler.label(text)).warnings).toEqual([
        { code: "wrong-language", message: expect.stringContaining("English") },
      ]);
    },
  );
});

describe("mistakes", () => {
  test("a string for a list, or a list for a string, is an error that names the argument", async () => {
    await expect(labeler.label({ tokens: "a b" })).rejects.toThrow(/^tokens must be a list/);
    await expect(labeler.stream("a b").next()).rejects.toThrow(/^inputs must be a list/);
    await expect(labeler.label({ text: ["a", "b"] })).rejects.toThrow(/^text must be a string/);
    await expect(labeler.label(["a", "b"])).rejects.toThrow(/^input must be a string/);
  });

  test.each([
    [/newer format/, "model-too-new", true, (bytes) => JSON.stringify({ ...JSON.parse(bytes), format: 99 })],
    [/cut off/, "model-damaged", false, (bytes) => bytes.subarray(0, 100)],
    [/wrong hash/, "model-damaged", false, (bytes) => bytes.fill(7, 50, 60)],
  ])("a damaged model is refused with %s", async (message, code, inManifest, damage) => {
    const folder = scratchFolder();
    cpSync(shippedModelFolder("en"), folder, { recursive: true });
    const file = join(folder, inManifest ? "manifest.json" : Object.keys(labeler.manifest.files)[0]);
    writeFileSync(file, damage(readFileSync(file)));
    await expect(load(folder)).rejects.toMatchObject({ code, file, message: expect.stringMatching(message) });
  });
});

describe("a corpus as people save it", () => {
  const clean = `${readFileSync("test/fixtures/pipeline/parsed.conllu", "utf8")}1\tOh\toh\tINTJ\tUH\t_\t0\troot\t_\t_\n\n`;
  const firstFields = (text) =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => line.split(/\s+/).slice(0, 10));

  async function relabelled(text) {
    const writer = createWriter();
    let output = "";
    for await (const entry of readEntries(text, { file: "c.conllu" }))
      output += writer.write(entry, await labeler.label(entry));
    return output + writer.end();
  }

  test.each([
    ["sentences without predicates", clean],
    ["spaces for tabs", clean.replaceAll("\t", "  ")],
    ["no last blank line", clean.trimEnd()],
  ])("with %s is written back line for line", async (_, text) => {
    const output = await relabelled(text);
    expect(firstFields(output)).toEqual(firstFields(clean));
    expect(output).toContain("sell.01");
  });

  test("with a short row is refused by file, line and what was expected", async () => {
    const short = clean.replace("\tDET\tDT\t_\t4\tdet\t_\t_", "");
    await expect(relabelled(short)).rejects.toThrow(/^c\.conllu:5: .*expected/);
  });
});
