import { spawnSync } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { load } from "../../src/index.js";
import { BATCH_CHARACTERS, batches } from "../../src/pipeline/run/batches.js";
import { readAhead } from "../../src/pipeline/run/read-ahead.js";
import { collect, expectSound } from "./fakes.js";

/** Long enough to be shared out in parts, with a sentence that needs windows, yet few words for its length. */
const LONG = Array.from({ length: 24 }, (_, at) =>
  at === 15 ? `${"Bo rowed and ".repeat(60)}left.` : `Ada sold ${at} “looms” 🧵 to Bo. He paid.`,
).join(`${" ".repeat(600)}\n\n`);

const children = [];
const noteChild = ({ process }) => children.push(process);
let [here, pooled] = [];

beforeAll(async () => {
  subscribe("child_process", noteChild);
  here = await load("en");
  expect(children).toEqual([]);
  pooled = await load("en", { jobs: 2 });
});

afterAll(async () => {
  await Promise.all([here.dispose(), pooled.dispose()]);
  unsubscribe("child_process", noteChild);
  expect(children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null)).toEqual([]);
});

test("children give what this process gives, for every kind of input and in order", async () => {
  const labelled = await here.label(LONG);
  const inputs = [
    LONG,
    "",
    { id: { any: [1] }, tokens: ["Bo", "rowed"] },
    { id: 4, text: 5 },
    " ".repeat(20_000),
    labelled,
    { text: "Она продала станок", oneSentence: true },
    { text: "# Ada *sold* it", format: "markdown" },
  ];
  const options = { describe: true, auxiliaries: false };
  expect(children).toHaveLength(2);
  expect(labelled.warnings).toMatchObject([{ code: "long-sentence" }]);
  const results = await collect(pooled.streamSettled(inputs, options));
  expect(JSON.stringify(results)).toBe(JSON.stringify(await here.labelSettled(inputs, options)));
  expectSound(results[0]);
  expect(await pooled.trace("Ada sold it.", { steps: 1 })).toEqual(await here.trace("Ada sold it.", { steps: 1 }));
});

test("calls that overlap keep their own options", async () => {
  const calls = [{}, { lineBreaks: true }, { describe: true }, {}].map((options) => ["Ada sold it\nand left", options]);
  const [ours, theirs] = [pooled, here].map((labeler) => Promise.all(calls.map((call) => labeler.label(...call))));
  expect(await ours).toEqual(await theirs);
  expect((await ours).map(({ sentences }) => sentences.length)).toEqual([1, 2, 1, 1]);
});

test("a call whose children die is answered by new ones", async () => {
  // Stopped, so that they cannot answer before they are killed.
  const first = [...children];
  for (const child of first) child.kill("SIGSTOP");
  const call = pooled.label("Ada sold it.");
  await sleep(50);
  for (const child of first) child.kill("SIGKILL");
  await Promise.all(first.map((child) => once(child, "close")));
  expect(await call).toEqual(await here.label("Ada sold it."));
  expect(children).toHaveLength(4);
});

test("progress is told in words, up to all of them, wherever the model runs", async () => {
  for (const labeler of [here, pooled]) {
    const told = [];
    const { sentences } = await labeler.label(LONG, { onProgress: (progress) => told.push(progress) });
    const total = sentences.flatMap(({ tokens }) => tokens).length;
    expect(told.at(-1)).toEqual({ done: total, total });
  }
});

test("a signal cancels a call, and leaves the labeler sound", async () => {
  const controller = new AbortController();
  const call = pooled.label(LONG, { signal: controller.signal });
  await sleep(1);
  controller.abort();
  await expect(call).rejects.toMatchObject({ code: "aborted" });
  expect((await pooled.label("Bo left.")).sentences[0].frames).toHaveLength(1);
});

test("load fails with the child's own error", async () => {
  await expect(load("en", { jobs: 1, executionProviders: ["abacus"] })).rejects.toMatchObject({
    code: "invalid-argument",
    message: expect.stringContaining("abacus"),
  });
  await expect(load("en", { jobs: 1, runtime: { InferenceSession: {} } })).rejects.toThrow(/leave out jobs/);
});

test("a script that never disposes of its labeler still ends", () => {
  const script = `import { load } from "./dist/index.js";
    console.log((await (await load("en-dcrf", { jobs: 1 })).label("")).model);`;
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8", timeout: 60_000 });
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^en-dcrf@/) });
});

test("reading ahead keeps the order and its bound, whichever batch finishes first", async () => {
  const delays = fc.array(fc.nat(3), { maxLength: 12 });
  const property = fc.asyncProperty(delays, fc.nat(3 * BATCH_CHARACTERS), fc.boolean(), async (waits, room, fails) => {
    function* source() {
      yield* waits.keys();
      if (fails) throw new Error("disk");
    }
    const seen = [];
    let started = 0;
    const run = async ([item]) => {
      expect(started++ - seen.length).toBeLessThanOrEqual(Math.ceil(room / BATCH_CHARACTERS));
      return sleep(waits[item], item);
    };
    const failure = await (async () => {
      for await (const item of readAhead(
        batches(source(), () => BATCH_CHARACTERS - 16),
        room,
        run,
      ))
        seen.push(item);
    })().catch(({ message }) => message);
    expect([seen, failure]).toEqual([[...waits.keys()], fails ? "disk" : undefined]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
