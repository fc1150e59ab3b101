import type { Entries } from "./align.js";
import { ChainTally } from "./chains.js";
import { type ScoreOptions, scoredSentences } from "./scored-sentences.js";
import type { Scores } from "./scores.js";
import { Tally } from "./tally.js";

/**
 * Scores a system's roles, and its chains if both sides have them, against gold, streaming both. They may be in different formats.
 * @param gold The annotated entries.
 * @param system The same words or, with `align: "characters"`, the same text, as a system labelled it.
 * @param options The metric and the alignment.
 * @example
 * const { labeled } = await score(readCorpusFile("gold.conllu"), readCorpusFile("raw.jsonl"), { align: "characters" });
 */
export async function score(gold: Entries, system: Entries, options: ScoreOptions = {}): Promise<Scores> {
  let tally: Tally | undefined;
  let chains: ChainTally | undefined;
  let systemHasChains = false;
  for await (const sentence of scoredSentences(gold, [system], options, true)) {
    const { metric, byPhrase, gold: truth, frames } = sentence;
    tally ??= new Tally(metric);
    if (truth.entry.annotated) tally.add(frames[0], frames[1]);
    const [expected, given] = sentence.mentions();
    chains ??= new ChainTally(byPhrase ? "spans" : "heads");
    chains.add(truth.document, expected, given);
    systemHasChains ||= given !== undefined;
  }
  const chainScores = systemHasChains && chains?.scores();
  // Gold without an annotated sentence has been refused.
  return { ...(tally as Tally).scores(), ...(chainScores && { chains: chainScores }) };
}
