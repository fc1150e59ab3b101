// What `adapt` gains on a field: agreement with en-large on policies that it was not given, and EWT dev.
//   node bench/adapt.mjs [CORES]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readInput } from "rolecast/files";
import { score } from "rolecast/score";
import { train } from "rolecast/train";
import { withWordsAlone } from "../dist/training/measuring/index.js";
import { dataFolder, readEwt, scratchFolder } from "./harness.mjs";
import { labelled } from "./tuning.mjs";

/** An epoch is about one pass over the policies, and the other sources keep their proportions. */
const WEIGHTS = { "sources.text.weight": 0.4, "sources.gold.weight": 0.2, "sources.implied.weight": 0.02 };
const [data, scratch, threads] = [dataFolder(), scratchFolder(), Number(process.argv[2]) || undefined];

const policies = [];
for await (const { document } of readInput(join(data, "en-documents/legal.jsonl.gz"))) policies.push(document.text);
const [given, heldOut] = [
  policies.filter((_, at) => at % 5 > 0).join("\n\n"),
  policies.filter((_, at) => at % 5 === 0),
];
const [text, adapted] = [join(scratch, "policies.txt"), join(scratch, "adapted")];
writeFileSync(text, given);
await train({
  ...{ recipe: "adapt", fromModel: "en", data, out: adapted, threads },
  overrides: { "sources.text.path": text, ...WEIGHTS },
  onEvent: ({ type, stage, epoch, dev }) => type === "epoch" && console.error(stage, epoch, dev.argumentF1),
});

// Policies share clauses, and those do not count as unseen.
const unseen = (await labelled("en", heldOut, threads))
  .flatMap(({ document }) => document.sentences)
  .filter((sentence) => !given.includes(sentence.text))
  .map(({ tokens }) => ({ tokens: tokens.map((token) => token.text) }));
const teacher = await labelled("en-large", unseen, threads);
const dev = await readEwt("dev");
const words = unseen.reduce((sum, { tokens }) => sum + tokens.length, 0);
console.log(`${given.split(/\s+/).length} words given; ${unseen.length} unseen sentences of ${words} words`);
for (const [name, model] of Object.entries({ en: "en", adapted })) {
  const f1 = async (gold, inputs) =>
    (await score(gold, await labelled(model, inputs, threads), { metric: "conll09" })).arguments.f1;
  const [agreement, kept] = [await f1(teacher, unseen), await f1(dev, withWordsAlone(dev))];
  console.log(`  ${name}: argument F1 ${agreement} against en-large on the policies, ${kept} on EWT dev`);
}
