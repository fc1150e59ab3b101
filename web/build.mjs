// After tsc: `node web/build.mjs` completes dist/, and `node web/build.mjs FOLDER` writes the static page there.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { NOTICES_FILE, notePackages, notices } from "./notices.mjs";

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

async function vendorRuntime() {
  await mkdir(path("dist/browser/vendor"), { recursive: true });
  for (const name of ["ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm"]) {
    await copyFile(path(`node_modules/onnxruntime-web/dist/${name}`), path(`dist/browser/vendor/${name}`));
  }
}

/** Getters, since a bundle that is no module has no `import.meta.url` to make them from. */
async function listModelFiles() {
  const manifest = path("models/en/manifest.json");
  const names = existsSync(manifest)
    ? ["manifest.json", ...Object.keys(JSON.parse(await readFile(manifest)).files)]
    : [];
  const lines = names.map(
    (name) => `  get "${name}"() { return new URL("../../../models/en/${name}", import.meta.url); },\n`,
  );
  await writeFile(path("dist/browser/vendor/en.js"), `export const EN_FILES = {\n${lines.join("")}};\n`);
}

/** What the static page downloads before it can label, and a key that changes when any of it does. */
async function modelDownload() {
  const manifest = await readFile(path("models/en/manifest.json"));
  const { size } = await stat(path("dist/browser/vendor/ort-wasm-simd-threaded.wasm"));
  const files = Object.values(JSON.parse(manifest).files);
  return {
    bytes: files.reduce((sum, { bytes }) => sum + bytes, size + manifest.length),
    key: createHash("sha256").update(manifest).update(String(size)).digest("hex").slice(0, 12),
  };
}

/** The two pages differ only in their backend: the server's API, or the model in a worker. Gives the build's notices. */
async function buildPage(backend, outDir, emptyOutDir, define) {
  const bundled = new Set();
  await build({
    configFile: false,
    root: path("web"),
    base: "./",
    logLevel: "warn",
    resolve: { alias: { "#backend": path(`web/backend/${backend}`) } },
    define,
    plugins: [notePackages(bundled)],
    worker: { format: "es", plugins: () => [notePackages(bundled)] },
    build: { outDir, emptyOutDir, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  });
  return notices(bundled);
}

const [site] = process.argv.slice(2);
if (site) {
  const define = { MODEL_DOWNLOAD: JSON.stringify(await modelDownload()) };
  await writeFile(resolve(site, NOTICES_FILE), await buildPage("in-worker.ts", resolve(site), false, define));
  console.log(`Wrote the page to ${resolve(site)}`);
} else {
  const [text] = await Promise.all([
    buildPage("on-server.ts", path("dist/page"), true),
    vendorRuntime(),
    listModelFiles(),
  ]);
  await writeFile(path(NOTICES_FILE), text);
}
