// The recipe `yardstick` beside the same network in PyTorch: an epoch as a whole process, then labelling.
//   node bench/yardstick.mjs [epoch]
import { join } from "node:path";
import { load } from "../dist/index.js";
import { usableCores } from "../dist/io/machine.js";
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

const data = dataFolder();
const model = join(scratchFolder(), "model");
const torch = (...flags) => runPeer(["-m", "torch_reference", join(data, "en-ewt"), ...flags]);

console.log("An epoch of the factorized model on EWT train, whole processes");
const ours = measureNode([
  MAIN,
  "train",
  "yardstick",
  "--stage",
  "base",
  "--epochs",
  "1",
  "--data",
  data,
  "--out",
  model,
]);
console.log(`  rolecast: ${ours.seconds.toFixed(1)} s, ${ours.megabytes} MB`);
const peer = torch("--epochs", "1", "--refine-epochs", "0");
if (peer)
  console.log(
    `  PyTorch: ${peer.seconds.toFixed(1)} s; rolecast is ${(peer.seconds / ours.seconds).toFixed(2)} times as fast`,
  );
if (process.argv[2] === "epoch") process.exit();

console.log("Labelling EWT dev's sentences that have a predicate, with the model loaded");
const dev = (await readEwt("dev")).filter(hasPredicate);
const labeler = await load(model, { threads: usableCores() });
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
