import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A bundle in CommonJS has no `import.meta`, or, from webpack, that of the machine that built it. */
function ownFile(): string {
  try {
    if (isAbsolute(__filename)) return __filename;
  } catch {
    // This is a module. A test by `typeof` would not do, as webpack answers it as it builds.
  }
  return fileURLToPath(import.meta.url);
}

/** This module or, once it is bundled, the bundle. */
export const OWN_FILE: string = ownFile();

/** Node's own `require` for a file. Webpack would put its own in the place of one that came from an import. */
export const requireFrom = (file: string): NodeJS.Require =>
  process.getBuiltinModule("node:module").createRequire(file);

function rootFrom(file: string): string | undefined {
  try {
    return dirname(requireFrom(file).resolve("rolecast/package.json"));
  } catch {
    return undefined;
  }
}

let root: string | undefined;

/** The path of a file of the installed package; `undefined` in a bundle that has no installed rolecast in reach. */
export function packageFile(path: string): string | undefined {
  // A module that webpack has built knows only where it was built, so the program's own script is tried too.
  root ??= rootFrom(OWN_FILE) ?? rootFrom(process.argv[1]);
  return root && join(root, path);
}
