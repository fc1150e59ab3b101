import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium, NO_CHROMIUM, ROOT, startServe, writeViteApp } from "./harness.mjs";

const TEXT = "Ada sold the loom.";
const LOCAL = { host: "127.0.0.1", port: 0 };
const CORPUS = `# sent_id = s1
1\tAda\tAda\tPROPN\tNNP\t_\t2\tnsubj\t_\t_
2\tsold\tsell\tVERB\tVBD\t_\t0\troot\t_\t_
3\tlooms\tloom\tNOUN\tNNS\t_\t2\tobj\t_\t_

`;

let browser: Browser;
let server: Awaited<ReturnType<typeof startServe>>;

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "rolecast-browser-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Opens a page that must throw nothing, break no policy, open no dialog and ask no other host for anything. */
async function visit(url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  context.setDefaultTimeout(90_000);
  const faults: string[] = [];
  context.on(
    "request",
    (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
  );
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on("dialog", (dialog) => dialog.dismiss().then(() => faults.push("a dialog")));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const settled = (page: Page) =>
  page
    .getByRole("status")
    .filter({ hasText: /^(Labelled|Stopped)/ })
    .waitFor();

async function label(page: Page, text: string) {
  await settled(page);
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Control+Enter");
  await page
    .getByRole("heading", { name: text.slice(0, 8) })
    .first()
    .waitFor();
}

async function drop(page: Page, name: string, content: string | Buffer) {
  await settled(page);
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await page.getByRole("status").filter({ hasText: name }).waitFor();
}

async function download(page: Page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

const phrases = async (page: Page) =>
  (await page.locator(".phrase").allTextContents()).map((text) => text.replace(/ \d+%$/, ""));
const SOLD = ["Ada ARG0", "sold sell.01", "the loomARG1"];

if (!CHROMIUM) console.warn(`The browser tests were ${NO_CHROMIUM}`);

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), startServe(["--threads", "1"])]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  it("the served page shows frames, arcs, the tree and each step, and copies them, by keyboard alone", async () => {
    const page = await visit(server.url);
    await label(page, TEXT);
    expect(await phrases(page)).toEqual(SOLD);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "Tab", "Tab", "ArrowRight", "Tab", "Space");
    expect(await page.locator(".frame svg").first().getAttribute("aria-label")).toBe(
      "sell.01; ARG0: Ada; ARG1: the loom",
    );
    expect(await page.locator(".tree text").allTextContents()).toEqual(
      expect.arrayContaining(["nsubj", "root", "NOUN"]),
    );
    await press("Tab", "Home");
    expect(await page.locator("output").textContent()).toMatch(/^Step 0 of [1-9]/);
    await press("Tab", "Tab", "Tab", "Tab", "Enter");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const unrefined = await fetch(`${server.url}/v1/label`, {
      method: "POST",
      body: JSON.stringify({ text: TEXT, steps: 0 }),
    });
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(await unrefined.json());
  });

  it("the page labels a dropped corpus, pages through it, and gives it back in its own format", async () => {
    const page = await visit(server.url);
    await drop(page, "corpus.gz", gzipSync(CORPUS.repeat(22)));
    expect(await page.locator(".sentence").count()).toBe(20);
    await page.getByRole("button", { name: "Next" }).click();
    expect(await page.locator(".sentence").count()).toBe(2);
    expect((await download(page)).match(/^2\tsold\t.*\tsell\.01\tV$/gm)).toHaveLength(22);
  });

  it("the page names what is wrong with a file", async () => {
    const page = await visit(server.url);
    await drop(page, "short.conllu", `${CORPUS}1\tBo\tBo\n\n`);
    expect(await page.getByRole("alert").textContent()).toContain("short.conllu:6");
    await drop(page, "large.gz", gzipSync("Word. ".repeat(2_000_000)));
    expect(await page.getByRole("alert").textContent()).toContain("limit of 5 MB");
    await drop(page, "some.jsonl", `{"text": "${TEXT}"}\n{"text": \n`);
    expect(await page.getByRole("alert").textContent()).toContain("1 line could not be read");
    expect(await phrases(page)).toEqual(SOLD);
  });

  it("the page keeps text as text, and fits a phone in the dark", async () => {
    const page = await visit(server.url, {
      viewport: { width: 360, height: 700 },
      colorScheme: "dark",
      isMobile: true,
    });
    await label(
      page,
      `=Bo said "<script>alert(1)</script>" and\tsent <img src=x onerror=alert(2)> \u001b[31m to ${"x".repeat(200)}.`,
    );
    await page.getByLabel("Tree").check();
    const shown = (await page.locator("h3").allTextContents()).join(" ");
    for (const piece of ["=Bo", '"<script>alert(1)</script>"', "onerror=alert(2)>", "[31m"])
      expect(shown).toContain(piece);
    expect(shown).not.toContain("\u001b");
    expect(await page.locator("#results :is(script, img)").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
      "rgb(15, 17, 22)",
    );
  });

  it("the static page runs the model in a worker, under any path, with a progress bar while it loads", async () => {
    const root = scratch();
    execFileSync(process.execPath, [join(ROOT, "web/build.mjs"), join(root, "dist/some/path")]);
    const host = await preview({ root, logLevel: "error", preview: LOCAL });
    onTestFinished(() => host.close());
    const page = await visit(`${host.resolvedUrls?.local[0]}some/path/`);
    await page.waitForFunction(() => document.querySelector<HTMLProgressElement>("progress:not([hidden])")?.value);
    await label(page, TEXT);
    expect(await phrases(page)).toEqual(SOLD);
    expect(page.workers()).toHaveLength(1);
  });

  it.each(["built", "under development"])('import "rolecast" works in a Vite app that is %s', async (mode) => {
    const root = scratch();
    await writeViteApp(root);
    if (mode === "built") await build({ root, logLevel: "error" });
    const settings = { root, logLevel: "error", preview: LOCAL, server: LOCAL } as const;
    const host = mode === "built" ? await preview(settings) : await (await createServer(settings)).listen();
    onTestFinished(() => host.close());
    const page = await visit(host.resolvedUrls?.local[0] as string);
    const result = await page.evaluate(`(async ({ main, render }) => {
      const document = await (await main.load()).label(${JSON.stringify(TEXT)});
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
});
