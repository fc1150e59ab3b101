// Scores triples on CaRB's dev part, and gives what events and triples add to the time of labelling.
// With --fit it also rewrites the weights of the confidence, for the next build.
//   node bench/triples.mjs [model] [--fit]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { events, triples } from "../dist/events/index.js";
import { readSentences } from "../dist/events/status/index.js";
import { load } from "../dist/index.js";
import { confidenceOf, statementsIn } from "../dist/training/measuring/index.js";
import { dataFolder, median, runPeer, scratchFolder } from "./harness.mjs";
import { credits, fit, weightsSource } from "./triple-confidence.mjs";

const SCORER = fileURLToPath(new URL("peers/carb_score.py", import.meta.url));
const WEIGHTS_FILE = new URL("../src/events/triples/confidence-weights.ts", import.meta.url);
const ROUNDS = 25;
const FOLDS = 10;

async function cpuMicroseconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

const gold = join(dataFolder(), "carb/dev.tsv.gz");
const rows = gunzipSync(readFileSync(gold)).toString().trim().split("\n");
/** By sentence: its crowd triples, each as [relation, subject, rest]. */
const crowd = new Map();
for (const row of rows) {
  const [sentence, relation, subject, ...rest] = row
    .trim()
    .split(/\s*\t\s*/)
    .filter((cell) => !cell.includes("C: "));
  crowd.set(sentence, [...(crowd.get(sentence) ?? []), [relation, subject, rest.join(" ")]]);
}
const sentences = [...crowd.keys()].map((line) => line.split(/\s+/));
const words = sentences.flat().length;

const { values, positionals } = parseArgs({ options: { fit: { type: "boolean" } }, allowPositionals: true });
const model = positionals[0] ?? "en";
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
function score(name, found) {
  writeFileSync(system, found.map((triple) => `${JSON.stringify(triple)}\n`).join(""));
  const scored = runPeer([SCORER, gold, system]);
  if (scored) console.log(`  ${name}, ${found.length} triples: ${scored.stdout.trim()}`);
}

const examples = [...crowd.values()].flatMap((wanted, number) => {
  const found = triples(documents[number], { all: true, number });
  const statements = readSentences(documents[number]).flatMap(statementsIn);
  const slots = found.map(({ relation, subject, object, extras }) => [
    relation,
    subject,
    [object, ...extras].join(" ").trim(),
  ]);
  return credits(wanted, slots).map((credit, at) => ({ triple: found[at], traits: statements[at].traits(), credit }));
});
score("by default", documents.flatMap(triples));
score(
  "all",
  examples.map(({ triple }) => triple),
);

const heldOut = [];
for (let fold = 0; fold < FOLDS; fold++) {
  const isHeld = ({ triple }) => triple.document % FOLDS === fold;
  const weights = await fit(examples.filter((example) => !isHeld(example)));
  for (const { triple, traits } of examples.filter(isHeld))
    heldOut.push({ ...triple, confidence: confidenceOf(traits, weights) });
}
score(`all, with weights fitted to the other sentences of ${FOLDS} folds`, heldOut);
if (values.fit) writeFileSync(WEIGHTS_FILE, weightsSource(await fit(examples)));
