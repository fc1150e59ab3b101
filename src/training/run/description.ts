/** What makes a run the one that it is, so that only the same run goes on in its folder. */
import { createHash } from "node:crypto";
import type { ModelFiles } from "../../model/files.js";
import type { Corpus } from "../data/corpora.js";
import type { Recipe } from "../recipes.js";
import type { RunCorpora } from "./corpora.js";
import type { RunFolder } from "./folder.js";

/** What may differ when a run goes on, and what else until its refiner has had an epoch. */
const CARD = "name|version|description|licence|language|parser|auxiliaries|corpus\\.(name|credit)";
const FREE = new RegExp(`^recipe\\.(${CARD}|(refiner\\.)?epochs|field|entities)$`);
const FREE_FOR_REFINER = new RegExp(`${FREE.source}|^recipe\\.(refiner|quantize)$`);

function fingerprint({ examples }: Corpus): string {
  const hash = createHash("sha256");
  for (const { words, frames } of examples) {
    const labels = frames.map((frame) => [frame.roleset, frame.arguments.map(({ role, head }) => role + head)]);
    hash.update(`${words.map(({ text }) => text)}${labels}`);
  }
  return hash.digest("hex");
}

/** Starts a run in the folder, or refuses to go on with another. */
export async function beginRun(
  run: RunFolder,
  recipe: Recipe,
  { training, dev }: RunCorpora,
  start?: ModelFiles,
): Promise<void> {
  const description = {
    recipe,
    startingModel: start?.manifest.files ?? null,
    trainingCorpus: fingerprint(training),
    devCorpus: fingerprint(dev),
  };
  await run.begin(description, (await run.hasLearnt("refine")) ? FREE : FREE_FOR_REFINER);
}
