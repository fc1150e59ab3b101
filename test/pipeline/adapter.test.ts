// The loading of a model that names a base encoder. The merge has its own tests; here it only drops the base.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { load } from "../../src/index.js";
import { sha256 } from "../../src/io/hash.js";
import { readManifest } from "../../src/model/files.js";
import { folderSource } from "../../src/model/folder.js";
import { mergeAdapter } from "../../src/neural/merge.js";
import { mergedFolder } from "../../src/pipeline/load/ready-model-node.js";
import { rolecast } from "../cli/run.js";
import { ENCODER, localHub, OLDER } from "../io/hub-server.js";
import { parsed } from "./fakes.js";
import { scratchFolder } from "./surroundings.js";

vi.mock("../../src/neural/merge.js", () => ({
  mergeAdapter: vi.fn(async ({ manifest: { base: _, ...manifest }, files }) => ({ manifest, files })),
}));
beforeEach(() => void mergeAdapter.mockClear());

const NAMES = ["config.json", "tokenizer.json", "model.safetensors"];
const BASE = new Map(NAMES.map((name) => [name, readFileSync(join(ENCODER, name))]));
const SENTENCE = parsed("Bo/PROPN/1/nsubj left/VERB/-/root");

function adapterFolder() {
  const folder = scratchFolder();
  cpSync("models/en-dcrf", folder, { recursive: true });
  const files = Object.fromEntries(
    [...BASE].map(([name, bytes]) => [name, { bytes: bytes.length, sha256: sha256(bytes) }]),
  );
  const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  writeFileSync(
    join(folder, "manifest.json"),
    JSON.stringify({ ...manifest, base: { model: "maker/tiny", commit: OLDER, files } }),
  );
  return folder;
}

test("the base is downloaded with progress and merged once, before any child starts", async () => {
  const [hub, folder, progress] = [await localHub(), adapterFolder(), []];
  const pooled = await load(folder, { jobs: 2, onProgress: (event) => progress.push(event) });
  const here = await load(folder);
  expect(await pooled.label(SENTENCE)).toEqual(await here.label(SENTENCE));
  await pooled.dispose();

  const total = [...BASE.values()].reduce((sum, { length }) => sum + length, 0);
  expect(progress.at(-1)).toEqual({ file: "model.safetensors", loaded: total, total });
  expect(hub.downloads).toEqual(NAMES.map((name) => `b/${name}`));
  expect(mergeAdapter).toHaveBeenCalledTimes(1);
  expect([...mergeAdapter.mock.calls[0][1]].map(([name, bytes]) => [name, Buffer.from(bytes)])).toEqual([...BASE]);

  const out = join(scratchFolder(), "out");
  expect(rolecast(["fetch", folder, "--out", out]).status).toBe(0);
  expect(JSON.parse(readFileSync(join(out, "manifest.json"), "utf8"))).not.toHaveProperty("base");
});

test("a damaged merged copy is made again, without a download", async () => {
  const [hub, folder] = [await localHub(), adapterFolder()];
  await load(folder);
  const merged = mergedFolder(await readManifest(folderSource(folder)));
  writeFileSync(
    join(
      merged,
      readdirSync(merged).find((name) => name.endsWith(".safetensors")),
    ),
    "",
  );
  await load(folder);
  await load(folder);
  expect([mergeAdapter.mock.calls.length, hub.downloads.length]).toEqual([2, 3]);
});

test("a file with another hash is refused, and not kept", async () => {
  const hub = await localHub((name, _, content) =>
    name === "tokenizer.json" ? Buffer.alloc(content.length) : undefined,
  );
  await expect(load(adapterFolder())).rejects.toMatchObject({
    code: "download-failed",
    message: expect.stringMatching(/tokenizer\.json: .*hash/),
  });
  expect(existsSync(`${hub.snapshots}/${OLDER}/tokenizer.json`)).toBe(false);
});

test("without a network the message names a folder, and filling that is enough", async () => {
  const [hub, folder] = [await localHub(), adapterFolder()];
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  const { message } = await load(folder).catch((error) => error);
  const [, names, target] = /put (.+) of maker\/tiny at commit b{40} in the folder (.+)$/.exec(message);
  mkdirSync(target, { recursive: true });
  for (const name of names.split(", ")) writeFileSync(join(target, name), BASE.get(name));
  expect((await (await load(folder)).label(SENTENCE)).sentences[0].frames).toHaveLength(1);
  expect(hub.requests).toEqual([]);
});
