// Labelling's speed and memory, each figure beside its peer in the same run.
//   node bench/speed.mjs [PART]... [--model en] [--large en-large] [--words N] [--large-words 50000]
// Parts: start, sentence, cores, memory, news, peers, large; all when none is named. A model is a name or a folder.
// PYTHON needs torch, and SPACY_PYTHON en_core_web_sm.
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { load } from "../dist/index.js";
import { runningTexts, usableCores } from "../dist/training/measuring/index.js";
import {
  countWords,
  dataFolder,
  hasPredicate,
  MACHINE,
  MAIN,
  measureFamily,
  measureNode,
  median,
  readEwt,
  runPeer,
  scratchFolder,
} from "./harness.mjs";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string", default: "en" },
    large: { type: "string", default: "en-large" },
    words: { type: "string", default: "250000" },
    "large-words": { type: "string", default: "50000" },
    rounds: { type: "string", default: "3" },
    "peer-seconds": { type: "string", default: "15" },
  },
});
const WORDS = Number(flags.words);
const SENTENCE = "The committee's decision surprised us.";
const folder = scratchFolder();

const report = (line) => console.log(`  ${line}`);
const times = (ratio) => `${ratio.toFixed(2)} times`;
const speedOf = (text, { seconds }) => text.words / seconds;
const perSecond = (speed) => `${Math.round(speed).toLocaleString("en-US")} words/s`;

function once(compute) {
  const known = new Map();
  return (...args) => known.get(String(args)) ?? known.set(String(args), compute(...args)).get(String(args));
}

const corpus = once(async () => (await Promise.all(["dev", "test", "train"].map(readEwt))).flat().filter(hasPredicate));

/** The first so many words of EWT's sentences that have a predicate, as a file of running text. */
const textOf = once(async (wanted) => {
  let words = 0;
  const entries = (await corpus()).filter((entry) => {
    words += countWords([entry]);
    return words <= wanted;
  });
  const file = join(folder, `${wanted}.txt`);
  const paragraphs = runningTexts(entries).map(({ text }) => `${text}\n\n`);
  writeFileSync(file, paragraphs.join(""));
  return { file, entries, words: countWords(entries) };
});

const label = (model, text, ...more) => measureFamily([MAIN, "label", text.file, "--model", model, ...more]);
const withNoFlags = once(async (model, words) => label(model, await textOf(words)));

/** BERT-base's speed on a text, from the length and the gold predicates of each of its sentences. */
function bertSpeed({ file, entries }) {
  const sentences = entries.map(({ document }) => document.sentences[0]);
  writeFileSync(`${file}.json`, JSON.stringify(sentences.map(({ tokens, frames }) => [tokens.length, frames.length])));
  const peer = runPeer(["-m", "bert_per_predicate", `${file}.json`, flags["peer-seconds"]]);
  return peer && Number.parseFloat(peer.stdout);
}

async function besideBert(model, words) {
  const text = await textOf(words);
  console.log(`${model}, raw text to frames: a whole process with no flags, ${text.words} words`);
  // The first use of a model may download and merge it.
  measureNode([MAIN, "fetch", model]);
  const run = await withNoFlags(model, words);
  const speed = speedOf(text, run);
  report(`rolecast: ${perSecond(speed)}; the peaks of its processes: ${run.peaks.join(", ")} MB`);
  const bert = bertSpeed(text);
  if (bert) report(`BERT-base, the network alone: ${perSecond(bert)}; rolecast is ${times(speed / bert)} as fast`);
}

/** A program that only loads the runtime and the graphs that the model hands to it. */
async function bareProgram() {
  const require = createRequire(import.meta.url);
  const { Tensor, InferenceSession } = require("onnxruntime-node");
  const graphs = [];
  const create = (bytes, options) => {
    const file = join(folder, `${graphs.length}.onnx`);
    writeFileSync(file, bytes);
    graphs.push([file, options]);
    return InferenceSession.create(bytes, options);
  };
  await (await load(flags.model, { runtime: { Tensor, InferenceSession: { create } } })).dispose();
  const program = join(folder, "bare.cjs");
  writeFileSync(
    program,
    `const { InferenceSession } = require(${JSON.stringify(require.resolve("onnxruntime-node"))});
     for (const [file, options] of ${JSON.stringify(graphs)}) InferenceSession.create(file, options);`,
  );
  return program;
}

/** The median milliseconds of each labeler. They take turns, so that a drift of the machine hits all alike. */
async function sentenceTimes(labelers) {
  const samples = labelers.map(() => []);
  for (let round = 0; round < 100; round++) {
    for (const [at, labeler] of labelers.entries()) {
      const started = performance.now();
      await labeler.label(SENTENCE);
      if (round >= 20) samples[at].push(performance.now() - started);
    }
  }
  return samples.map(median);
}

const parts = {
  async start() {
    console.log(`${flags.model}, a cold start: the median of five whole processes`);
    const commands = [[await bareProgram()], [MAIN, "label", "--model", flags.model, "--text", SENTENCE]];
    const rounds = Array.from({ length: 5 }, () => commands.map((command) => measureNode(command).seconds));
    const [bare, cold] = commands.map((_, index) => median(rounds.map((round) => round[index])));
    report(`the runtime loads the bare network: ${bare.toFixed(2)} s`);
    report(`rolecast prints the first frames: ${cold.toFixed(2)} s, ${times(cold / bare)} that`);
  },

  async sentence() {
    console.log(`${flags.model}, one sentence in a warm labeler`);
    const labelers = [await load(flags.model), await load(flags.model, { threads: 1 })];
    for (const where of ["alone", "beside a busy process"]) {
      const busy = where === "alone" ? undefined : spawn(process.execPath, ["-e", "for (;;);"], { stdio: "ignore" });
      try {
        const [usual, single] = await sentenceTimes(labelers);
        report(`${where}: ${usual.toFixed(1)} ms with no options, ${times(usual / single)} one thread's`);
      } finally {
        busy?.kill();
      }
    }
    for (const labeler of labelers) await labeler.dispose();
  },

  async cores() {
    const text = await textOf(WORDS);
    console.log(`${flags.model} on every core: whole processes, ${text.words} words`);
    const single = () => label(flags.model, text, "--threads", "1");
    const runs = await Promise.all(Array.from({ length: usableCores() }, single));
    const most = runs.reduce((sum, run) => sum + speedOf(text, run), 0);
    const speed = speedOf(text, await withNoFlags(flags.model, WORDS));
    report(
      `${runs.length} runs of one thread side by side, in all: ${perSecond(most)}; a peak of ${runs[0].peaks[0]} MB`,
    );
    report(`one run with no flags: ${perSecond(speed)}, ${Math.round((100 * speed) / most)}% of that`);
  },

  async memory() {
    const labeler = await load(flags.model);
    const bytes = Object.values(labeler.manifest.files).reduce((sum, file) => sum + file.bytes, 0);
    await labeler.dispose();
    console.log(`${flags.model}, ${(bytes / 1e6).toFixed(1)} MB on disk: the peak of each process, with no flags`);
    for (const words of [WORDS / 10, WORDS]) {
      const { peaks } = await withNoFlags(flags.model, words);
      report(`${(await textOf(words)).words} words: ${peaks.join(", ")} MB`);
    }
  },

  async news() {
    const file = join(folder, "news.jsonl");
    const lines = gunzipSync(readFileSync(join(dataFolder(), "en-documents/news.jsonl.gz"))).toString();
    writeFileSync(file, lines);
    const texts = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text);
    const text = { file, words: texts.join(" ").split(/\s+/).length };
    console.log(`${flags.model}, news articles to events: a whole process with no flags, ${text.words} words`);
    // They take turns, as the machine may drift.
    for (let round = 0; round < Number(flags.rounds); round++) {
      const own = await label(flags.model, text, "--to", "events");
      report(`rolecast: ${perSecond(speedOf(text, own))}; the peaks of its processes: ${own.peaks.join(", ")} MB`);
      const peer = runPeer(["-m", "spacy_parse", file, String(usableCores())], process.env.SPACY_PYTHON);
      const ratio = peer && times(peer.seconds / own.seconds);
      if (peer) report(`${peer.stdout.trim()}: ${perSecond(speedOf(text, peer))}; rolecast is ${ratio} as fast`);
    }
  },

  peers: () => besideBert(flags.model, WORDS),

  large: () => besideBert(flags.large, Number(flags["large-words"])),
};

const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`no part "${unknown}"; use ${Object.keys(parts).join(", ")}`);
await corpus();
console.log(MACHINE);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]();
