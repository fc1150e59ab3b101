// How often the language check of `en` warns of other languages, and of English, by the length of the text.
//   node bench/language-check.mjs [dev|test]
import { readdirSync, readFileSync } from "node:fs";
import { readCorpusFile } from "../dist/formats/files-node.js";
import { languageCheck } from "../dist/text/index.js";
import { Splitter } from "../dist/text/splitter/index.js";

const [data, part] = [process.env.ROLECAST_DATA, process.argv[2] ?? "test"];
const splitter = Splitter.decode(readFileSync(new URL("../models/en/splitter.safetensors", import.meta.url)));
const check = languageCheck("en");
const LENGTHS = { "3 to 5 words": [3, 5], "6 to 10": [6, 10], longer: [11, Number.POSITIVE_INFINITY] };

async function report(name, file) {
  const sentences = [];
  for await (const { document } of readCorpusFile(`${data}/${file}`)) sentences.push(document.text);
  const groups = Object.entries(LENGTHS).map(([label, [least, most]]) => [
    label,
    sentences.filter((text) => text.split(" ").length >= least && text.split(" ").length <= most),
  ]);
  const tens = sentences.flatMap((_, at) => (at % 10 === 0 ? sentences.slice(at, at + 10).join(" ") : []));
  const cells = [];
  for (const [label, texts] of [...groups, ["ten sentences", tens]]) {
    const warnings = await Promise.all(texts.map((text) => check(text, splitter)));
    cells.push(`${label}: ${warnings.filter(Boolean).length} of ${texts.length}`);
  }
  console.log(name.padEnd(7), cells.join("; "));
}

await report("en-ewt", `en-ewt/en_ewt-up-${part}.conllu.gz`);
await report("en-gum", `en-gum/en_gum-${part}.conllu.gz`);
for (const file of readdirSync(`${data}/up2`)) {
  if (file.includes(part) && !/^(?:ja|ko|ru|zh)/.test(file)) await report(file.slice(0, 2), `up2/${file}`);
}
