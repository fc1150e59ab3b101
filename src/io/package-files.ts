import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This module or, once it is bundled, the bundle. One in CommonJS has no `import.meta`. */
export const OWN_FILE: string = import.meta.url ? fileURLToPath(import.meta.url) : __filename;

let root: string | undefined;

/** The path of a file of the installed package; `undefined` in a bundle that has no installed rolecast in reach. */
export function packageFile(path: string): string | undefined {
  try {
    root ??= dirname(createRequire(OWN_FILE).resolve("rolecast/package.json"));
    return join(root, path);
  } catch {
    return undefined;
  }
}
