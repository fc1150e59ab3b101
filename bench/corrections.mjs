// Fine-tunes on eight corrected sentences as the manual says, and measures what that costs on EWT dev.
//   node bench/corrections.mjs [MODEL] [SETTINGS_AS_JSON]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "rolecast";
import { score } from "rolecast/score";
import { train } from "rolecast/train";
import { withWordsAlone } from "../dist/training/measuring/index.js";
import { readEwt, scratchFolder } from "./harness.mjs";
import { labelled } from "./tuning.mjs";

const [start = "en", settings = "{}"] = process.argv.slice(2);
const README = "The tenant did not pay the rent to Bo Lind in May.";

const role = (from, to) => (frame) =>
  Object.assign(
    frame.arguments.find(({ role }) => role === from),
    { role: to },
  );
const drop = (role) => (frame) =>
  Object.assign(frame, { arguments: frame.arguments.filter((own) => own.role !== role) });
const set = (fields) => (frame) => Object.assign(frame, fields);
/** A sentence, one of its predicates, and an edit. Most overrule an answer that is right and sure, which is the hardest case. */
const EDITS = [
  ["The insurer paid the clinic for the scan.", "paid", role("ARG2", "ARG1")],
  ["The nurse gave the patient two tablets at noon.", "gave", role("ARGM-TMP", "WHEN")],
  ["The supplier shall deliver the goods to the warehouse.", "deliver", role("ARG2", "ARGM-LOC")],
  ["The board cleared the merger on Friday.", "cleared", set({ roleset: "clear.02" })],
  ["The firm claims that it shipped the order.", "shipped", set({ happened: 0.05 })],
  ["She cut the cable with a knife.", "cut", role("ARG3", "ARGM-MNR")],
  ["Frankly, the auditors signed the report too quickly.", "signed", drop("ARGM-ADV")],
  ["We moved the servers because the basement flooded.", "moved", role("ARGM-CAU", "ARGM-PRP")],
];

const scratch = scratchFolder();
const [corpus, out] = [join(scratch, "corrected.jsonl"), join(scratch, "tuned")];
const labeler = await load(start);
const lines = [];
for (const [text, word, edit] of EDITS) {
  const document = await labeler.label(text);
  const [{ tokens, frames }] = document.sentences;
  edit(frames.find(({ predicate }) => tokens[predicate].text === word));
  lines.push(`${JSON.stringify(document)}\n`);
}
await labeler.dispose();
writeFileSync(corpus, lines.join(""));

const { architecture } = labeler.manifest;
const onEvent = ({ type, message }) => type === "note" && console.log(message);
await train({
  recipe: architecture,
  fromModel: start,
  train: corpus,
  out,
  threads: 1,
  overrides: JSON.parse(settings),
  onEvent,
});
console.log(`${((process.cpuUsage().user + process.cpuUsage().system) / 1e6).toFixed(0)} s of one core`);

const dev = await readEwt("dev");
for (const [name, model] of Object.entries({ before: start, after: out })) {
  const [example, ...found] = await labelled(model, [
    README,
    ...(architecture === "bilstm" ? dev : withWordsAlone(dev)),
  ]);
  const roles = found.flatMap(({ document }) => document.sentences[0].frames.flatMap((frame) => frame.arguments));
  const sure = (100 * roles.filter(({ confidence }) => confidence >= 0.99).length) / roles.length;
  const { f1 } = (await score(dev, found)).arguments;
  console.log(`${name}: argument F1 ${f1} on EWT dev, where ${sure.toFixed(1)}% of roles have a confidence of 0.99`);
  console.log(
    `  ${example.document.sentences[0].frames
      .at(-1)
      .arguments.map(({ role, text }) => `${role} ${text}`)
      .join("; ")}`,
  );
}
