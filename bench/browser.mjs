// `import "rolecast"` in a built Vite app in Chromium, on sentences spread evenly over EWT dev, against Node.
//   node bench/browser.mjs [--sentences 200] [--model FOLDER]
import { cp, mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, preview } from "vite";
import { load } from "../dist/index.js";
import { CHROMIUM, launchChromium, NO_CHROMIUM, ROOT } from "../test/browser/harness.mjs";
import { devSentences, MACHINE, scratchFolder } from "./harness.mjs";

const { values: flags } = parseArgs({
  options: { sentences: { type: "string", default: "200" }, model: { type: "string" } },
});
const count = Number(flags.sentences);
const all = await devSentences();
const texts = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
if (!CHROMIUM) {
  console.log(NO_CHROMIUM);
  process.exit(0);
}

/** Runs on both sides, so it closes over nothing. */
async function labelAll({ texts, model = "en", load = globalThis.load }) {
  const start = performance.now();
  const labeler = await load(model, { threads: 1 });
  const loaded = performance.now();
  const documents = [];
  for await (const document of labeler.stream(texts)) documents.push(document);
  const seconds = (performance.now() - loaded) / 1000;
  await labeler.dispose();
  return { documents, seconds, loadSeconds: (loaded - start) / 1000 };
}

/** Labels with the package's own `en` unless a model's folder is given. */
async function inChromium(model) {
  const root = scratchFolder();
  await mkdir(join(root, "node_modules"));
  await symlink(ROOT, join(root, "node_modules/rolecast"), "junction");
  if (model) await cp(model, join(root, "public/model"), { recursive: true });
  await writeFile(join(root, "index.html"), '<!doctype html><script type="module" src="/main.js"></script>');
  await writeFile(join(root, "main.js"), 'import { load } from "rolecast"; globalThis.load = load;');
  await build({ root, logLevel: "error" });
  const server = await preview({ root, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    return await page.evaluate(labelAll, { texts, model: model && "/model" });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

console.log(MACHINE);
const { model } = flags;
const runs = { Node: await labelAll({ texts, model, load }), Chromium: await inChromium(model) };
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
