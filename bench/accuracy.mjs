// The scores of the shipped models on EWT.
//   node bench/accuracy.mjs [dev|test] [MODEL]...

import { load } from "../dist/index.js";
import { compare, score } from "../dist/scoring/index.js";
import {
  calibrationError,
  correlation,
  dataPath,
  outcomesOf,
  readEntries,
  readHappened,
  runningTexts,
  syntaxScores,
  toAnalysis,
  withWordsAlone,
} from "../dist/training/measuring/index.js";
import { dataFolder, readEwt, spanFile } from "./harness.mjs";

const [part = "test", ...named] = process.argv.slice(2);
const gold = (await readEwt(part)).filter(({ annotated }) => annotated);
const spans = await readEntries(spanFile(part), {});
const analyses = (entries) => entries.map(({ document }) => toAnalysis(document.sentences[0]));

const wordsAlone = withWordsAlone(gold);

function print(name, figures) {
  const cells = Object.entries(figures).map(([key, value]) => `${key} ${Number(value.toFixed(2))}`);
  console.log(`  ${name}: ${cells.join(", ")}`);
}

async function report(name, system, reference = gold) {
  const { arguments: roles, labeled, senseAccuracy, violations } = await score(reference, system);
  print(name, { "argument F1": roles.f1, "labelled F1": labeled.f1, senses: senseAccuracy, ...violations.system });
}

function reportCalibration(system) {
  const { role, sense, unknown } = outcomesOf(
    analyses(gold),
    system.map(({ document }) => document.sentences[0]),
  );
  print("  calibration error", { arguments: calibrationError(role), frames: calibrationError([...sense, ...unknown]) });
}

/** Over every vote; one on a word that got no value counts as an even chance. */
async function reportHappened(system) {
  const votes = await readHappened(dataPath(dataFolder(), `en-ewt-happened/ewt-${part}.tsv`));
  const pairs = system.flatMap(({ document }, index) =>
    [...(votes.get(gold[index].document.id) ?? [])].map(([word, vote]) => [
      vote,
      document.sentences[0].frames.find(({ predicate }) => predicate === word)?.happened,
    ]),
  );
  const answered = pairs.filter(([, found]) => found !== undefined);
  if (answered.length === 0) return;
  const [all, own] = [pairs.map(([vote, found = 0.5]) => [vote, found]), answered].map(
    (some) => 100 * correlation(some),
  );
  print("happened", { "r × 100": all, "where it gives a value": own, votes: pairs.length, answered: answered.length });
}

async function reportRawText(labeler) {
  const documents = await labeler.labelSettled(runningTexts(gold).map(({ text }) => text));
  const system = documents.map((document) => ({ document, format: "text", predicatesGiven: true }));
  const { arguments: roles, labeled } = await score(gold, system, { align: "characters" });
  print("raw text, end to end", { "argument F1": roles.f1, "labelled F1": labeled.f1 });
}

for (const model of named.length > 0 ? named : ["en", "en-large", "en-bilstm", "en-dcrf"]) {
  const labeler = await load(model);
  const { architecture, recipe } = labeler.manifest;
  async function label(inputs, options) {
    const entries = [];
    for await (const document of labeler.stream(inputs, { predicates: "given", ...options }))
      entries.push({ ...gold[entries.length], document });
    return entries;
  }
  console.log(`${model} on EWT ${part}`);
  print("gold's violations", (await score(gold, gold)).violations.gold);
  const given = await label(wordsAlone);
  await report("words alone, predicates given", given);
  reportCalibration(given);
  print("  phrases", { "span F1": (await score(spans, given)).arguments.f1 });
  const detected = await label(wordsAlone, { predicates: "detect" });
  await report("words alone, its own predicates", detected);
  reportCalibration(detected);

  const parses = architecture === "transformer";
  const onTrees = await label(gold);
  await report("gold syntax, predicates given", onTrees);
  if (parses) print("syntax", syntaxScores(analyses(gold), analyses(given)));
  if (parses) await reportHappened(given);
  if (parses) await reportRawText(labeler);
  if (recipe.refiner?.steps > 0) {
    const inputs = parses ? wordsAlone : gold;
    const unrefined = await label(inputs, { steps: 0 });
    const refined = await label(inputs, { steps: recipe.refiner.steps });
    await report("the factorized model alone", unrefined);
    await report("with the refiner", refined);
    const { difference, interval } = (await compare(gold, unrefined, refined)).bootstrap.arguments;
    print("  refinement", { gain: difference, from: interval[0], to: interval[1] });
  }
  for (const genre of parses ? ["weblog", "newsgroup", "email", "reviews", "answers"] : []) {
    const inGenre = (_, index) => gold[index].document.id.startsWith(genre);
    await report(genre, given.filter(inGenre), gold.filter(inGenre));
  }
  await labeler.dispose();
}
