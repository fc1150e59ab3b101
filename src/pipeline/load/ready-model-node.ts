// A model that names a base encoder is merged with it once, and the result is kept.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { userCache } from "../../io/cache-folders.js";
import { sha256 } from "../../io/hash.js";
import { bytesOf, type ModelFiles, openModel, readManifest } from "../../model/files.js";
import { folderSource } from "../../model/folder.js";
import { MANIFEST_FILE, type Manifest } from "../../model/manifest.js";
import { type FetchOptions, isWebAddress, modelSource } from "./find-model-node.js";

/** Where the merged form of a model is kept. The name changes with any of its files, since the manifest has their hashes. */
export function mergedFolder(manifest: Manifest): string {
  const name = `${manifest.name.replace(/[^\w-]/g, "_")}-${sha256(JSON.stringify(manifest)).slice(0, 16)}`;
  return join(userCache(), "rolecast", "merged", name);
}

/** Whether a model needs no merging. The manifest is written last, so a folder that has one is whole. */
export function isSelfContained(manifest: Manifest): boolean {
  return !manifest.base || existsSync(join(mergedFolder(manifest), MANIFEST_FILE));
}

/** A model's checked files, which need nothing else. A merged copy that is damaged is made again. */
export async function openReadyModel(name: string, options: FetchOptions = {}): Promise<ModelFiles> {
  const source = modelSource(name, options);
  const manifest = await readManifest(source);
  if (!manifest.base) return openModel(source, manifest);
  const folder = mergedFolder(manifest);
  return openModel(folderSource(folder)).catch(async () => {
    const { mergeInto } = await import("./merge-base-node.js");
    return mergeInto(folder, await openModel(source, manifest), options);
  });
}

/** Does once, before children start, what each would otherwise repeat. */
export async function prepareForChildren(
  name: string,
  options: FetchOptions = {},
): Promise<{ manifest: Manifest; downloaded?: ModelFiles }> {
  if (isWebAddress(name)) {
    const downloaded = await openReadyModel(name, options);
    return { manifest: downloaded.manifest, downloaded };
  }
  const manifest = await readManifest(modelSource(name));
  if (!manifest.base) return { manifest };
  if (!isSelfContained(manifest)) await openReadyModel(name, options);
  return { manifest: await readManifest(folderSource(mergedFolder(manifest))) };
}

/** A generous guess at the memory of a process that labels with a model. */
export function memoryToRun(manifest: Manifest): number {
  return 200e6 + 5 * bytesOf(manifest);
}
