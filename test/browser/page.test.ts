import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import type { Browser, Page } from "playwright-core";
import { preview } from "vite";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../pipeline/surroundings.js";
import { CORPUS, fakeTrace } from "./fakes.js";
import { CHROMIUM, launchChromium, NO_CHROMIUM, ROOT, startServe } from "./harness.mjs";
import { visit } from "./visit.js";

const TEXT = "Ada sold the loom.";
const SOLD = ["Ada ARG0", "sold sell.01", "the loom ARG1"];
const LONG = `The committee, which had met in secret for three weeks before the election, told reporters on Tuesday that it would not sell the old harbour to the foreign company because local fishermen had asked the mayor to keep it open.`;
const PHONE = { viewport: { width: 360, height: 700 }, colorScheme: "dark", isMobile: true };

let browser: Browser;
let server: Awaited<ReturnType<typeof startServe>>;

const linkTo = (text: string, view = {}) => `${server.url}/#${new URLSearchParams({ text, ...view })}`;
const status = (page: Page, text: RegExp | string) => page.getByRole("status").filter({ hasText: text }).waitFor();
const alert = (page: Page, text: RegExp | string) => page.getByRole("alert").filter({ hasText: text }).waitFor();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const box = (page: Page) => page.getByLabel("Type or paste");
const focused = (page: Page) => page.evaluate(() => document.activeElement.ariaLabel);
const fake = (route) => route.fulfill({ json: { steps: fakeTrace(route.request().postDataJSON()) } });

/** The served page at a link, once that is labelled; by the fake model unless `answer` is null. */
async function open(url: string, options = {}, answer = fake) {
  const page: Page = await visit(
    browser,
    url,
    options,
    async (context) => answer && context.route("**/v1/trace", answer),
  );
  await status(page, /^Labelled/);
  return page;
}

async function label(page: Page, text: string) {
  await box(page).fill(text);
  await page.keyboard.press("Control+Enter");
}

const drop = (page: Page, ...files: [name: string, content: string][]) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of files) dataTransfer.items.add(new File([content], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return readFileSync(await file.path(), "utf8");
}

/** Waits until the page shows these phrases, each with its label. */
const shows = (page: Page, phrases: string[]) =>
  expect
    .poll(
      () =>
        page
          .locator("#results .phrase")
          .evaluateAll((all) =>
            all.map(
              ({ firstChild, lastChild }) =>
                `${firstChild.textContent.trim()} ${lastChild.lastChild.textContent.replace(/ \d*%?$/, "")}`,
            ),
          ),
      { timeout: 60_000 },
    )
    .toEqual(phrases);

async function tabTo(page: Page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab does not reach it");
}

if (!CHROMIUM) console.warn(`The browser tests were ${NO_CHROMIUM}`);

describe.skipIf(!CHROMIUM)("in Chromium", { retry: 1 }, () => {
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), startServe(["--threads", "1"])]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  it("the served page explains, corrects, undoes and copies, by keyboard alone", async () => {
    const page = await open(server.url, {}, null);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await label(page, TEXT);
    await shows(page, SOLD);
    expect(await page.locator(".phrase b").first().textContent()).toBe("seller");
    await tabTo(page, page.getByRole("button", { name: "Edit the frame of sold" }));
    await press("Enter");
    await tabTo(page, page.getByRole("group", { name: "Role 2" }).getByLabel("Role", { exact: true }));
    await press("ArrowDown", "Tab", "ArrowDown");
    await tabTo(page, button(page, "Save"));
    await press("Enter");
    await shows(page, ["Ada ARG0", "sold sell.01", "loom ARG2 corrected"]);
    expect(await focused(page)).toBe("Edit the frame of sold");
    await press("Control+z");
    await shows(page, SOLD);
    await press("Control+Shift+z");
    await box(page).focus();
    await tabTo(page, page.getByRole("radio", { name: "Phrases" }));
    await press("ArrowRight");
    await page.getByRole("img", { name: "sell.01; seller, ARG0: Ada; buyer, ARG2: loom" }).waitFor();
    await press("ArrowRight");
    await page.getByRole("cell", { name: "seller ARG0 Ada buyer ARG2 loom" }).waitFor();
    await page.getByLabel("Download as").selectOption("events");
    await tabTo(page, button(page, "Copy"));
    await press("Enter");
    await page.getByText("Copied 1 sentence").waitFor();
    const event = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
    expect(event.participants.map(({ role }) => role)).toEqual(["ARG0", "ARG2"]);
  });

  it("text, results and corrections survive a reload and Back, and a link brings the text and the view", async () => {
    let requests = 0;
    const page = await open(linkTo(TEXT), {}, (route) => fake(route, requests++));
    await page.locator(".phrase", { hasText: "Ada" }).click();
    await page.getByRole("group", { name: "Role 1" }).getByRole("button", { name: "Remove" }).click();
    await button(page, "Add a role").click();
    await button(page, "loom").click();
    await alert(page, "ARG0 and ARG1 both hold “loom”");
    await page.getByLabel("Or any roleset").press("Enter");
    await page.getByRole("group", { name: "Role 2" }).getByRole("button", { name: "Remove" }).click();
    await page.getByLabel("Or any roleset").fill("sell.02");
    await button(page, "Save").click();
    await expect.poll(() => focused(page)).toBe("Edit the frame of sold");
    await button(page, "Add a predicate").click();
    await button(page, "Add a role").click();
    for (const word of ["loom", "the"]) await button(page, word).click();
    await button(page, "Save").click();
    const corrected = ["Ada ada.01 corrected", "the loom ARG0 corrected", "sold sell.02 corrected", "the loom ARG1"];
    await shows(page, corrected);
    await label(page, "Bo bought tea.");
    await shows(page, ["Bo ARG0", "bought buy.01", "tea ARG1"]);
    await box(page).fill("Half a thought");
    await page.reload();
    await shows(page, ["Bo ARG0", "bought buy.01", "tea ARG1"]);
    expect(await box(page).inputValue()).toBe("Half a thought");
    await page.goBack();
    await shows(page, corrected);
    expect([await box(page).inputValue(), requests]).toEqual([TEXT, 2]);
    await page.getByRole("button", { name: "Edit the frame of Ada" }).click();
    await button(page, "Remove the predicate").click();
    await shows(page, corrected.slice(2));

    await page.getByText("Arcs", { exact: true }).click();
    await button(page, "Copy link").click();
    await page.getByText("Copied a link").waitFor();
    const other = await open(await page.evaluate(() => navigator.clipboard.readText()));
    await other.getByRole("img", { name: /^sell.01; seller/ }).waitFor();
  });

  it("a long text shows its start, stops, goes on after a failure, and can be searched", async () => {
    const page = await open(linkTo(TEXT));
    let [count, answer] = [0, (route) => (++count > 1 ? undefined : fake(route))];
    await page.route("**/v1/trace", (route) => answer(route));
    const text = Array.from({ length: 2000 }, (_, at) => (at === 1500 ? "Bo bought tea." : `Ada sold ${at}.`)).join(
      " ",
    );
    await label(page, text);
    await status(page, /Labelling… \d{3} sentences/);
    await page.getByRole("progressbar").waitFor();
    expect(await download(page)).toContain('"text":"Ada sold 0. Ada');
    await button(page, "Stop").click();
    await status(page, /^Stopped after \d{3} sentences/);
    answer = (route) => route.fulfill({ status: 502, body: "<html>Bad Gateway</html>" });
    await button(page, "Continue").click();
    await alert(page, /502.*Check that rolecast serve is running/);
    answer = fake;
    await button(page, "Try again").click();
    await status(page, "Labelled 2,000 sentences");
    await button(page, "Next").click();
    expect(await page.locator("h3").first().textContent()).toBe("Ada sold 20.");
    await page.mouse.wheel(0, 900);
    await expect
      .poll(() => page.evaluate(() => scrollY > 900 && document.elementFromPoint(700, 25).closest(".toolbar") !== null))
      .toBe(true);
    await page.getByLabel("Confidence in percent").fill("50");
    await shows(page, ["Bo ARG0", "bought buy.01", "tea ARG1"]);
    expect(JSON.parse(await download(page)).sentences).toHaveLength(1);
    await label(page, " ");
    await alert(page, "There is no text to label");
    expect(await page.locator("h3").count()).toBe(1);
  });

  it("dropped files keep their ids, a corpus its labels, and a table asks for its column", async () => {
    const page = await open(linkTo(TEXT), {}, null);
    await drop(page, ["gold.conllu", CORPUS]);
    await shows(page, ["Ada ARG0", "sold sell.01", "looms ARG3", "Ada ARG0", "sold sell.01", "looms ARG1"]);
    expect(await download(page)).toBe(CORPUS);
    await page.getByRole("button", { name: "Use this frame of sold" }).click();
    expect(await download(page)).toMatch(/looms.*ARG1\n/);
    await drop(page, ["a.jsonl", `{"id": "first", "text": "${TEXT}"}\n{"text": \n`], ["b.md", "*Hello.*"]);
    await alert(page, "a.jsonl:2");
    await status(page, "Labelled 2 sentences");
    expect(await page.locator(".place").allTextContents()).toEqual(["1 · a.jsonl · first", "2 · b.md"]);
    expect(await download(page)).toMatch(/^{"id":"first","file":"a.jsonl"/);
    await drop(page, ["rows.csv", `review_id,body\nr7,${TEXT}\n`]);
    await button(page, "body").click();
    await page.getByText("rows.csv · r7").waitFor();
    await shows(page, SOLD);
    await label(page, "Bo bought tea.");
    await shows(page, ["Bo ARG0", "bought buy.01", "tea ARG1"]);
  });

  it("mail, Word and PDF files open, a mail with its date", async () => {
    const page = await open(linkTo(TEXT));
    const printed = await page.context().newPage();
    await printed.setContent("<p>Cy sold wool.</p>");
    const mail =
      "From: Ada <ada@example.org>\r\nDate: Tue, 10 Mar 2026 09:00:00 +0000\r\n\r\nAda sold tea yesterday.\r\n";
    const body = "<w:body><w:p><w:r><w:t>Bo bought tea.</w:t></w:r></w:p></w:body>";
    const word = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${body}</w:document>`;
    const files = {
      "a.eml": mail,
      "b.docx": zipSync({ "word/document.xml": strToU8(word) }),
      "c.pdf": await printed.pdf(),
    };
    await page
      .locator("input[type=file]")
      .setInputFiles(
        Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
      );
    await status(page, "Labelled 3 sentences");
    await expect
      .poll(() => page.locator("h3").allTextContents())
      .toEqual(["Ada sold tea yesterday 9 March 2026.", "Bo bought tea.", "Cy sold wool."]);
  });

  it("a phone in the dark shows all of a long sentence's arcs, and a step keeps the place", async () => {
    const page = await open(linkTo(LONG, { view: "arcs", tree: "true" }), PHONE, null);
    const outside = () =>
      [...document.querySelectorAll("svg text")].filter((text) => {
        const { left, right } = text.getBoundingClientRect();
        return left < 0 || right > innerWidth;
      }).length;
    await expect.poll(() => page.locator(".tree text.ink").count(), { timeout: 30_000 }).toBeGreaterThan(40);
    expect([await page.evaluate(outside), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      0, 360,
    ]);
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
      "rgb(15, 17, 22)",
    );
    await page.setViewportSize({ width: 800, height: 500 });
    await page.locator(".tree svg[width^='7']").waitFor();
    await page.locator(".tree").evaluate((tree) => scrollBy(0, tree.getBoundingClientRect().top - 20));
    const top = async () => (await page.locator(".tree").boundingBox()).y;
    const before = await top();
    const slider = page.getByRole("slider");
    if (await slider.count())
      await slider.evaluate((own) => Object.assign(own, { value: 0 }).dispatchEvent(new Event("input")));
    await page.getByLabel("Auxiliaries").dispatchEvent("click");
    await page.getByRole("img", { name: "have.01" }).first().waitFor();
    expect(Math.abs((await top()) - before)).toBeLessThan(2);
  });

  it("a link's text stays text in every view and in the editor", async () => {
    const text = `<b>Bo</b> "<script>alert(1)</script>" <img/src=x/onerror=alert(2)> \u0007 ${"x".repeat(200)}`;
    const page = await open(linkTo(text, { tree: "true", word: "<script>" }), PHONE);
    expect(await page.locator("h3").textContent()).toBe(text.replace("\u0007", "␇"));
    for (const view of ["Arcs", "Events", "People", "Timeline", "Graph", "Phrases"]) {
      await page.getByText(view, { exact: true }).click();
      if (view === "Phrases") await page.locator(".phrase").first().click();
      expect(await page.locator("#app :is(script, img)").count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  it("the static page states its download, retries it, and keeps the model, under any path", async () => {
    const root = scratchFolder();
    execFileSync(process.execPath, [join(ROOT, "web/build.mjs"), join(root, "dist/some/path")]);
    let [failing, downloads] = [true, 0];
    const gate = (request, response, next) => {
      if (!/\.(safetensors|wasm)$/.test(request.url)) return next();
      downloads++;
      return failing ? response.writeHead(503).end() : next();
    };
    const plugins = [{ name: "gate", configurePreviewServer: ({ middlewares }) => void middlewares.use(gate) }];
    const host = await preview({ root, plugins, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => host.close());
    const link = new URLSearchParams({ text: TEXT, word: "loom", step: "0" });
    const page: Page = await visit(browser, `${host.resolvedUrls?.local[0]}some/path/#${link}`);
    await status(page, /first downloads the model, \d\d MB/);
    expect(downloads).toBe(0);
    await box(page).fill("Half a thought");
    await page.getByText("Half a thought (not labelled)").waitFor({ state: "attached" });
    await page.reload();
    await expect.poll(() => box(page).inputValue(), { timeout: 30_000 }).toBe("Half a thought");
    await label(page, TEXT);
    await alert(page, /download failed: the server answered “503/);
    failing = false;
    await button(page, "Try again").click();
    await shows(page, SOLD);
    expect(page.url()).toMatch(/step=0.*word=loom/);
    [failing, downloads] = [true, 0];
    await page.reload();
    await status(page, /^Labelled 1 sentence.$/);
    await label(page, "Bo bought tea.");
    await shows(page, ["Bo ARG0", "bought buy.01", "tea ARG1"]);
    expect([downloads, page.workers().length]).toEqual([0, 1]);
  });
});
