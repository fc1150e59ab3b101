import type { Entries } from "./align.js";
import { type ScoreOptions, scoredSentences } from "./scored-sentences.js";
import type { Scores } from "./scores.js";
import { Tally } from "./tally.js";

/** Scores a system against gold, streaming both. They may be in different formats, but must have the same words. */
export async function score(gold: Entries, system: Entries, options: ScoreOptions = {}): Promise<Scores> {
  let tally: Tally | undefined;
  for await (const { metric, frames } of scoredSentences(gold, [system], options)) {
    tally ??= new Tally(metric);
    tally.add(frames[0], frames[1]);
  }
  // Gold without an annotated sentence has been refused.
  return (tally as Tally).scores();
}
