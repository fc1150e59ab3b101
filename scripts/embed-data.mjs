// Before tsc: writes the files of data/ into src/lexicon/embedded.ts, which git ignores. A module needs no file system.
import { readFileSync, writeFileSync } from "node:fs";

function constant(name) {
  const lines = readFileSync(new URL(`../data/${name}.txt`, import.meta.url), "utf8").split(/\r?\n/);
  const credit = lines.filter((line) => line.startsWith("#")).map((line) => `//${line.slice(1)}\n`);
  const table = lines.filter((line) => !line.startsWith("#")).join("\n");
  return `${credit.join("")}export const ${name.toUpperCase()}: string = ${JSON.stringify(table)};\n`;
}

writeFileSync(new URL("../src/lexicon/embedded.ts", import.meta.url), ["rolesets", "votes"].map(constant).join(""));
