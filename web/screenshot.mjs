// Retakes the README's picture of the page: npm run screenshot
import { join } from "node:path";
import { launchChromium, ROOT, startServe } from "../test/browser/harness.mjs";

const browser = await launchChromium();
const server = await startServe();
try {
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 }, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await page.getByRole("button", { name: "A story", exact: true }).click();
  await page.getByText("People", { exact: true }).click();
  await page.getByRole("button", { name: /^Tom Weber/ }).click();
  await page.screenshot({ path: join(ROOT, "docs/page.png"), fullPage: true });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
