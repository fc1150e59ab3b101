import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
export const PARSED = fileURLToPath(new URL("../fixtures/pipeline/parsed.conllu", import.meta.url));

/** Runs the built command to its end. */
export function rolecast(args, options = {}) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    encoding: "utf8",
    input: "",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
    ...options,
  });
}

/** Starts the built command with open pipes. It is stopped when the test ends. */
export function startRolecast(args, options = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], options);
  onTestFinished(() => void child.kill());
  child.stdin.on("error", () => {});
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const ended = new Promise((resolve) => child.on("close", (status) => resolve({ status, stderr })));
  return { child, ended };
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
