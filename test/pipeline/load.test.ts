import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { load } from "../../src/index.js";
import { shippedModelFolder } from "../../src/pipeline/load/load-node.js";
import { parsed } from "./fakes.js";
import { localServer } from "./surroundings.js";

const FOLDER = shippedModelFolder("en-dcrf");
const SENTENCE = parsed("Bo/PROPN/1/nsubj left/VERB/-/root");

function modelServer(alter = (content) => content) {
  return localServer((path) => {
    const [, name] = /^\/model\/([\w.]+)/.exec(path) ?? [];
    return name && existsSync(join(FOLDER, name)) ? alter(readFileSync(join(FOLDER, name)), name) : undefined;
  });
}

test("a name, a folder and a URL give the same model, the last with progress", async () => {
  const { url } = await modelServer();
  const progress = [];
  const labelers = [
    await load("en-dcrf"),
    await load(pathToFileURL(FOLDER)),
    await load(`${url}/model/manifest.json?key=1`, { onProgress: (event) => progress.push(event) }),
  ];
  const [first, ...others] = await Promise.all(labelers.map((labeler) => labeler.label(SENTENCE)));
  expect(first.sentences[0].frames).toHaveLength(1);
  expect(others).toEqual([first, first]);
  const total = Object.values(labelers[0].manifest.files).reduce((sum, { bytes }) => sum + bytes, 0);
  expect([progress[0].total, progress.at(-1).loaded]).toEqual([total, total]);
});

test.each([
  ["/other", undefined, "model-not-found"],
  ["/model", (content, name) => (name === "manifest.json" ? content : undefined), "download-failed"],
  ["/model", (content) => Buffer.concat([content, Buffer.from(" ")]), "model-damaged"],
])("a bad URL, case %#, is refused", async (path, alter, code) => {
  await expect(load((await modelServer(alter)).url + path)).rejects.toMatchObject({ code });
});

test("a download can be cancelled", async () => {
  const controller = new AbortController();
  const loading = load(`${(await modelServer()).url}/model`, {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(loading).rejects.toMatchObject({ code: "aborted" });
});

test.each([
  [{ threads: 1 }, undefined, /^model must be/],
  ["en", { threads: 0 }, /^threads must be/],
  ["en", { thread: 1 }, /unknown option "thread"/],
  ["en", { runtime: {} }, /^runtime must be/],
  ["en", { executionProviders: "cpu" }, /^executionProviders must be a list/],
  ["en", { executionProviders: ["abacus"] }, /abacus/],
])("load(%j, %j) is refused", async (model, options, message) => {
  await expect(load(model, options)).rejects.toMatchObject({
    code: "invalid-argument",
    message: expect.stringMatching(message),
  });
});

test.each(["en-bilstm", "en-dcrf"])("%s labels raw text with the syntax of en", async (name) => {
  const labeler = await load(name, { threads: 1 });
  const { sentences } = await labeler.label("Ada sold the loom.");
  expect(sentences[0].frames).toMatchObject([
    { roleset: "sell.01", arguments: [{ text: "Ada" }, { text: "the loom" }] },
  ]);
  await labeler.dispose();
});
