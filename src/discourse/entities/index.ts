import type { ModelFiles } from "../../model/files.js";
import { decodeEntityModel } from "./file.js";
import { Linker } from "./linker.js";

export type { EntityMemory, Linker } from "./linker.js";

/** Nothing for a model that finds no entities. */
export function loadLinker(model: Pick<ModelFiles, "files">): Linker | undefined {
  const entities = decodeEntityModel(model);
  return entities && new Linker(entities);
}
