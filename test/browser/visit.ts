import { expect, onTestFinished } from "vitest";

/** Opens a page that must throw nothing, break no policy, open no dialog and ask no other host for anything. */
export async function visit(browser, url: string, options = {}, prepare = async (_context) => {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  context.setDefaultTimeout(40_000);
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
  await prepare(context);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
