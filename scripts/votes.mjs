// Writes data/votes.txt from MegaVeridicality, after data/rolesets.txt is built into the package.
//   npm run build && node scripts/votes.mjs $ROLECAST_DATA/en-veridicality/mega-veridicality-v2.1.tsv.gz
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { rolesetNames, rolesetsOf } from "../dist/lexicon/meanings-table.js";

const CREDIT = `# Written by scripts/votes.mjs; do not edit.
# Mean votes of MegaVeridicality 2.1, by Aaron Steven White, Kyle Rawlins, Rachel Rudinger and Benjamin Van Durme
# (https://megaattitude.io), and their means by the classes of the PropBank frame files. Licence: CC BY-SA 4.0.
`;

const FORMS = {
  "NP Ved that S": "that",
  "NP was Ved that S": "passive-that",
  "NP Ved to VP": "to",
  "NP Ved NP to VP": "object-to",
  "NP was Ved to VP": "passive-to",
};
const VOTES = { yes: 1, maybe: 0, no: -1 };
/** Of 7. Below it, voters found that the verb does not take such a clause. */
export const LEAST_ACCEPTABLE = 3.5;
const FEWEST_IN_CLASS = 3;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each vote, with its `verb`, `form` and `setting`: affirmed, negated, or supposed under "if". */
export function readVotes(file) {
  return parse(gunzipSync(readFileSync(file)), { columns: true, delimiter: "\t", quote: false }).flatMap((row) => {
    const { verb, frame, polarity, conditional, veridicality, acceptability, sentence } = row;
    const form = FORMS[frame.replace(/\[.*/, "")];
    const [vote, isNegated] = [VOTES[veridicality], polarity === "negative"];
    if (!form || vote === undefined || !(acceptability > 0) || (conditional === "True" && isNegated)) return [];
    const setting = conditional === "True" ? "supposed" : isNegated ? "negated" : "affirmed";
    return [{ verb, form, setting, vote, acceptability: Number(acceptability), sentence }];
  });
}

export function grouped(items, keysOf) {
  const groups = new Map();
  for (const item of items) for (const key of keysOf(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}

const classesOf = (verb) =>
  new Set(rolesetsOf(verb).flatMap((id) => (id.startsWith(`${verb}.`) ? rolesetNames(id).classes : [])));

/** Lines of `name form|affirmed negated supposed`, in tenths, for each verb and then for each class. */
export function tableOf(votes) {
  const verbs = [...grouped(votes, ({ verb, form }) => [`${verb} ${form}`])].flatMap(([key, own]) => {
    const under = (name) => own.filter(({ setting }) => setting === name);
    if (!(mean(under("affirmed").map(({ acceptability }) => acceptability)) >= LEAST_ACCEPTABLE)) return [];
    const settings = ["affirmed", "negated", "supposed"].map(under).filter((some) => some.length > 0);
    return [[key, settings.map((some) => mean(some.map(({ vote }) => vote)))]];
  });
  const byClass = grouped(verbs, ([key]) => {
    const [verb, form] = key.split(" ");
    return [...classesOf(verb)].map((name) => `${name} ${form}`);
  });
  const classes = [...byClass]
    .filter(([, members]) => members.length >= FEWEST_IN_CLASS)
    .map(([key, members]) => [key, members[0][1].map((_, at) => mean(members.map(([, means]) => means[at] ?? 0)))]);
  const line = ([key, means]) => `${key}|${means.map((value) => Math.round(10 * value)).join(" ")}\n`;
  return [...verbs.map(line).sort(), ...classes.map(line).sort()].join("");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(new URL("../data/votes.txt", import.meta.url), CREDIT + tableOf(readVotes(process.argv[2])));
}
