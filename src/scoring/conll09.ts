import type { Analysis } from "../document/analysis.js";
import { RolecastError } from "../document/error.js";
import { onHeads } from "./metrics.js";
import type { Scores } from "./scores.js";
import { Tally } from "./tally.js";

export type { Scores };

/** The CoNLL-2009 semantic score of a model's results, sentence for sentence against gold. */
export function scoreAnalyses(gold: readonly Analysis[], system: readonly Analysis[]): Scores {
  if (gold.length !== system.length) {
    throw new RolecastError("misaligned", `gold has ${gold.length} sentences and the system has ${system.length}`);
  }
  const tally = new Tally("conll09");
  for (const [index, { frames }] of gold.entries()) tally.add(frames.map(onHeads), system[index].frames.map(onHeads));
  return tally.scores();
}
