// Before tsc: writes the files of data/ into src/lexicon/embedded.ts, which git ignores. A module needs no file system.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

function constant(name) {
  const lines = readFileSync(new URL(`../data/${name}.txt`, import.meta.url), "utf8").split(/\r?\n/);
  const credit = lines.filter((line) => line.startsWith("#")).map((line) => `//${line.slice(1)}\n`);
  const table = lines.filter((line) => !line.startsWith("#")).join("\n");
  return `${credit.join("")}export const ${name.toUpperCase()}: string = ${JSON.stringify(table)};\n`;
}

writeFileSync(new URL("../src/lexicon/embedded.ts", import.meta.url), ["rolesets", "votes"].map(constant).join(""));

// The package has a statement for each word, on which esbuild's minifier, and so a build by Vite 7, takes minutes.
const words = Object.keys(createRequire(import.meta.url)("wink-lexicon/src/wn-words.js")).join("\n");
writeFileSync(
  new URL("../src/lexicon/embedded-words.ts", import.meta.url),
  `// The words of WordNet 3.0, Princeton University, under the WordNet licence.\nexport const WORDS: string = ${JSON.stringify(words)};\n`,
);
