import type { Entries } from "./align.js";
import { type ScoreOptions, scoredSentences } from "./scored-sentences.js";
import type { Scores } from "./scores.js";
import { Tally } from "./tally.js";

/**
 * Scores a system against gold, streaming both. They may be in different formats.
 * @param gold The annotated entries.
 * @param system The same words or, with `align: "characters"`, the same text, as a system labelled it.
 * @param options The metric and the alignment.
 * @example
 * const { labeled } = await score(readCorpusFile("gold.conllu"), readCorpusFile("raw.jsonl"), { align: "characters" });
 */
export async function score(gold: Entries, system: Entries, options: ScoreOptions = {}): Promise<Scores> {
  let tally: Tally | undefined;
  for await (const { metric, frames } of scoredSentences(gold, [system], options)) {
    tally ??= new Tally(metric);
    tally.add(frames[0], frames[1]);
  }
  // Gold without an annotated sentence has been refused.
  return (tally as Tally).scores();
}
