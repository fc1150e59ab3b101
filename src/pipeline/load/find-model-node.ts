import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { RolecastError } from "../../document/error.js";
import { fetchByProxy } from "../../io/network.js";
import { packageFile } from "../../io/package-files.js";
import { DEFAULT_MODEL, MODEL_NAMES } from "../../model/catalogue.js";
import type { ModelSource } from "../../model/files.js";
import { folderSource } from "../../model/folder.js";
import { withSharedInventory } from "../../model/shared-inventory.js";
import { type UrlSourceOptions, urlSource } from "./url-source.js";

export type FetchOptions = Pick<UrlSourceOptions, "signal" | "onProgress">;

export function shippedModelFolder(name: string): string {
  const folder = packageFile(`models/${name}`);
  if (folder) return folder;
  const remedy = `leave rolecast out of the bundle, or load the folder that "rolecast fetch ${name} --out DIR" writes`;
  throw new RolecastError("model-not-found", `a bundle does not hold the model ${name}; ${remedy}`);
}

export const isWebAddress = (model: string): boolean => /^https?:\/\//i.test(model) && URL.canParse(model);

function ownSource(model: string, { signal, onProgress }: FetchOptions): ModelSource {
  if (MODEL_NAMES.includes(model)) return folderSource(shippedModelFolder(model));
  if (isWebAddress(model)) return urlSource(model, { signal, onProgress, fetch: fetchByProxy });
  const folder = /^file:\/\//i.test(model) && URL.canParse(model) ? fileURLToPath(model) : model;
  if (existsSync(folder)) return folderSource(folder.replace(/[\\/]manifest\.json$/, ""));
  const message = `no model "${model}"; give a folder, a URL or one of ${MODEL_NAMES.join(", ")}`;
  throw new RolecastError("model-not-found", message);
}

/** A name of the catalogue wins over a folder of that name, which `./en` reaches. */
export function modelSource(model: string, options: FetchOptions = {}): ModelSource {
  return withSharedInventory(ownSource(model, options), () => ownSource(DEFAULT_MODEL, {}));
}
