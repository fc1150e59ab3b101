// Chromium and a small Vite app, for the browser tests, the browser benchmark and the README's screenshot.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cp, mkdir, symlink, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli/main.js");

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
export const CHROMIUM =
  process.env.CHROMIUM || ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);
export const NO_CHROMIUM = "skipped: no Chromium on PATH; set CHROMIUM to its path";

export const FIREFOX = process.env.FIREFOX || ["firefox-esr", "firefox"].flatMap(onPath).find(existsSync);
export const NO_FIREFOX = "skipped: no Firefox on PATH; set FIREFOX to its path";

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs `rolecast serve` on a free port. `workers` fills with the ids of the model's processes. */
export async function startServe(args = []) {
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0", ...args], { stdio: ["ignore", "pipe", "pipe"] });
  const [workers, log] = [[], []];
  createInterface(child.stderr).on("line", (line) => {
    log.push(line);
    const loaded = /worker (\d+) has loaded/.exec(line);
    if (loaded) workers.push(Number(loaded[1]));
  });
  const ended = once(child, "close").then(([status]) => status);
  const first = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  if (!Array.isArray(first)) throw new Error(`rolecast serve ended with ${first}: ${log.join("\n")}`);
  const stop = () => {
    child.kill("SIGTERM");
    return ended;
  };
  return { url: first[0].split(" ").at(-1), workers, log, stop };
}

/** Makes `folder` an app with no Vite settings, with this package installed in it. The app sets `globalThis.rolecast`. */
export async function writeViteApp(folder) {
  const installed = join(folder, "node_modules/rolecast");
  await mkdir(installed, { recursive: true });
  for (const name of ["package.json", "dist", "models/en"])
    await cp(join(ROOT, name), join(installed, name), { recursive: true });
  await symlink(join(ROOT, "node_modules"), join(installed, "node_modules"), "junction");
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  await writeFile(
    join(folder, "index.html"),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
  );
  await writeFile(
    join(folder, "main.js"),
    `import * as main from "rolecast";
import * as formats from "rolecast/formats";
import * as render from "rolecast/render";
import * as score from "rolecast/score";
globalThis.rolecast = { main, formats, render, score };`,
  );
}
