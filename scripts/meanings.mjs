// Writes src/lexicon/meanings-data/ from PropBank's frame files. Where two sets hold a roleset, the earlier one wins.
//   npm run build && node scripts/meanings.mjs $ROLECAST_DATA/propbank-frames $ROLECAST_DATA/propbank-frames-3.4
import { writeFileSync } from "node:fs";
import { readFrameFiles } from "../dist/lexicon/frame-files-node.js";

/** Enough to keep each file under 300 KB. `meanings-table.ts` imports this many. */
const PARTS = 4;
const CREDIT = `// Written by scripts/meanings.mjs; do not edit.
// The names of rolesets and roles, and the function tags, of the PropBank frame files 3.1 and 3.4, by the PropBank
// project (https://github.com/propbank/propbank-frames). Abridged and recased. Licence: CC BY-SA 4.0.
`;

/** One line of ASCII that a template literal can hold, with "Thing Sold" as "thing sold". */
function field(text) {
  const spaced = text.replace(/[\s|]+/g, " ").trim();
  const cased = /^[A-Z][a-z]/.test(spaced) ? spaced.replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase()) : spaced;
  return cased
    .replace(/[\\`$]/g, "\\$&")
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function line({ id, description, aliases, roles, functions = {} }) {
  const described = Object.entries(roles).map(([number, meaning]) => {
    const tag = functions[number]?.trim().toUpperCase() ?? "";
    return `${number}${tag} ${field(meaning)}`;
  });
  const others = aliases.filter((alias) => alias !== id.replace(/\.[^.]*$/, ""));
  return `${[id, field(description), field(others.join(" ")), ...described].join("|")}\n`;
}

const rolesets = new Map();
for (const path of process.argv.slice(2).reverse()) {
  for (const roleset of await readFrameFiles(path)) rolesets.set(roleset.id, roleset);
}
if (rolesets.size === 0) throw new Error("name the frame files: node scripts/meanings.mjs FRAMES...");

const lines = [...rolesets.keys()].sort().map((id) => line(rolesets.get(id)));
const size = lines.join("").length / PARTS;
const parts = Array(PARTS).fill("");
let written = 0;
for (const text of lines) {
  parts[Math.floor(written / size)] += text;
  written += text.length;
}
for (const [index, part] of parts.entries()) {
  const file = new URL(`../src/lexicon/meanings-data/part-${index + 1}.ts`, import.meta.url);
  writeFileSync(file, `${CREDIT}export const PART_${index + 1}: string = \`${part}\`;\n`);
}
console.log(`${rolesets.size} rolesets`);
