import { spawnSync } from "node:child_process";
import { expect, it, onTestFinished, vi } from "vitest";
import { load } from "../../src/index.js";
import { answerJobs } from "../../src/server/worker.js";
import { CLI, startServe } from "../browser/harness.mjs";

const TEXTS = ["Ada sold the loom.", "The miller wanted to repair his wheel.", "", "Rain fell. Nobody left."];

it("rolecast serve gives the command line's documents, outlives its worker, and exits with 0 on SIGTERM", async () => {
  const server = await startServe(["--threads", "1", "--allow-origin", "https://App.example/"]);
  onTestFinished(async () => void (await server.stop()));
  const headers = { Origin: "https://app.example" };
  const post = async (body: string) =>
    (await fetch(`${server.url}/v1/label`, { method: "POST", body, headers })).json();
  const lines = TEXTS.map((text, id) => JSON.stringify({ id, text }));
  const single = spawnSync(process.execPath, [CLI, "label", "--threads", "1"], {
    input: lines.join("\n"),
    encoding: "utf8",
  });
  const expected = single.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await Promise.all(lines.map(post))).toEqual(expected);
  expect((await (await fetch(`${server.url}/v1/model`)).json()).name).toBe("en");

  process.kill(server.workers[0], "SIGKILL");
  await vi.waitUntil(() => server.workers.length === 2, { timeout: 60_000 });
  // A service manager signals the worker too.
  process.kill(server.workers[1], "SIGTERM");
  expect(await post(lines[0])).toEqual(expected[0]);
  expect(await server.stop()).toBe(0);
  expect(server.workers).toHaveLength(2);
});

it.each([
  [["--model", "no-such-model"], 1, "no-such-model"],
  [["--host", ""], 2, "Give an address"],
  [["--allow-origin", "localhost:5173"], 2, "with its scheme"],
])("rolecast serve refuses %j", (args, status, message) => {
  const run = spawnSync(process.execPath, [CLI, "serve", "--port", "0", ...args], {
    encoding: "utf8",
    timeout: 60_000,
  });
  expect([run.status, run.stderr]).toEqual([status, expect.stringContaining(message)]);
});

it("a bad request gets its own refusal, and leaves the others in its batch alone", async () => {
  const labeler = await load("en", { threads: 1 });
  onTestFinished(() => labeler.dispose());
  const text = TEXTS[0];
  const cases: [unknown, number, string][] = [
    [{ id: 1, text }, 200, '"id":1'],
    ['{"id": 9007199254740993, "text": ""}', 200, '"id":9007199254740993'],
    ['{"text": ', 400, "as JSON"],
    ["null", 400, "a JSON object"],
    [[{ text }], 400, "a JSON object"],
    [{ id: "none" }, 400, '"id":"none"'],
    [{ tokens: "Ada" }, 400, "tokens"],
    [{ id: "s", text, steps: "2" }, 400, '"id":"s"'],
    [{ text, steps: -1 }, 400, "steps"],
    [`{"text": "", "id": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`, 400, "as JSON"],
    [{ tokens: Array(10_001).fill("a") }, 413, "10,000"],
    [{ tokens: ["Ada", "sold", "it"], steps: 0 }, 200, "sell.01"],
  ];
  const jobs = cases.map(([body]) => ({
    kind: "label" as const,
    body: typeof body === "string" ? body : JSON.stringify(body),
  }));
  expect(await answerJobs(labeler, jobs)).toEqual(
    cases.map(([, status, part]) => ({ status, body: expect.stringContaining(part) })),
  );
});
