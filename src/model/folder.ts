import { readFile, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { RolecastError } from "../document/error.js";
import { sha256 } from "../io/hash.js";
import { makeFolder, writeWhole } from "../io/write-whole.js";
import type { ModelFiles, ModelSource } from "./files.js";
import { MANIFEST_FILE, type Manifest, MODEL_FORMAT } from "./manifest.js";

export function folderSource(folder: string): ModelSource {
  return {
    location: folder,
    sha256,
    async read(name: string): Promise<Uint8Array> {
      const file = join(folder, name);
      try {
        const target = await realpath(file);
        if (dirname(target) !== (await realpath(folder))) throw new Error("it is a link to a file outside the folder");
        return await readFile(target);
      } catch (cause) {
        if (name === MANIFEST_FILE) {
          throw new RolecastError("model-not-found", `no model here: cannot read ${name}`, { file: folder, cause });
        }
        throw new RolecastError("model-damaged", `cannot read the file: ${(cause as Error).message}`, { file, cause });
      }
    },
  };
}

/** Writes a model's files, then the manifest that lists them. */
export async function writeModel(
  folder: string,
  card: Omit<Manifest, "format" | "files">,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<Manifest> {
  await makeFolder(folder);
  const manifest: Manifest = { format: MODEL_FORMAT, ...card, files: {} };
  for (const [name, bytes] of files) {
    await writeWhole(join(folder, name), bytes);
    manifest.files[name] = { bytes: bytes.length, sha256: sha256(bytes) };
  }
  await writeWhole(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
  return manifest;
}

export function copyModel(folder: string, { manifest, files }: ModelFiles): Promise<Manifest> {
  return writeModel(folder, manifest, files);
}
