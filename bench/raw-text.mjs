// `en` on raw text beside BERT-base with a pass for each predicate, and a cold start beside the bare runtime's.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { load } from "../dist/index.js";
import { runningTexts } from "../dist/text/splitter/running-text.js";
import {
  countWords,
  dataFolder,
  hasPredicate,
  MAIN,
  measureNode,
  median,
  readEwt,
  runPeer,
  scratchFolder,
} from "./harness.mjs";

const require = createRequire(import.meta.url);
const folder = scratchFolder();

/** A program that only loads the runtime and the graphs that `en` hands to it. */
async function bareProgram() {
  const { Tensor, InferenceSession } = require("onnxruntime-node");
  const graphs = [];
  const create = (bytes, options) => {
    const file = join(folder, `${graphs.length}.onnx`);
    writeFileSync(file, bytes);
    graphs.push([file, options]);
    return InferenceSession.create(bytes, options);
  };
  await (await load("en", { runtime: { Tensor, InferenceSession: { create } } })).dispose();
  const program = join(folder, "bare.cjs");
  writeFileSync(
    program,
    `const { InferenceSession } = require(${JSON.stringify(require.resolve("onnxruntime-node"))});
     for (const [file, options] of ${JSON.stringify(graphs)}) InferenceSession.create(file, options);`,
  );
  return program;
}

const commands = [[await bareProgram()], [MAIN, "label", "--text", "The committee's decision surprised us."]];
const rounds = Array.from({ length: 9 }, () => commands.map((command) => measureNode(command).seconds));
const [bare, cold] = commands.map((_, index) => median(rounds.map((round) => round[index])));
console.log("A cold start, the median of nine whole processes");
console.log(`  the runtime loads the bare network: ${bare.toFixed(2)} s`);
console.log(
  `  rolecast prints the first frames: ${cold.toFixed(2)} s, ${(cold / bare).toFixed(2)} times that (at most 2)`,
);

const ewt = join(dataFolder(), "en-ewt");
console.log("Raw text to frames: EWT's sentences that have a predicate");
const peer = Number.parseFloat(runPeer(["-m", "bert_per_predicate", ewt])?.stdout);
if (peer) console.log(`  BERT-base, the network alone, on dev: ${peer} words/s`);
for (const parts of [["dev"], ["dev", "test", "train"]]) {
  const entries = (await Promise.all(parts.map(readEwt))).flat().filter(hasPredicate);
  const file = join(folder, "text");
  writeFileSync(
    file,
    runningTexts(entries)
      .map(({ text }) => `${text}\n\n`)
      .join(""),
  );
  const speed = countWords(entries) / measureNode([MAIN, "label", file, "--from", "text"]).seconds;
  const ratio = peer ? `, ${(speed / peer).toFixed(1)} times as fast (at least 25)` : "";
  console.log(
    `  rolecast, a whole process, on ${parts.join(", ")} (${countWords(entries)} words): ${speed.toFixed(0)} words/s${ratio}`,
  );
}
