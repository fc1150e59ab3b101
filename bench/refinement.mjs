// What each refiner of a study does to its base's roles, as a mean over the seeds.
//   node bench/refinement.mjs STUDY_FOLDER CORPUS
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  bestClass,
  decodeModel,
  folderSource,
  NeuralAnalyser,
  nativeRuntime,
  openModel,
  readCorpus,
  roles,
  row,
} from "../dist/training/measuring/index.js";

const [study, corpus] = process.argv.slice(2);
const { examples } = await readCorpus(corpus, {});
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) => Math.sqrt(Math.max(0, mean(values.map((value) => value ** 2)) - mean(values) ** 2));

/** Each pair of a predicate and a word: gold's label, and the scores before and after refinement. */
async function* pairsOf(model) {
  const analyser = await NeuralAnalyser.create(model, { runtime: nativeRuntime(), threads: 1 });
  const { size } = model.vocabulary.roles;
  for (const { words, frames } of examples) {
    const scores = new Map();
    const observer = { words() {}, frame: (frame, own) => scores.set(frame, own.roles) };
    const task = { words, predicates: frames.map(({ predicate }) => predicate) };
    const [found] = await analyser.analyse([task], { trace: true }, observer);
    for (const [index, { steps }] of found.frames.entries()) {
      const [before, after] = [steps[0], steps.at(-1)].map((step) => scores.get(step));
      for (const [word, gold] of roles.targets(model, words, frames[index]).entries())
        yield { gold, before: row(before, word, size), after: row(after, word, size) };
    }
  }
  await analyser.dispose();
}

async function measure(model) {
  const counts = {
    dropped: 0,
    "wrongly dropped": 0,
    added: 0,
    "wrongly added": 0,
    relabelled: 0,
    "wrongly relabelled": 0,
  };
  const shifts = [];
  for await (const { gold, before, after } of pairsOf(model)) {
    const [was, is] = [before, after].map((scores) => bestClass(scores));
    if (was !== 0) shifts.push([...after].map((score, label) => score - before[label] - (after[0] - before[0])));
    const change = is === 0 ? "dropped" : was === 0 ? "added" : "relabelled";
    if (was !== is && is === gold) counts[change]++;
    if (was !== is && was === gold) counts[`wrongly ${change}`]++;
  }
  // How much the refiner's addition to a role's logit differs between arguments. Saturated units make it a constant.
  const spread = mean(shifts[0].map((_, label) => deviation(shifts.map((shift) => shift[label]))));
  return { ...counts, spread };
}

const groups = new Map();
for (const name of readdirSync(join(study, "models")).filter((name) => name.startsWith("refined-"))) {
  const model = decodeModel(await openModel(folderSource(join(study, "models", name))));
  const { steps, self, tied, centred, rate, noise } = model.recipe.refiner;
  const key = JSON.stringify({ steps, self, tied, centred, rate, noise, holdOut: model.recipe.corpus.holdOut });
  groups.set(key, [...(groups.get(key) ?? []), await measure(model)]);
}
for (const [key, seeds] of groups) {
  const cells = Object.keys(seeds[0]).map((name) => {
    const values = seeds.map((figures) => figures[name]);
    return `${name} ${name === "spread" ? values.map((value) => value.toFixed(3)).join(", ") : Math.round(mean(values))}`;
  });
  console.log(`${key}\n  ${cells.join("; ")}`);
}
