// `import "rolecast"` in a built Vite app in Chromium, against Node, on 200 sentences spread evenly over EWT dev.
// node bench/browser.mjs [--sentences 200]
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, preview } from "vite";
import { load } from "../dist/index.js";
import { CHROMIUM, launchChromium, NO_CHROMIUM, writeViteApp } from "../test/browser/harness.mjs";
import { devSentences } from "./harness.mjs";

const count = Number(parseArgs({ options: { sentences: { type: "string", default: "200" } } }).values.sentences);
const all = await devSentences();
const texts = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
if (!CHROMIUM) {
  console.log(NO_CHROMIUM);
  process.exit(0);
}

/** Runs on both sides, so it closes over nothing. */
async function labelAll({ texts, load = globalThis.rolecast.main.load }) {
  const start = performance.now();
  const labeler = await load("en", { threads: 1 });
  const loaded = performance.now();
  const documents = [];
  for await (const document of labeler.stream(texts)) documents.push(document);
  const seconds = (performance.now() - loaded) / 1000;
  await labeler.dispose();
  return { documents, seconds, loadSeconds: (loaded - start) / 1000 };
}

async function inChromium() {
  const root = await mkdtemp(join(tmpdir(), "rolecast-bench-"));
  await writeViteApp(root);
  await build({ root, logLevel: "error" });
  const server = await preview({ root, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    return await page.evaluate(labelAll, { texts });
  } finally {
    await Promise.all([browser.close(), server.close(), rm(root, { recursive: true })]);
  }
}

const runs = { Node: await labelAll({ texts, load }), Chromium: await inChromium() };
for (const [name, { documents, seconds, loadSeconds }] of Object.entries(runs)) {
  const words = documents.flatMap(({ sentences }) => sentences.flatMap(({ tokens }) => tokens)).length;
  console.log(
    `${name}, one thread: loads in ${loadSeconds.toFixed(2)} s, then ${Math.round(words / seconds)} words a second`,
  );
}

const FIELDS = ["predicate", "roleset", "kind", "arguments", "role", "head", "otherHeads", "start", "end"];
const framesOf = ({ sentences }) => sentences.flatMap(({ frames }) => frames);
const confidences = (frames) =>
  frames.flatMap((frame) => [frame, ...frame.arguments]).map(({ confidence }) => confidence);
let [same, drift] = [0, 0];
for (const [at, text] of texts.entries()) {
  const [ours, theirs] = [runs.Node, runs.Chromium].map(({ documents }) => framesOf(documents[at]));
  if (JSON.stringify(ours, FIELDS) !== JSON.stringify(theirs, FIELDS)) {
    console.log(`Differs: ${text}`);
    continue;
  }
  same++;
  const other = confidences(theirs);
  drift = Math.max(drift, ...confidences(ours).map((confidence, index) => Math.abs(confidence - other[index])));
}
console.log(
  `The same frames in ${same} of ${count} sentences (${((100 * same) / count).toFixed(1)}%); among those, confidences differ by at most ${drift.toFixed(4)}`,
);
