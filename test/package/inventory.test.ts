import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MODEL_NAMES } from "../../src/model/catalogue.js";
import { openModel } from "../../src/model/files.js";
import { copyModel, folderSource } from "../../src/model/folder.js";
import { modelSource } from "../../src/pipeline/load/find-model-node.js";
import { localServer, scratchFolder } from "../pipeline/surroundings.js";

const INVENTORY = readFileSync("models/en/inventory.json");
const inventoryOf = async (model) => (await openModel(modelSource(model))).files.get("inventory.json");

test.each(MODEL_NAMES.filter((name) => name !== "en"))(
  "%s opens, and holds no second copy of en's inventory",
  async (name) => {
    const isShared = INVENTORY.equals(await inventoryOf(name));
    expect(existsSync(`models/${name}/inventory.json`)).toBe(!isShared);
  },
);

test("a copy of a shipped folder opens anywhere, and a model that is written out is whole", async () => {
  const [copy, written] = [scratchFolder(), scratchFolder()];
  cpSync("models/en-dcrf", copy, { recursive: true });
  const { url } = await localServer((path) =>
    existsSync(join(copy, path)) ? readFileSync(join(copy, path)) : "<html>",
  );
  expect(INVENTORY.equals(await inventoryOf(url))).toBe(true);
  await copyModel(written, await openModel(modelSource(copy)));
  expect((await openModel(folderSource(written))).manifest.name).toBe("en-dcrf");
});

test.each([
  [{ bytes: 5 }, /cannot read the file/],
  [{ sha256: "0" }, /wrong hash/],
])("a model that has lost an inventory of its own is refused", async (difference, message) => {
  const folder = scratchFolder();
  const manifest = JSON.parse(readFileSync("models/en-dcrf/manifest.json", "utf8"));
  const files = { "inventory.json": { ...manifest.files["inventory.json"], ...difference } };
  writeFileSync(join(folder, "manifest.json"), JSON.stringify({ ...manifest, files }));
  await expect(inventoryOf(folder)).rejects.toThrow(message);
});
