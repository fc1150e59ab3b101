// Places where the native runtime cannot load: a bundle, and a second worker thread.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { nativeFailure } from "../../src/tensor/runtime-node.js";
import { writeViteApp } from "../browser/harness.mjs";
import { scratchFolder } from "../pipeline/surroundings.js";
import { READ_ALL, SENTENCE } from "./lazy-readers.js";

const INDEX = resolve("dist/index.js");
const WASM = "ort-wasm-simd-threaded.wasm";
const REMEDY = /^runtime-unavailable .*runtime: "wasm"/;
const LABEL = `(model, runtime) => load(model, { runtime })
  .then((labeler) => labeler.label("Ada sold the loom."))
  .then(({ sentences }) => sentences[0].frames[0].roleset, ({ code, message }) => code + " " + message)`;

function run(cwd, ...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8", timeout: 100_000 });
  return stdout.trim() || stderr;
}

test.each([
  ["esm", "app.mjs"],
  ["cjs", "app.cjs"],
])("an esbuild bundle in %s says what it lacks, and labels once it has that", async (format, file) => {
  const folder = scratchFolder();
  await build({
    stdin: {
      contents: `import { load } from ${JSON.stringify(INDEX)}; (${LABEL})(...process.argv.slice(2)).then(console.log);`,
      resolveDir: ".",
    },
    ...{ bundle: true, platform: "node", format, outfile: join(folder, file), logLevel: "error" },
  });
  const model = resolve("models/en");
  expect(run(folder, file, "en")).toMatch(/^model-not-found .*rolecast fetch en --out/);
  expect(run(folder, file, model)).toMatch(REMEDY);
  expect(run(folder, file, model, "wasm")).toMatch(/^runtime-unavailable .*\.wasm: .*copy it here/);
  copyFileSync(`dist/browser/vendor/${WASM}`, join(folder, WASM));
  expect(run(folder, file, model, "wasm")).toBe("sell.01");

  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/rolecast"));
  expect(run(folder, file, "en")).toBe("sell.01");
});

test.each([
  ["CommonJS", "main.js"],
  ["a module", "main.mjs"],
])(
  "a webpack bundle that is %s takes the model and the runtime from the installed package",
  { tags: ["slow"] },
  async (_, file) => {
    const { default: webpack } = await import("webpack");
    const [source, deployed] = [scratchFolder(), scratchFolder()];
    const module = file.endsWith(".mjs");
    await writeViteApp(source);
    writeFileSync(
      join(source, "app.js"),
      `import { load } from "rolecast"; ${READ_ALL} readAll().then(console.log).then(() => (${LABEL})(...process.argv.slice(2))).then(console.log);`,
    );
    const stats = await promisify(webpack)({
      ...{
        mode: "production",
        optimization: { minimize: false },
        target: "node20",
        context: source,
        entry: "./app.js",
      },
      ...{ output: { path: deployed, module }, experiments: { outputModule: module } },
    });
    expect(stats.toJson("errors-warnings")).toMatchObject({ errors: [], warnings: [] });
    // The folder that it was built in is gone when it runs.
    renameSync(join(source, "node_modules"), join(deployed, "node_modules"));
    expect(run(deployed, file, "en")).toBe(`${SENTENCE}\nsell.01`);
    expect(run(deployed, file, "en", "wasm")).toBe(`${SENTENCE}\nsell.01`);
  },
);

test.each([
  ["esm", "app.mjs"],
  ["cjs", "app.cjs"],
])("an esbuild bundle in %s reads each kind of file", { tags: ["slow"] }, async (format, file) => {
  const folder = scratchFolder();
  const stdin = { contents: `${READ_ALL} readAll().then(console.log);`, resolveDir: "." };
  await build({ stdin, bundle: true, platform: "node", format, outfile: join(folder, file), logLevel: "error" });
  expect(run(folder, file)).toBe(SENTENCE);
});

test("a second worker thread is told to use wasm, and labels with it", () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, "app.mjs"),
    `import { once } from "node:events";
     import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
     import { load } from ${JSON.stringify(pathToFileURL(INDEX))};
     if (!isMainThread) parentPort.postMessage(await (${LABEL})("en", workerData));
     else for (const workerData of [undefined, undefined, "wasm"]) {
       await once(new Worker(new URL(import.meta.url), { workerData }).on("message", console.log), "exit");
     }`,
  );
  expect(run(folder, "app.mjs").split("\n")).toEqual(["sell.01", expect.stringMatching(REMEDY), "sell.01"]);
});

test.each([
  ["Error loading shared library ld-linux-x86-64.so.2: No such file or directory", "linux", /Alpine/],
  ["/lib64/libm.so.6: version `GLIBC_2.27' not found", "linux", /too old/],
  ["The specified module could not be found.", "win32", /Visual C\+\+/],
  ["Cannot find module '../bin/napi-v3/freebsd/x64/onnxruntime_binding.node'", "freebsd", /no build for freebsd/],
])("the loader's %j has its cause named", (message, platform, cause) => {
  expect(nativeFailure(message, platform)).toMatch(cause);
});
