// The share of Universal PropBank 2.0's projected roles, on dev, that stand on words which the tree rules out.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { possibleArguments, readCorpus } from "../dist/training/measuring/index.js";
import { dataFolder } from "./harness.mjs";

const folder = join(dataFolder(), "up2");
const shares = [];
for (const file of readdirSync(folder).filter((name) => name.includes("-dev.conllu"))) {
  const { examples } = await readCorpus(join(folder, file), {});
  const strays = examples.flatMap(({ words, frames }) =>
    frames.flatMap((frame) =>
      frame.arguments.map(({ head }) => !possibleArguments(words, frame.predicate).includes(head)),
    ),
  );
  shares.push((100 * strays.filter(Boolean).length) / strays.length);
  console.log(file.split("-")[0], shares.at(-1).toFixed(1));
}
console.log("Mean", (shares.reduce((sum, share) => sum + share) / shares.length).toFixed(1));
