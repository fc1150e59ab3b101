// Scores dates on GUM from raw text, and gives what they add to the time of labelling.
//   node bench/dates.mjs [model] [dev|test]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findDates } from "../dist/discourse/dates/index.js";
import { load } from "../dist/index.js";
import { dataFolder, median, runPeer, scratchFolder } from "./harness.mjs";

const SCORER = fileURLToPath(new URL("peers/document_score.py", import.meta.url));
const ROUNDS = 9;

const [model = "en", part = "dev"] = process.argv.slice(2);
const gold = join(dataFolder(), `en-gum/en_gum-${part}.conllu.gz`);
const texts = runPeer([SCORER, gold]) ?? process.exit(0);
const inputs = texts.stdout
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const microsecondsSince = (start) => Object.values(process.cpuUsage(start)).reduce((user, system) => user + system);

const labeler = await load(model, { threads: 1 });
const [documents, started] = [[], process.cpuUsage()];
for await (const document of labeler.stream(inputs)) documents.push(document);
const labelling = microsecondsSince(started);
await labeler.dispose();

const system = join(scratchFolder(), "labelled.jsonl");
writeFileSync(system, documents.map((document) => `${JSON.stringify(document)}\n`).join(""));
const scored = runPeer([SCORER, gold, system]);
if (scored) console.log(`${model} on GUM ${part}: ${JSON.stringify(JSON.parse(scored.stdout).dates)}`);

const times = Array.from({ length: ROUNDS }, () => {
  const start = process.cpuUsage();
  for (const document of documents) findDates(document);
  return microsecondsSince(start);
});
const words = documents.flatMap(({ sentences }) => sentences).reduce((sum, { tokens }) => sum + tokens.length, 0);
console.log(
  `  dates take ${(median(times) / words).toFixed(1)} µs a word, ${((100 * median(times)) / labelling).toFixed(1)}% of labelling`,
);
