// Retakes the README's picture of the page: npm run screenshot
import { join } from "node:path";
import { launchChromium, ROOT, startServe } from "../test/browser/harness.mjs";

const browser = await launchChromium();
const server = await startServe();
try {
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 }, deviceScaleFactor: 1.5 });
  const text = "On Sunday, the farmer gave the sailors a warm meal. Mary did not buy the car because she lost her job.";
  await page.goto(`${server.url}/#${new URLSearchParams({ text })}`);
  await page.getByRole("status").filter({ hasText: "Labelled" }).waitFor();
  await page.screenshot({ path: join(ROOT, "docs/page.png"), fullPage: true });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
