// A model of many languages on Universal PropBank 2.0, a row a language. Roles there were projected by machine.
//   node bench/languages.mjs [dev|test] [MODEL]...
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { load } from "../dist/index.js";
import { score } from "../dist/scoring/index.js";
import { readEntries, universalRelation, withWordsAlone } from "../dist/training/measuring/index.js";
import { dataFolder } from "./harness.mjs";

const [part = "test", ...named] = process.argv.slice(2);
const folder = join(dataFolder(), "up2");
const files = readdirSync(folder).filter((name) => name.includes(`-${part}.conllu`));

const tokensOf = ({ sentences }) => sentences.flatMap(({ tokens }) => tokens);
const framesOf = (documents) => documents.flatMap(({ sentences }) => sentences.flatMap(({ frames }) => frames));
const share = (items, isRight) => (100 * items.filter(isRight).length) / items.length;

/** A word is right if it has gold's characters. */
function tokenF1(gold, system) {
  const [wanted, found] = [gold, system].map((documents) =>
    documents.flatMap((document, at) => tokensOf(document).map(({ start, end }) => `${at} ${start} ${end}`)),
  );
  const both = new Set([...wanted, ...found]).size;
  return (200 * (new Set(wanted).size + new Set(found).size - both)) / (wanted.length + found.length);
}

async function measure(labeler, file) {
  const gold = await readEntries(join(folder, file), {});
  const documents = gold.map(({ document }) => document);
  async function label(inputs, options) {
    const labelled = [];
    for await (const document of labeler.stream(inputs, options)) labelled.push(document);
    return labelled;
  }
  const fromText = await label(documents.map(({ text }) => text));
  const detected = await label(withWordsAlone(gold), { predicates: "detect" });
  const given = await label(withWordsAlone(gold), { predicates: "given" });
  const words = documents.flatMap((document, at) => {
    const [{ tokens, frames }] = detected[at].sentences;
    return tokensOf(document).map((wanted, word) => ({
      wanted,
      found: tokens[word],
      hasFrame: frames.some(({ predicate }) => predicate === word),
    }));
  });
  const mainVerbs = words.filter(
    ({ wanted }) => wanted.pos === "VERB" && !["aux", "cop"].includes(universalRelation(wanted)),
  );
  const agreement = await score(
    gold,
    given.map((document, at) => ({ ...gold[at], document })),
  );
  const ownFrames = framesOf(given);
  return {
    LAS: share(
      words,
      ({ wanted, found }) => wanted.head === found.head && universalRelation(wanted) === universalRelation(found),
    ),
    "Token F1": tokenF1(documents, fromText),
    "Verbs framed": share(mainVerbs, ({ hasFrame }) => hasFrame),
    // The scorer's sense accuracy would compare only the numbers after the dot.
    Rolesets: share(framesOf(documents), ({ roleset }, at) => roleset === ownFrames[at].roleset),
    "Argument recall": agreement.arguments.recall,
    "Argument F1": agreement.arguments.f1,
  };
}

const printRow = (name, cells) => console.log(`| ${[name, ...cells].join(" | ")} |`);

for (const model of named.length > 0 ? named : ["multi"]) {
  const labeler = await load(model);
  const rows = [];
  for (const file of files) {
    const figures = await measure(labeler, file);
    if (rows.length === 0) printRow(`${model} on ${part}`, Object.keys(figures));
    rows.push(Object.values(figures));
    printRow(
      file.split("-")[0],
      rows.at(-1).map((figure) => figure.toFixed(1)),
    );
  }
  const means = rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
  printRow(
    "Mean",
    means.map((figure) => figure.toFixed(1)),
  );
  await labeler.dispose();
}
