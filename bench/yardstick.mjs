// The recipe `yardstick` beside the same network in PyTorch: an epoch as a whole process, then labelling.
//   node bench/yardstick.mjs [epoch [N]]     With N, on every Nth sentence of train and dev.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { load } from "rolecast";
import {
  countWords,
  dataFolder,
  ewtFile,
  hasPredicate,
  MAIN,
  measureFamily,
  median,
  readEwt,
  runPeer,
  scratchFolder,
} from "./harness.mjs";

/** A data folder with every `stride`th sentence of EWT. */
function sliced(stride) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "en-ewt"));
  for (const part of ["train", "dev"]) {
    const bytes = readFileSync(ewtFile(part));
    const sentences = String(ewtFile(part).endsWith(".gz") ? gunzipSync(bytes) : bytes).split(/(?<=\n\n)/);
    const slice = sentences.filter((_, index) => index % stride === 0).join("");
    writeFileSync(join(folder, `en-ewt/en_ewt-up-${part}.conllu.gz`), gzipSync(slice));
  }
  return folder;
}

const stride = Number(process.argv[3] ?? 1);
const data = stride > 1 ? sliced(stride) : dataFolder();
const model = join(scratchFolder(), "model");
const torch = (...flags) => runPeer(["-m", "torch_reference", join(data, "en-ewt"), ...flags]);

console.log(`An epoch of the factorized model on ${stride > 1 ? `1/${stride} of ` : ""}EWT train, whole processes`);
const command = "train yardstick --stage base --epochs 1".split(" ");
const ours = await measureFamily([MAIN, ...command, "--data", data, "--out", model]);
const { seconds } = JSON.parse(readFileSync(join(model, "curves.jsonl"), "utf8"));
console.log(
  `  rolecast: ${ours.seconds.toFixed(1)} s, of which the epoch and dev ${seconds.toFixed(1)} s; ${ours.peaks.join(" + ")} MB`,
);
const peer = torch("--epochs", "1", "--refine-epochs", "0");
if (peer)
  console.log(
    `  PyTorch: ${peer.seconds.toFixed(1)} s; rolecast is ${(peer.seconds / ours.seconds).toFixed(2)} times as fast`,
  );
if (process.argv[2] === "epoch") process.exit();

console.log("Labelling EWT dev's sentences that have a predicate, with the model loaded");
const dev = (await readEwt("dev")).filter(hasPredicate);
const labeler = await load(model, { threads: availableParallelism() });
const speeds = [];
for (let round = 0; round < 5; round++) {
  const started = performance.now();
  for await (const _ of labeler.stream(dev));
  speeds.push((1000 * countWords(dev)) / (performance.now() - started));
}
await labeler.dispose();
console.log(`  rolecast, sentences to documents: ${median(speeds).toFixed(0)} words/s`);
const theirs = peer && Number(/labelling (\d+)/.exec(torch("--speed").stdout)[1]);
if (theirs)
  console.log(
    `  PyTorch, tensors to tensors: ${theirs} words/s; rolecast is ${(median(speeds) / theirs).toFixed(2)} times as fast`,
  );
