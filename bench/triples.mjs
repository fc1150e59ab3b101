// Scores triples on CaRB's dev part, and gives what events and triples add to the time of labelling.
//   node bench/triples.mjs [model]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { events, triples } from "../dist/events/index.js";
import { load } from "../dist/index.js";
import { dataFolder, median, runPeer, scratchFolder } from "./harness.mjs";

const SCORER = fileURLToPath(new URL("peers/carb_score.py", import.meta.url));
const ROUNDS = 25;

async function cpuMicroseconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

const gold = join(dataFolder(), "carb/dev.tsv.gz");
const rows = gunzipSync(readFileSync(gold)).toString().trim().split("\n");
const sentences = [...new Set(rows.map((row) => row.trim().split("\t")[0].trim()))].map((line) => line.split(/\s+/));
const words = sentences.flat().length;

const model = process.argv[2] ?? "en";
const labeler = await load(model, { threads: 1 });
const documents = [];
await labeler.label("This sentence warms the model up.");
const labelling = await cpuMicroseconds(async () => {
  for await (const document of labeler.stream(sentences.map((tokens) => ({ tokens })))) documents.push(document);
});
await labeler.dispose();
console.log(
  `${model} on CaRB dev, ${sentences.length} sentences: labelling takes ${(labelling / words).toFixed(0)} µs a word`,
);

// The first round also pays for compiling the code.
for (const extract of [events, triples]) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await cpuMicroseconds(() => documents.flatMap(extract)));
  const share = (time) => `${(time / words).toFixed(2)} µs a word (${((100 * time) / labelling).toFixed(1)}%)`;
  console.log(`  ${extract.name} add ${share(median(times))}; in the first round ${share(times[0])}`);
}

const system = join(scratchFolder(), "triples.jsonl");
const lines = documents.flatMap(triples).map((triple) => `${JSON.stringify(triple)}\n`);
writeFileSync(system, lines.join(""));
const scored = runPeer([SCORER, gold, system]);
if (scored) console.log(`  ${lines.length} triples: ${scored.stdout.trim()}`);
