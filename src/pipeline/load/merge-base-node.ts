import { RolecastError, throwIfAborted } from "../../document/error.js";
import { sha256 } from "../../io/hash.js";
import { readHubFile, snapshotFolder } from "../../io/hub.js";
import { bytesOf, type ModelFiles } from "../../model/files.js";
import { copyModel } from "../../model/folder.js";
import type { Manifest } from "../../model/manifest.js";
import { mergeAdapter } from "../../neural/merge.js";
import type { FetchOptions } from "./find-model-node.js";

type Base = NonNullable<Manifest["base"]>;

async function readBase(
  { model, commit, files }: Base,
  { signal, onProgress }: FetchOptions,
): Promise<Map<string, Uint8Array>> {
  const total = bytesOf({ files });
  const read = new Map<string, Uint8Array>();
  let before = 0;
  for (const [name, expected] of Object.entries(files)) {
    const faultOf = (content: Uint8Array): string | undefined => {
      if (content.length !== expected.bytes) return `it has ${content.length} bytes, not ${expected.bytes}`;
      return sha256(content) === expected.sha256 ? undefined : "its hash is not the one that the manifest lists";
    };
    const content = await readHubFile(
      { model, commit, name, faultOf },
      { signal, onProgress: ({ loaded }) => onProgress?.({ file: name, loaded: before + loaded, total }) },
    );
    read.set(name, content);
    before += expected.bytes;
  }
  return read;
}

/** Downloads a model's base encoder, merges the two, and writes the result to `folder`. */
export async function mergeInto(folder: string, model: ModelFiles, options: FetchOptions): Promise<ModelFiles> {
  const base = model.manifest.base as Base;
  const baseFiles = await readBase(base, options).catch((cause: RolecastError) => {
    if (cause.code !== "download-failed") throw cause;
    const wanted = `${Object.keys(base.files).join(", ")} of ${base.model} at commit ${base.commit}`;
    const remedy = `Without a network, put ${wanted} in the folder ${snapshotFolder(base.model, base.commit)}`;
    const message = `${model.manifest.name} needs its base encoder: ${cause.message}. ${remedy}`;
    throw new RolecastError("download-failed", message, { cause });
  });
  throwIfAborted(options.signal);
  const merged = await mergeAdapter(model, baseFiles);
  await copyModel(folder, merged).catch((cause: Error) => {
    throw new RolecastError("file-error", `${cause.message}; XDG_CACHE_HOME names another cache`, { cause });
  });
  return merged;
}
