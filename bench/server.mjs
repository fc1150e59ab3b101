// 32 clients on loopback, a sentence a request, beside `rolecast label`. The model's process is killed midway.
// node bench/server.mjs [--seconds 60] [--threads N]
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { CLI, startServe } from "../test/browser/harness.mjs";
import { devSentences } from "./harness.mjs";

const CLIENTS = 32;
const { values } = parseArgs({ options: { seconds: { type: "string", default: "60" }, threads: { type: "string" } } });
const seconds = Number(values.seconds);
const threads = values.threads ? ["--threads", values.threads] : [];
const sentences = await devSentences();
const wordsIn = (document) => document.sentences.reduce((sum, { tokens }) => sum + tokens.length, 0);
const rolesIn = (document) =>
  JSON.stringify(document.sentences, ["frames", "predicate", "roleset", "arguments", "role", "head", "start", "end"]);

function runCommandLine(texts) {
  const input = texts.map((text) => `${JSON.stringify({ text })}\n`).join("");
  const start = performance.now();
  const output = execFileSync(process.execPath, [CLI, "label", "--from", "jsonl", ...threads], {
    input,
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  return {
    seconds,
    documents: output
      .toString()
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

const startUp = runCommandLine(sentences.slice(0, 1)).seconds;
const single = runCommandLine(sentences);
const expected = single.documents.map(rolesIn);
const singleWords = single.documents.reduce((sum, document) => sum + wordsIn(document), 0);

const server = await startServe(threads);
const agent = new Agent({ keepAlive: true });
async function call(path, body) {
  const sent = request(server.url + path, {
    agent,
    method: body ? "POST" : "GET",
    signal: AbortSignal.timeout(30_000),
  });
  const [response] = await once(sent.end(body), "response");
  return { status: response.statusCode, body: await json(response) };
}

const counts = { sent: 0, right: 0, refused: 0, wrong: 0, lost: 0, words: 0 };
const healthTimes = [];
const start = performance.now();
const running = () => performance.now() - start < seconds * 1000;
let killedAt;
let recovery;

async function client() {
  while (running()) {
    const id = counts.sent++;
    const text = sentences[id % sentences.length];
    const afterKill = killedAt !== undefined;
    const { status, body } = await call("/v1/label", JSON.stringify({ id, text })).catch(() => ({}));
    if (status === undefined) counts.lost++;
    else if (status >= 500) counts.refused++;
    else if (
      status !== 200 ||
      body.id !== id ||
      body.text !== text ||
      rolesIn(body) !== expected[id % sentences.length]
    )
      counts.wrong++;
    else {
      counts.right++;
      counts.words += wordsIn(body);
      if (afterKill) recovery ??= (performance.now() - killedAt) / 1000;
    }
  }
}

async function watchHealth() {
  while (running()) {
    const asked = performance.now();
    await call("/health");
    healthTimes.push(performance.now() - asked);
    await sleep(100);
  }
}

async function killMidway() {
  await sleep(seconds * 500);
  counts.refusedBefore = counts.refused;
  process.kill(server.workers[0], "SIGKILL");
  killedAt = performance.now();
}

await Promise.all([watchHealth(), killMidway(), ...Array.from({ length: CLIENTS }, client)]).finally(server.stop);
const speed = counts.words / ((performance.now() - start) / 1000);
const share = (time) =>
  `${Math.round(singleWords / time)} words a second; the server has ${Math.round((100 * speed * time) / singleWords)}% of that`;
const health = (part) => healthTimes.sort((a, b) => a - b)[Math.floor(part * (healthTimes.length - 1))].toFixed(1);

console.log(`Server, ${CLIENTS} clients for ${seconds} s, the restart included: ${Math.round(speed)} words a second
Command line, whole process: ${share(single.seconds)}
Command line, less its start: ${share(single.seconds - startUp)}
Requests: ${counts.sent} sent, ${counts.right} with the command line's frames, ${counts.wrong} wrong or out of place, ${counts.lost} lost
Worker killed midway: ${counts.refused} answered with 5xx, ${counts.refusedBefore} of them before the kill; ${recovery ? `labelling again after ${recovery.toFixed(2)} s` : "no recovery"}
Health: median ${health(0.5)} ms, 99th percentile ${health(0.99)} ms, slowest ${health(1)} ms`);
if (counts.wrong || counts.lost || counts.refusedBefore || !recovery) process.exitCode = 1;
