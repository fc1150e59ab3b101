// An L-BFGS iteration of the dynamic CRF beside CRFsuite's, its growth with the corpus, and its peak memory.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { decodeModel } from "../dist/dcrf/model.js";
import { dcrfRecipeSchema } from "../dist/dcrf/recipe.js";
import { encodeSafetensors } from "../dist/model/safetensors.js";
import { readCorpus } from "../dist/training/data/corpora.js";
import { trainDcrf } from "../dist/training/dcrf/train.js";
import { dataFolder, ewtFile, runPeer } from "./harness.mjs";

const COMPARED_SENTENCES = 2000;
const COMPARED_ITERATIONS = 20;
/** Enough to fill the memory of L-BFGS. */
const SCALING_ITERATIONS = 7;

/** Trains a shipped recipe. Returns the model's files, and the mean seconds of an iteration. */
async function run(name, settings, train, threads) {
  const shipped = JSON.parse(readFileSync(new URL(`../recipes/${name}.json`, import.meta.url), "utf8"));
  const times = [];
  const { files } = await trainDcrf({
    recipe: v.parse(dcrfRecipeSchema, { ...shipped, tolerance: 0, classifiers: { iterations: 1 }, ...settings }),
    train,
    dev: [],
    frameFiles: [],
    threads,
    checkpoints: { load: async () => undefined, save: async (checkpoint) => void encodeSafetensors(checkpoint) },
    report: (event) => event.type === "epoch" && times.push(event.seconds),
  });
  return { files, seconds: times.reduce((sum, time) => sum + time) / times.length };
}

/** Runs the yardstick with our list of pruned leaves, so that both have the same nodes. */
function crfsuiteSeconds(folder, prunedLeaves) {
  const script = `import crfsuite_reference as r; r.PRUNED_LEAVES = ${JSON.stringify(prunedLeaves)}; r.main()`;
  const options = ["--sentences", COMPARED_SENTENCES, "--iterations", COMPARED_ITERATIONS];
  const peer = runPeer(["-c", script, folder, ...options]);
  return peer && Number(/([\d.]+) s each/.exec(peer.stdout)[1]);
}

async function compareWithCrfsuite(folder, corpus) {
  const train = corpus.filter(({ frames }) => frames.length > 0).slice(0, COMPARED_SENTENCES);
  const timed = (structure, threads) => run("frazee", { structure, epochs: COMPARED_ITERATIONS }, train, threads);
  const chain = await timed("chain", 1);
  const reference = crfsuiteSeconds(folder, decodeModel(chain).encoder.settings.selection.prunedLeaves);
  const print = (name, { seconds }, most) => {
    const ratio = reference ? `, ${(seconds / reference).toFixed(2)} times CRFsuite's (at most ${most})` : "";
    console.log(`  ${name}: ${seconds.toFixed(3)} s${ratio}`);
  };
  console.log(`An iteration on ${train.length} sentences, with the paper's features`);
  if (reference) console.log(`  CRFsuite, linear chain, one thread: ${reference} s`);
  print("linear chain, one thread", chain, 0.5);
  print("identification chain, one thread", await timed("identification", 1), 2);
  print(`linear chain, ${availableParallelism()} threads`, await timed("chain", availableParallelism()), 0.5);
}

async function measureGrowth(corpus) {
  const timed = (train) => run("en-dcrf", { epochs: SCALING_ITERATIONS }, train, availableParallelism());
  const tenth = await timed(corpus.filter((_, index) => index % 10 === 0));
  const whole = await timed(corpus);
  console.log(`An iteration of en-dcrf on ${availableParallelism()} threads`);
  console.log(`  a tenth of train: ${tenth.seconds.toFixed(3)} s`);
  console.log(
    `  all of train: ${whole.seconds.toFixed(3)} s, ${(whole.seconds / tenth.seconds).toFixed(1)} times as long`,
  );
  console.log(`  peak memory: ${(process.resourceUsage().maxRSS / 2 ** 20).toFixed(2)} GB (under 2)`);
}

const { examples } = await readCorpus(ewtFile("train"), {});
await compareWithCrfsuite(join(dataFolder(), "en-ewt"), examples);
await measureGrowth(examples);
