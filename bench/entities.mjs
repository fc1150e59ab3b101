// Scores entities on GUM and GAP from raw text, and gives what they cost in time and memory.
//   node bench/entities.mjs [model] [gum-dev | gum-test | gap-validation | gap-test | cost]...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { loadLinker } from "../dist/discourse/entities/index.js";
import { load } from "../dist/index.js";
import {
  dataPath,
  decodeModel,
  MentionFinder,
  NeuralAnalyser,
  nativeRuntime,
  openReadyModel,
} from "../dist/training/measuring/index.js";
import { dataFolder, median, runPeer, scratchFolder } from "./harness.mjs";

const SCORER = fileURLToPath(new URL("peers/document_score.py", import.meta.url));
const [model = "en", ...asked] = process.argv.slice(2);
const labeler = await load(model, { threads: 1 });

function linesOf(path) {
  const file = dataPath(dataFolder(), path);
  const bytes = file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file);
  return bytes.toString().trim().split(/\r?\n/);
}

async function labelled(inputs) {
  const documents = [];
  for await (const document of labeler.stream(inputs)) documents.push(document);
  return documents;
}

function gumTexts(gold) {
  return runPeer([SCORER, gold])?.stdout.trim().split("\n").map(JSON.parse);
}

async function gum(part) {
  const gold = dataPath(dataFolder(), `en-gum/en_gum-${part}.conllu`);
  const texts = gumTexts(gold);
  if (!texts) return;
  const system = join(scratchFolder(), "labelled.jsonl");
  writeFileSync(system, (await labelled(texts)).map((document) => `${JSON.stringify(document)}\n`).join(""));
  console.log(`${model} on GUM ${part}: ${runPeer([SCORER, gold, system])?.stdout.trim()}`);
}

/** The entity of the mention that fits a stretch of text best. */
function entityAt({ entities }, start, end) {
  let best = { fit: 0 };
  for (const { id, mentions } of entities) {
    for (const own of mentions) {
      const fit =
        (Math.min(end, own.end) - Math.max(start, own.start)) / (Math.max(end, own.end) - Math.min(start, own.start));
      if (fit > best.fit) best = { fit, id };
    }
  }
  return best.id;
}

/** GAP's own measure: F1 over the pairs of a pronoun and a name. */
async function gap(part) {
  const rows = linesOf(`en-gap/gap-${part}.tsv`)
    .slice(1)
    .map((line) => line.split("\t"));
  const counts = { masculine: { right: 0, given: 0, wanted: 0 }, feminine: { right: 0, given: 0, wanted: 0 } };
  for (const [at, document] of (await labelled(rows.map(([, text]) => ({ text })))).entries()) {
    const row = rows[at];
    const entityIn = (column) => entityAt(document, +row[column + 1], +row[column + 1] + row[column].length);
    const own = counts[/^(?:she|her)/i.test(row[2]) ? "feminine" : "masculine"];
    for (const column of [4, 7]) {
      const [given, wanted] = [
        entityIn(2) !== undefined && entityIn(2) === entityIn(column),
        row[column + 2] === "TRUE",
      ];
      Object.assign(own, {
        right: own.right + (given && wanted),
        given: own.given + given,
        wanted: own.wanted + wanted,
      });
    }
  }
  for (const [gender, { right, given, wanted }] of Object.entries(counts)) {
    const [precision, recall, f1] = [right / given, right / wanted, (2 * right) / (given + wanted)].map((share) =>
      (100 * share).toFixed(1),
    );
    console.log(`${model} on GAP ${part}, ${gender}: F1 ${f1}, precision ${precision}, recall ${recall}`);
  }
}

async function cpuMicroseconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** Each sentence's mention heads, and the time that the head took. */
async function headsOf({ sentences }, files) {
  const analyser = await NeuralAnalyser.create(decodeModel(files), { runtime: nativeRuntime(), threads: 1 });
  const { find } = MentionFinder.prototype;
  let time = 0;
  MentionFinder.prototype.find = async function (batch) {
    let found;
    time += await cpuMicroseconds(async () => (found = await find.call(this, batch)));
    return found;
  };
  const tasks = sentences.map(({ tokens }) => ({ words: tokens.map(({ text }) => ({ text })) }));
  const analyses = await analyser.analyse(tasks, { syntaxOnly: true, mentions: true });
  await analyser.dispose();
  return { heads: analyses.map(({ mentions = [] }) => mentions), time };
}

/** GUM's dev and train texts as one document, of which the first so many words are linked. */
async function cost() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const used = async () => {
    await new Promise(setImmediate);
    collect();
    collect();
    return process.memoryUsage().heapUsed;
  };
  const text = gumTexts(dataPath(dataFolder(), "en-gum/en_gum-train.conllu"))
    ?.map((own) => own.text)
    .join("\n\n")
    .slice(0, 520_000);
  if (!text) return;
  let whole;
  const labelling = await cpuMicroseconds(async () => (whole = await labeler.label(text, { entities: false })));
  const files = await openReadyModel(model);
  const [linker, { heads, time }] = [loadLinker(files), await headsOf(whole, files)];
  const all = whole.sentences.flatMap(({ tokens }) => tokens).length;
  const share = (spent, words) =>
    `${(spent / words).toFixed(1)} µs a word (${((100 * spent * all) / words / labelling).toFixed(1)}%)`;
  console.log(
    `${model} labels ${all} words at ${(labelling / all).toFixed(0)} µs a word; the head adds ${share(time, all)}`,
  );
  for (const most of [10_000, 100_000]) {
    let words = 0;
    const sentences = whole.sentences.filter(({ tokens }) => {
      if (words >= most) return false;
      words += tokens.length;
      return true;
    });
    const part = { text: text.slice(0, sentences.at(-1).end), sentences };
    const times = [];
    for (let round = 0; round < 3; round++) times.push(await cpuMicroseconds(() => void linker.link(part, heads)));
    // What goes when the result is dropped.
    const held = [linker.link(part, heads)];
    const [count, before] = [held[0].entities.length, await used()];
    held.pop();
    const megabytes = ((before - (await used())) / 1e6).toFixed(1);
    console.log(
      `  linking ${words} words adds ${share(median(times), words)}; ${count} entities and the memory hold ${megabytes} MB`,
    );
  }
}

for (const name of asked.length > 0 ? asked : ["gum-dev", "gap-validation", "cost"]) {
  const [task, part] = name.split("-");
  await { gum, gap, cost }[task](part);
}
await labeler.dispose();
