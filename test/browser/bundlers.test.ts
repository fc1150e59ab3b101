import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../pipeline/surroundings.js";
import { CHROMIUM, launchChromium, writeViteApp } from "./harness.mjs";
import { visit } from "./visit.js";

const TEXT = "Ada sold the loom.";
const LOCAL = { host: "127.0.0.1", port: 0 };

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
