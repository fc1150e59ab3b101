// Writes data/rolesets.txt from PropBank's frame files. Where two sets hold a roleset, the earlier one wins.
//   npm run build && node scripts/meanings.mjs $ROLECAST_DATA/propbank-frames $ROLECAST_DATA/propbank-frames-3.4
import { writeFileSync } from "node:fs";
import { parseFrameFile } from "../dist/lexicon/frame-files.js";
import { readFrameXml } from "../dist/lexicon/frame-files-node.js";

const CREDIT = `# Written by scripts/meanings.mjs; do not edit.
# The names of rolesets and roles, the function tags and the links to FrameNet and VerbNet of the PropBank frame files 3.1
# and 3.4, by the PropBank project (https://github.com/propbank/propbank-frames). Abridged and recased. Licence: CC BY-SA 4.0.
`;

/** The files' names for these are terms of grammar. */
const RENAMED = { "be.01": "be", "be.02": "exist" };

const BRACKETS = /\s*(?:\([^()]*(?:\)|$)|\[[^\]]*(?:\]|$))/g;
const REMARK =
  /(?:[,;:.]|--| -)\s*(?:if|when|unless|usually|often|typically|only|not|see|as in|e\.?g|i\.?e|use|note|may be|can be)\b.*/i;
const IF_SEPARATE = /\s(?:if|when) (?:separate|distinct|different|in addition|mentioned)\b.*/i;
const GRAMMAR = /^cf\b|particle|phrasal|\bVPC\b|\bAMR\b|\w\.\d\d|confused with|roleset|transitive|variant/i;
const MOST_SENSES = 3;
const REFERENCE = /\b(?:the )?arg[ -]?(\d)\b/gi;

/** A name without the notes to annotators, on one line, with "Thing Sold" as "thing sold". */
function cleaned(text) {
  const spaced = text.replace(/[\s|_]+/g, " ").trim();
  const cased = /^[A-Z][a-z]/.test(spaced) ? spaced.replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase()) : spaced;
  const cut = cased.replace(BRACKETS, "").replace(BRACKETS, "").replace(REMARK, "").replace(IF_SEPARATE, "");
  return cut.replace(/^[\s,;:]+|[\s,;:.!)-]+$/g, "") || cased.replace(/[()[\]]/g, "");
}

/** The first few of the senses that a roleset's name lists, without remarks on grammar; else the verb itself. */
function rolesetName(id, description) {
  const [first] = cleaned(description.replace(/^(?:idiom\w*|phrasal|metaphor\w*):/i, "")).split(";");
  const senses = first.split(/,\s+/).filter((sense) => !GRAMMAR.test(sense));
  return senses.slice(0, MOST_SENSES).join(", ").replace(REFERENCE, "it") || id.split(".")[0].replaceAll("_", " ");
}

/** A role's name, with "end state of arg1" as "end state of the thing moved". */
function roleName(roles, number) {
  return cleaned(roles[number]).replace(REFERENCE, (_, other) => {
    const [name] = cleaned(roles[other] ?? "").split(/[,;:/]/);
    return name && !name.match(REFERENCE) && name.length < 30 ? `the ${name.replace(/^(?:the|an?) /, "")}` : "it";
  });
}

/** By roleset, its FrameNet frames, then its VerbNet classes without their subclasses. Only 3.4 has these links. */
function* linksOf(xml) {
  for (const [body, id] of xml.matchAll(/<roleset id="([^"]+)".*?<\/roleset>/gs)) {
    const links = [...body.matchAll(/<lexlink class="([^"\s]+)"[^>]*version="([^"]+)"/g)];
    const of = (version) => links.filter((link) => link[2] === version).map(([, name]) => name);
    const verbNet = of("verbnet3.4").length > 0 ? of("verbnet3.4") : of("verbnet3.3");
    yield [id, [...new Set([...of("1.7"), ...verbNet.map((name) => name.replace(/(?<=\d)(?:-\d+)+$/, ""))])]];
  }
}

const rolesets = new Map();
const links = new Map();
for (const path of process.argv.slice(2).reverse()) {
  for (const [file, xml] of await readFrameXml(path)) {
    for (const roleset of parseFrameFile(xml, file)) rolesets.set(roleset.id, roleset);
    for (const [id, names] of linksOf(xml)) if (names.length > 0) links.set(id, names);
  }
}
if (rolesets.size === 0) throw new Error("name the frame files: node scripts/meanings.mjs FRAMES...");

const classes = [...new Set([...links.values()].flat())].sort();

function line({ id, description, aliases, roles, functions = {} }) {
  const described = Object.keys(roles).map((number) => `${number}${functions[number]} ${roleName(roles, number)}`);
  const others = aliases.filter((alias) => alias !== id.replace(/\.[^.]*$/, ""));
  const numbers = (links.get(id) ?? []).map((name) => classes.indexOf(name).toString(36));
  return `${[id, RENAMED[id] ?? rolesetName(id, description), others.join(" "), numbers.join(" "), ...described].join("|")}\n`;
}

const lines = [...rolesets.keys()].sort().map((id) => line(rolesets.get(id)));
writeFileSync(new URL("../data/rolesets.txt", import.meta.url), `${CREDIT}${classes.join(" ")}\n${lines.join("")}`);
console.log(`${rolesets.size} rolesets, ${classes.length} classes`);
