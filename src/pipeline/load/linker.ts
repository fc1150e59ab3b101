import { ENTITIES_FILE } from "../../discourse/entities/file.js";
import type { Linker } from "../../discourse/entities/index.js";
import type { ModelFiles } from "../../model/files.js";
import type { Manifest } from "../../model/manifest.js";

/** Its code is loaded only for a model that has one. */
export async function linkerOf(model: ModelFiles): Promise<Linker | undefined> {
  if (!model.files.has(ENTITIES_FILE)) return undefined;
  return (await import("../../discourse/entities/index.js")).loadLinker(model);
}

/** The manifest of a model's linker alone, which is all that a parent of children reads. */
export function onlyLinker(manifest: Manifest): Manifest {
  return {
    ...manifest,
    files: Object.fromEntries(Object.entries(manifest.files).filter(([name]) => name === ENTITIES_FILE)),
  };
}
