// After tsc: `node web/build.mjs` completes dist/, and `node web/build.mjs FOLDER` writes the static page there.
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

async function vendorRuntime() {
  await mkdir(path("dist/browser/vendor"), { recursive: true });
  for (const name of ["ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm"]) {
    await copyFile(path(`node_modules/onnxruntime-web/dist/${name}`), path(`dist/browser/vendor/${name}`));
  }
  // The runtime has the MIT licence, as rolecast has, but its package holds no copy to pass on.
  const licence = (await readFile(path("LICENSE"), "utf8")).replace(
    /^Copyright.*/m,
    "Copyright (c) Microsoft Corporation",
  );
  await writeFile(path("dist/browser/vendor/LICENSE.onnxruntime"), licence);
}

async function listModelFiles() {
  const manifest = path("models/en/manifest.json");
  const names = existsSync(manifest)
    ? ["manifest.json", ...Object.keys(JSON.parse(await readFile(manifest)).files)]
    : [];
  const lines = names.map((name) => `  "${name}": new URL("../../../models/en/${name}", import.meta.url),\n`);
  await writeFile(path("dist/browser/vendor/en.js"), `export const EN_FILES = {\n${lines.join("")}};\n`);
}

/** The two pages differ only in their backend: the server's API, or the model in a worker. */
function buildPage(backend, outDir, emptyOutDir) {
  return build({
    configFile: false,
    root: path("web"),
    base: "./",
    logLevel: "warn",
    resolve: { alias: { "#backend": path(`web/${backend}`) } },
    worker: { format: "es" },
    build: { outDir, emptyOutDir, assetsInlineLimit: 0 },
  });
}

const [site] = process.argv.slice(2);
if (site) {
  await buildPage("worker-backend.ts", resolve(site), false);
  console.log(`Wrote the page to ${resolve(site)}`);
} else {
  await Promise.all([vendorRuntime(), listModelFiles(), buildPage("server-backend.ts", path("dist/page"), true)]);
}
