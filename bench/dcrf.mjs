// An L-BFGS iteration of the dynamic CRF beside CRFsuite's, its growth with the corpus, and its peak memory.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { createWriter } from "rolecast/formats";
import { train } from "rolecast/train";
import { dataFolder, hasPredicate, readEwt, runPeer, scratchFolder } from "./harness.mjs";

const COMPARED_SENTENCES = 2000;
const COMPARED_ITERATIONS = 20;
/** Enough to fill the memory of L-BFGS. */
const SCALING_ITERATIONS = 7;

/** Trains a shipped recipe on some entries, with no dev. Returns the model's folder, and the mean seconds of an iteration. */
async function run(recipe, settings, entries, threads) {
  const [folder, writer, times] = [scratchFolder(), createWriter({ format: "conllu" }), []];
  const [corpus, out] = [join(folder, "train.conllu"), join(folder, "model")];
  writeFileSync(corpus, entries.map((entry) => writer.write(entry)).join("") + writer.end());
  await train({
    ...{ recipe, train: corpus, out, threads },
    overrides: { corpus: null, parser: null, tolerance: 0, "classifiers.iterations": 1, ...settings },
    onEvent: (event) => event.type === "epoch" && times.push(event.seconds),
  });
  return { out, seconds: times.reduce((sum, time) => sum + time) / times.length };
}

/** Runs the yardstick with our list of pruned leaves, so that both have the same nodes. */
function crfsuiteSeconds(folder, prunedLeaves) {
  const script = `import crfsuite_reference as r; r.PRUNED_LEAVES = ${JSON.stringify(prunedLeaves)}; r.main()`;
  const options = ["--sentences", COMPARED_SENTENCES, "--iterations", COMPARED_ITERATIONS];
  const peer = runPeer(["-c", script, folder, ...options]);
  return peer && Number(/([\d.]+) s each/.exec(peer.stdout)[1]);
}

async function compareWithCrfsuite(folder, corpus) {
  const compared = corpus.filter(hasPredicate).slice(0, COMPARED_SENTENCES);
  const timed = (structure, threads) => run("frazee", { structure, epochs: COMPARED_ITERATIONS }, compared, threads);
  const chain = await timed("chain", 1);
  const { encoder } = JSON.parse(readFileSync(join(chain.out, "roles.json"), "utf8"));
  const reference = crfsuiteSeconds(folder, encoder.selection.prunedLeaves);
  const print = (name, { seconds }, most) => {
    const ratio = reference ? `, ${(seconds / reference).toFixed(2)} times CRFsuite's (at most ${most})` : "";
    console.log(`  ${name}: ${seconds.toFixed(3)} s${ratio}`);
  };
  console.log(`An iteration on ${compared.length} sentences, with the paper's features`);
  if (reference) console.log(`  CRFsuite, linear chain, one thread: ${reference} s`);
  print("linear chain, one thread", chain, 0.5);
  print("identification chain, one thread", await timed("identification", 1), 2);
  print(`linear chain, ${availableParallelism()} threads`, await timed("chain", availableParallelism()), 0.5);
}

async function measureGrowth(corpus) {
  const timed = (entries) => run("en-dcrf", { epochs: SCALING_ITERATIONS }, entries, availableParallelism());
  const tenth = await timed(corpus.filter((_, index) => index % 10 === 0));
  const whole = await timed(corpus);
  console.log(`An iteration of en-dcrf on ${availableParallelism()} threads`);
  console.log(`  a tenth of train: ${tenth.seconds.toFixed(3)} s`);
  console.log(
    `  all of train: ${whole.seconds.toFixed(3)} s, ${(whole.seconds / tenth.seconds).toFixed(1)} times as long`,
  );
  console.log(`  peak memory: ${(process.resourceUsage().maxRSS / 2 ** 20).toFixed(2)} GB (under 2)`);
}

const examples = (await readEwt("train")).filter(({ annotated }) => annotated);
await compareWithCrfsuite(join(dataFolder(), "en-ewt"), examples);
await measureGrowth(examples);
