import { spawnSync } from "node:child_process";
import { expect, it, onTestFinished, vi } from "vitest";
import { events, triples } from "../../src/events/index.js";
import { load } from "../../src/index.js";
import { answerJobs } from "../../src/server/answers.js";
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

  const [first] = server.workers;
  process.kill(first, "SIGKILL");
  await vi.waitUntil(() => server.workers.length === 2, { timeout: 60_000 });
  expect(server.log).toContain(`rolecast: worker ${first} ended with SIGKILL; starting another`);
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
    ['{"id": {"post": [1234567890123456789]}, "text": ""}', 200, '"id":{"post":[1234567890123456789]}'],
    [{ text, auxilaries: false }, 200, '"code":"unknown-field","message":"ignored \\"auxilaries\\"'],
    [{ txt: text }, 400, 'ignored \\"txt\\"'],
    [{ text, tokens: [] }, 200, "sell.01"],
    [{ text, tokens: ["Bo"] }, 400, "not the words of"],
    [{ text, describe: true }, 200, '"description":"seller"'],
    [{ text: "Ada sold it\nand left", lineBreaks: true }, 200, '"text":"and left"'],
    [{ text: "# Ada *sold* it", format: "markdown" }, 200, '"text":"Ada sold it"'],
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

it("gives the library's events and triples, under an exact id", async () => {
  const labeler = await load("en");
  onTestFinished(() => labeler.dispose());
  const body = `{"id": 1234567890123456789, "text": "${TEXTS[0]}"}`;
  const document = await labeler.label(JSON.parse(body));
  const answers = await answerJobs(labeler, [
    { kind: "events", body },
    { kind: "triples", body },
  ]);
  const { id } = document;
  expect(triples(document)).toMatchObject([{ subject: "Ada", object: "the loom" }]);
  expect(answers.map((answer) => JSON.parse(answer.body))).toEqual([
    { id, events: events(document) },
    { id, triples: triples(document) },
  ]);
  for (const answer of answers) expect(answer.body).toContain('{"document":1234567890123456789,');
});
