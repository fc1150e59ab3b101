// The current ONNX Runtime in place of the pinned one. Its install script downloads CUDA libraries, so it is no
// dependency: the test installs it without scripts, once, into a cache folder.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { jsonLines, MAIN, PARSED, rolecast } from "../cli/run.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const VERSION = "1.31.1";
const FOLDER = resolve(`node_modules/.cache/onnxruntime-node-${VERSION}`);
const RUNTIME = join(FOLDER, "node_modules/onnxruntime-node");
const FLAGS = ["--runtime", RUNTIME, "--provider", "cpu", "--threads", "1"];
const TEXT = "Ada sold the loom. Her brother was mending nets yesterday.";

const rolesOf = ({ sentences }) =>
  sentences.flatMap(({ frames }) =>
    frames.map((frame) => [frame.roleset, ...frame.arguments.map(({ role, text }) => `${role} ${text}`)]),
  );

beforeAll(() => {
  if (existsSync(join(FOLDER, "package-lock.json"))) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, "package.json"), '{"private": true}');
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", `onnxruntime-node@${VERSION}`], {
    cwd: FOLDER,
  });
}, 600_000);

test.each(["en", "en-bilstm"])("%s gives the same frames from the command line", (model) => {
  const [pinned, current] = [[], FLAGS].map((flags) => rolecast(["label", "--model", model, "--text", TEXT, ...flags]));
  expect(current.stderr).toBe("");
  expect(rolesOf(jsonLines(current.stdout)[0])).toEqual(rolesOf(jsonLines(pinned.stdout)[0]));
});

test("the library labels with it, and never loads the pinned one", () => {
  const script = `const runtime = require(${JSON.stringify(RUNTIME)});
    import(${JSON.stringify(join(MAIN, "../../index.js"))}).then(async ({ load }) => {
      const labeler = await load("en", { runtime, executionProviders: ["cpu"] });
      const bindings = Object.keys(require.cache).filter((file) => file.endsWith(".node"));
      console.log(JSON.stringify({ bindings, ...(await labeler.label(${JSON.stringify(TEXT)})) }));
    });`;
  const result = JSON.parse(
    execFileSync(process.execPath, ["-e", script], { env: { ...process.env, ORT_DISABLE_TELEMETRY: "1" } }),
  );
  expect(result.bindings).toEqual([expect.stringContaining(`onnxruntime-node-${VERSION}`)]);
  expect(rolesOf(result)[0]).toEqual(["sell.01", "ARG0 Ada", "ARG1 the loom"]);
});

test("it trains a model that the pinned one runs", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "corpus"), rolecast(["label", "--model", "en-dcrf", PARSED]).stdout.repeat(10));
  const trained = rolecast(
    ["train", "bilstm", "--train", "corpus", "--dev", "corpus", "--epochs", "1", "--out", "model", ...FLAGS],
    { cwd },
  );
  expect(trained.status, trained.stderr).toBe(0);
  expect(rolecast(["label", "--model", "model", "corpus"], { cwd }).stdout).toContain("sell.01");
});
