// Accuracy on text from outside EWT: the frame files' held-out examples, rare verbs in plain sentences, and GUM's verbs.
//   node bench/outside.mjs [MODEL]...
import { createRequire } from "node:module";
import { load } from "../dist/index.js";
import {
  checkRecipe,
  dataPath,
  Random,
  readEntries,
  readFrameExamples,
  readRolesets,
  readSettings,
} from "../dist/training/measuring/index.js";
import { dataFolder, readEwt } from "./harness.mjs";

const { corpus, sources } = checkRecipe(await readSettings("en-large"));
const { heldOut } = await readFrameExamples(dataPath(dataFolder(), sources.examples.path), sources.examples.holdOut);
const percent = (part, whole) => ((100 * part) / whole).toFixed(1);

/** A role is right when its head lies in a phrase of that role that no other head has claimed. */
async function scoreExamples(labeler) {
  const inputs = heldOut.map(({ words, predicate }) => {
    let start = 0;
    const tokens = words.map((text) => {
      start += text.length + 1;
      return { text, start: start - text.length - 1, end: start - 1 };
    });
    return {
      text: words.join(" "),
      sentences: [{ tokens, frames: [{ predicate: predicate[0], roleset: "", arguments: [] }] }],
    };
  });
  let [senses, right, all] = [0, 0, 0];
  for (const [index, { sentences }] of (await labeler.labelSettled(inputs)).entries()) {
    const [{ roleset, spans }, [frame]] = [heldOut[index], sentences[0].frames];
    const found = frame.arguments.filter(({ role }) => role !== "C-V");
    senses += Number(frame.roleset === roleset);
    right += spans.filter(({ role, first, last }) =>
      found.some((own) => own.role === role && first <= own.head && own.head <= last),
    ).length;
    all += spans.length + found.length;
  }
  return `${heldOut.length} examples: rolesets ${percent(senses, heldOut.length)}, argument F1 ${percent(2 * right, all)}`;
}

const irregular = Object.entries(createRequire(import.meta.url)("wink-lexicon/src/wn-verb-exceptions.js"));
function pastOf(verb) {
  const listed = irregular.find(([form, lemma]) => lemma === verb && !/(ing|s|[ew]n|ne)$/.test(form));
  return listed?.[0] ?? `${verb.replace(/e$/, "").replace(/(?<=[^aeiou])y$/, verb.endsWith("y") ? "i" : "y")}ed`;
}

const rolesets = await readRolesets(corpus, dataFolder());
const seen = new Map();
for (const { document } of await readEwt("train"))
  for (const { lemma } of document.sentences[0].tokens) seen.set(lemma, (seen.get(lemma) ?? 0) + 1);
const verbs = rolesets.flatMap(({ aliases, classes, supplementary }) =>
  aliases.filter(
    (alias) => !supplementary && classes[alias].includes("v") && /^[a-z]+$/.test(alias) && !(seen.get(alias) > 2),
  ),
);
const rare = new Random("rare verbs").shuffled([...new Set(verbs)]).slice(0, 500);

async function scoreRareVerbs(labeler) {
  const documents = await labeler.labelSettled(rare.map((verb) => `The neighbours ${pastOf(verb)} it last week.`));
  const wrong = rare.flatMap((verb, index) => {
    const found = documents[index].sentences[0].frames.find(({ predicate }) => predicate === 2)?.roleset;
    return rolesets.some(({ id, aliases }) => id === found && aliases.includes(verb)) ? [] : `${pastOf(verb)} ${found}`;
  });
  return `${rare.length} rare past tenses: ${percent(rare.length - wrong.length, rare.length)} get their verb's roleset (not: ${wrong.slice(0, 12).join(", ")})`;
}

const gum = await readEntries(dataPath(dataFolder(), "en-gum/en_gum-test.conllu"), {});

/** GUM also takes "United" in a name for a verb, so the fine tag decides. */
async function scoreLemmas(labeler) {
  const wanted = gum.map(({ document }) => document.sentences[0].tokens);
  const inputs = wanted.map((tokens) => ({ tokens: tokens.map(({ text }) => text) }));
  const pairs = (await labeler.labelSettled(inputs, { entities: false })).flatMap(({ sentences }, at) =>
    sentences[0].tokens.map((token, word) => [wanted[at][word], token]),
  );
  const verbs = pairs.filter(([{ pos, xpos }]) => pos === "VERB" && xpos.startsWith("VB"));
  const right = verbs.filter(([gold, found]) => gold.lemma.toLowerCase() === found.lemma.toLowerCase());
  return `${verbs.length} verbs of GUM's test part: ${percent(right.length, verbs.length)} get their lemma`;
}

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ["en", "en-large"]) {
  const labeler = await load(name);
  console.log(name);
  for (const measure of [scoreExamples, scoreRareVerbs, scoreLemmas]) console.log(`  ${await measure(labeler)}`);
  await labeler.dispose();
}
