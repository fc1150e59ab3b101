import { readFileSync } from "node:fs";
import type { Browser } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { BROWSERS, fakeSite, launchBrowser, openTab } from "./tabs.js";

const TEXT = "Ada sold the loom. Bo bought tea.";
const STORY = "Ada hired Bo in 2019. Bo auctioned the loom yesterday. He thanked Ada.";
const linkTo = (site, text) => `${site}#${new URLSearchParams({ text })}`;

for (const { name, path, skipped } of BROWSERS) if (!path) console.warn(`The tests in ${name} were ${skipped}`);

for (const kind of BROWSERS)
  describe.skipIf(!kind.path)(`in ${kind.name}`, { retry: 1 }, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await launchBrowser(kind);
    });
    afterAll(() => browser?.close());

    it("two tabs merge their corrections, which survive an edit of the text and a reload", async () => {
      const site = await fakeSite();
      const first = await openTab(browser, linkTo(site, TEXT));
      await first.find(".phrase", "tea");
      const second = await openTab(browser, linkTo(site, TEXT));
      await first.giveRole("the loom", "ARG3");
      await second.giveRole("tea", "ARG4");
      for (const tab of [first, second]) await tab.corrected(["the loom", "tea"]);
      await first.label(`Hello. ${TEXT.replace("the loom", "the old loom")}`);
      await first.corrected(["the old loom", "tea"]);
      await first.find(".notices", "followed 1 edited sentence");
      for (const tab of [first, second]) await tab.page.reload();
      await first.corrected(["the old loom", "tea"]);
      await second.corrected(["the loom", "tea"]);
    });

    it("typed text survives another tab's labelling, a reload and a sample", async () => {
      const site = await fakeSite();
      const first = await openTab(browser, linkTo(site, TEXT));
      await first.find(".phrase", "tea");
      await first.fill("textarea", "Half a thought");
      const second = await openTab(browser, site);
      await second.label("Cy sold wool.");
      await first.page.reload();
      await first.shows("textarea", ["Half a thought"]);
      await first.click("button", "A passive");
      await first.find("textarea", "The bridge");
      await first.click("button", "Bring it back");
      await first.shows("textarea", ["Half a thought"]);
      await second.click("button", "Bring it back");
      await second.shows("textarea", ["Half a thought"]);
      await second.fill("textarea", "Another thought");
      await first.find("footer option", "Another thought");
      await first.find("footer option", "Half a thought");
      await first.page.reload();
      await first.shows("textarea", ["Half a thought"]);
    });

    it("an old labelling keeps its text, and takes a correction in a tab that still shows it", {
      tags: ["slow"],
    }, async () => {
      const site = await fakeSite();
      const first = await openTab(browser, linkTo(site, TEXT));
      await first.find(".phrase", "tea");
      const second = await openTab(browser, site);
      for (let count = 0; count < 14; count++) await second.label(`Cy sold ${count}.`);
      await first.giveRole("tea", "ARG4");
      await second.find("footer option", "(1 corrected)");
      await first.page.reload();
      await first.corrected(["tea"]);
      await second.fill(
        "footer select",
        await (await second.find("footer option", "Cy sold 0.")).evaluate(({ value }) => value),
      );
      await second.shows("h3", ["Cy sold 0."]);
    });

    it("what release 1.1 stored opens, with its correction and its draft", async () => {
      const site = await fakeSite();
      const tab = await openTab(browser, `${site}blank`);
      await tab.page.evaluate(
        async ({ records, sessionStorage: drafts, history: state }) => {
          const request = indexedDB.open("rolecast /");
          request.onupgradeneeded = () => request.result.createObjectStore("records");
          await new Promise((resolve) => request.addEventListener("success", resolve));
          const transaction = request.result.transaction("records", "readwrite");
          for (const [key, value] of records) transaction.objectStore("records").put(value, key);
          await new Promise((resolve) => transaction.addEventListener("complete", resolve));
          Object.assign(sessionStorage, drafts);
          history.replaceState(state, "", "/");
        },
        JSON.parse(readFileSync("test/fixtures/page-storage-1.1.json", "utf8")),
      );
      await tab.page.reload();
      await tab.shows("#results .phrase small span", ["ARG0 99%", "sell.01 99%", "ARG2 corrected"]);
      await tab.shows("textarea", ["Half a thought"]);
      await tab.label("Ada sold it. Bye.");
      await tab.corrected(["it"]);
    });

    it("each view shows the document, follows its corrections and leads back to the sentence", async () => {
      const tab = await openTab(browser, linkTo(await fakeSite(), STORY));
      const view = (name) => tab.click(".toolbar label", name);
      await tab.shows("h3 .tag", ["Bo"]);
      await view("Arcs");
      await tab.find(".frame svg", "ARGM-TMP");
      await view("Events");
      await tab.click(".status", "Fact");
      await tab.click("dialog label", "Planned");
      await tab.save();
      await tab.shows(".status", ["Planned · corrected", "Fact", "Fact"]);

      await view("People");
      await tab.click(".people li button", "Bo");
      await tab.shows("#results mark.lit", ["Bo", "Bo", "He"]);
      await tab.click(".tag", "Bo");
      await tab.fill("dialog select", "0");
      await tab.save();
      await tab.shows("#results mark.lit", ["Bo", "Bo"]);
      await tab.fill(".joiner select", "0");
      await tab.click("button", "Join them");
      await tab.shows("#results mark.lit", ["Ada", "Bo", "Bo", "He", "Ada"]);
      await tab.click("button", "Undo");
      await tab.click("button", "Show all");

      await view("Timeline");
      await tab.shows(".timeline h3", ["2019"]);
      await tab.fill("#written", "2026-03-10");
      await tab.shows(".timeline h3", ["2019", "9 March 2026"]);
      await tab.click(".tag", "9 March 2026");
      await tab.fill("dialog input", "2018-05");
      await tab.save();
      await tab.shows(".timeline h3", ["May 2018", "2019"]);

      await view("Graph");
      await tab.shows(".deed", ["hire (planned)", "auction"]);
      await tab.click(".deed", "auction");
      await expect.poll(() => tab.page.evaluate(() => document.activeElement.ariaLabel)).toBe("Sentence 2");
      await tab.page.evaluate(() => history.back());
      await tab.find(".graph");
    });
  });
