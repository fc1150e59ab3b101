// What the served page costs a browser: node bench/page.mjs TEXT_FILE. Times are the CPU's, on the page's thread.
import { launchChromium, startServe } from "../test/browser/harness.mjs";

const [browser, server] = await Promise.all([launchChromium(), startServe(["--threads", "1"])]);
try {
  const page = await browser.newPage({ viewport: { width: 1050, height: 800 } });
  page.setDefaultTimeout(300_000);
  await page.goto(server.url);
  await page.locator(".phrase").first().waitFor();
  const sizes = await page.evaluate(() => performance.getEntries().map(({ encodedBodySize = 0 }) => encodedBodySize));
  console.log(`first load\t${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB`);
  await page.locator("input[type=file]").setInputFiles(process.argv[2]);
  console.log(await page.getByText(/^Labelled .* of /).innerText());

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const time = async (name, times, action) => {
    const before = await spent();
    for (let turn = 0; turn < times; turn++) {
      await action(turn);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100))));
    }
    console.log(`${name}\t${Math.round((1000 * ((await spent()) - before)) / times)} ms`);
  };
  const press = (text) =>
    page.evaluate(
      (text) => [...document.querySelectorAll("label, button")].find((own) => own.textContent === text).click(),
      text,
    );
  const query = "say police";
  await time("a scroll of 300 pixels", 10, () => page.mouse.wheel(0, 300));
  await time("a correction or its undoing", 4, (turn) => press(turn % 2 ? "Undo" : "Mark as right"));
  for (const view of ["Phrases", "Arcs", "Events", "People", "Timeline", "Graph"]) {
    await time(`opening ${view}`, 1, () => press(view));
    await page.locator("search input").first().focus();
    await time("  a key in the search", query.length, (turn) => page.keyboard.type(query[turn]));
    await press("Show all");
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
