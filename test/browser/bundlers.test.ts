import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { READ_ALL, SENTENCE } from "../package/lazy-readers.js";
import { localServer, scratchFolder } from "../pipeline/surroundings.js";
import { CHROMIUM, launchChromium, writeViteApp } from "./harness.mjs";
import { visit } from "./visit.js";

const LOCAL = { host: "127.0.0.1", port: 0 };

/** Reads and labels in a worker, and keeps the text and roleset, or the failure, in `result`. */
const WORKER = `import { load } from "rolecast";
${READ_ALL}
(async () => {
  const text = await readAll();
  const { sentences } = await (await load()).label(text);
  return text + " " + sentences[0].frames[0].roleset;
})().then(postMessage, ({ code, message }) => postMessage(code + " " + message));`;
const START_WORKER = `const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
globalThis.result = new Promise((resolve) => {
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => resolve(message);
});`;
const LABELLED = `${SENTENCE} sell.01`;

async function workerApp() {
  const root = scratchFolder();
  await writeViteApp(root);
  writeFileSync(join(root, "worker.js"), WORKER);
  writeFileSync(join(root, "main.js"), START_WORKER);
  return root;
}

/** Serves a folder as many hosts do, with the home page for any file that is missing. */
function serve(folder) {
  const home = '<!doctype html><script type="module" src="/main.js"></script>';
  const types = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };
  return localServer((path, response) => {
    const isFile = path !== "/" && existsSync(join(folder, path));
    response.setHeader("content-type", isFile ? (types[path.split(".").at(-1)] ?? "application/json") : "text/html");
    return isFile ? readFileSync(join(folder, path)) : home;
  });
}

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  const cases = ["vite", "vite7"].flatMap((vite) => ["built", "under development"].map((mode) => [vite, mode]));
  it.each(cases)('import "rolecast" works in a %s app that is %s', { tags: ["slow"] }, async (vite, mode) => {
    const { build, createServer, preview } = await import(/* @vite-ignore */ vite);
    const root = scratchFolder();
    await writeViteApp(root);
    if (mode === "built") await build({ root, logLevel: "error" });
    const settings = { root, logLevel: "error", preview: LOCAL, server: LOCAL } as const;
    const host = mode === "built" ? await preview(settings) : await (await createServer(settings)).listen();
    onTestFinished(() => host.close());
    const page = await visit(browser, host.resolvedUrls?.local[0] as string);
    const result = await page.evaluate(`(async ({ main, render }) => {
      const document = await (await main.load()).label(${JSON.stringify(SENTENCE)});
      const refusal = await main.load("en-dcrf").catch((error) => error instanceof main.RolecastError && error.code);
      return { names: Object.keys(main).sort(), svg: render.renderSvg([document]), refusal };
    })(rolecast)`);
    const names = Object.keys(await import("../../src/index.js")).sort();
    expect(result).toEqual({
      names,
      svg: expect.stringMatching(/ARG0.*sell\.01.*>the loom<.*ARG1/),
      refusal: "model-not-found",
    });
  });

  const resultAt = async (url) => (await visit(browser, url)).evaluate("result");

  it("each kind of file is read and labelled in a worker of a Vite app", { tags: ["slow"] }, async () => {
    const { build, preview } = await import("vite");
    const root = await workerApp();
    await build({ root, logLevel: "error" });
    const host = await preview({ root, logLevel: "error", preview: LOCAL });
    onTestFinished(() => host.close());
    expect(await resultAt(host.resolvedUrls?.local[0])).toBe(LABELLED);
  });

  it("and of a webpack app", { tags: ["slow"] }, async () => {
    const { default: webpack } = await import("webpack");
    const root = await workerApp();
    const stats = await promisify(webpack)({
      mode: "production",
      optimization: { minimize: false },
      context: root,
      entry: "./main.js",
      output: { path: join(root, "out") },
    });
    expect(stats.toJson("errors-only").errors).toEqual([]);
    expect(await resultAt((await serve(join(root, "out"))).url)).toBe(LABELLED);
  });

  it.each(["esm", "iife"])(
    "an esbuild bundle in %s names the line to add, and works with it",
    { tags: ["slow"] },
    async (format) => {
      const root = await workerApp();
      const settings = { bundle: true, absWorkingDir: root, outdir: "out", logLevel: "error" } as const;
      await esbuild.build({ ...settings, entryPoints: ["worker.js"], format });
      await esbuild.build({ ...settings, entryPoints: ["main.js"], format: "esm" });
      const { url } = await serve(join(root, "out"));
      const [, line] = /^model-not-found .*: (cp -r .*) DIR$/.exec(await resultAt(url)) ?? [];
      execSync(`${line} out`, { cwd: root });
      expect(await resultAt(url)).toBe(LABELLED);
    },
  );
});
