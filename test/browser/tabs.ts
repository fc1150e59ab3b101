// Playwright cannot drive a stock Firefox, so what is tested in both browsers goes through Puppeteer.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { launch } from "puppeteer-core";
import { preview } from "vite";
import { expect, onTestFinished } from "vitest";
import { fakeTrace } from "./fakes.js";
import { CHROMIUM, FIREFOX, NO_CHROMIUM, NO_FIREFOX, ROOT } from "./harness.mjs";

export const BROWSERS = [
  {
    name: "Chromium",
    path: CHROMIUM,
    skipped: NO_CHROMIUM,
    browser: "chrome",
    args: ["--no-sandbox", "--disable-gpu"],
  },
  { name: "Firefox", path: FIREFOX, skipped: NO_FIREFOX, browser: "firefox" },
];

export const launchBrowser = ({ path, browser, args }) =>
  launch({ executablePath: path, browser, args, timeout: 90_000 });

/** The built page before the fake model. Each has a port of its own, and so storage of its own. */
export async function fakeSite() {
  const manifest = readFileSync(`${ROOT}/models/en/manifest.json`);
  const api = async (request, response, next) => {
    if (request.url === "/v1/trace") response.end(JSON.stringify({ steps: fakeTrace(await json(request)) }));
    else if (request.url === "/v1/model") response.end(manifest);
    else if (request.url === "/blank") response.setHeader("Content-Type", "text/html").end();
    else next();
  };
  const host = await preview({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    build: { outDir: "dist/page" },
    preview: { host: "127.0.0.1", port: 0 },
    plugins: [{ name: "api", configurePreviewServer: ({ middlewares }) => void middlewares.use(api) }],
  });
  onTestFinished(() => host.close());
  return host.resolvedUrls.local[0];
}

const WAIT = { timeout: 40_000 };

/** A tab that must throw nothing, with what a person does in it. */
export async function openTab(browser, url) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width: 1000, height: 900 });
  await page.goto(url);
  const texts = (selector) =>
    page.$$eval(selector, (all) => all.map((own) => (own.matches("textarea") ? own.value : own.textContent).trim()));
  const tab = {
    page,
    /** Waits until the elements of a selector have these texts. */
    shows: (selector, expected) => expect.poll(() => texts(selector), WAIT).toEqual(expected),
    async find(selector, text = "") {
      await page.bringToFront();
      await expect.poll(async () => (await texts(selector)).some((own) => own.includes(text)), WAIT).toBe(true);
      return (await page.$$(selector))[(await texts(selector)).findIndex((own) => own.includes(text))];
    },
    async click(selector, text) {
      const element = await tab.find(selector, text);
      await element.evaluate((own) => own.scrollIntoView({ block: "center" }));
      await element.click();
    },
    /** Puts a value in a field, as pasting or choosing does. */
    fill: async (selector, value) =>
      (await tab.find(selector)).evaluate((field, value) => {
        field.value = value;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      }, value),
    async label(text) {
      await tab.fill("textarea", text);
      await tab.click("button", "Label");
      await expect
        .poll(() => page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("text")), WAIT)
        .toBe(text);
      await tab.find("[role=status]", "Labelled");
    },
    async save() {
      await tab.click("dialog button", "Save");
      await tab.shows("dialog", []);
    },
    async giveRole(phrase, role) {
      await tab.click("#results .phrase", phrase);
      await tab.fill(".role[aria-current=true] select", role);
      await tab.save();
    },
    corrected: (phrases) => tab.shows("#results .phrase.corrected > span", phrases),
  };
  return tab;
}
