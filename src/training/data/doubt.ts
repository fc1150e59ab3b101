/** Finds the sentences of which a model is least sure, where a teacher has most to tell it. */
import type { Analysis } from "../../document/analysis.js";
import type { ModelFiles } from "../../model/files.js";
import { decodeModel, WEIGHTS_FILE } from "../../neural/model.js";
import type { CrewedEngine } from "../crew/crew.js";
import { analyseWith } from "../neural/evaluate.js";
import type { Sieve } from "./plain-text.js";
import { countWords } from "./source.js";

/** Added to each sentence's length, so that one doubt in a fragment does not outrank several in a sentence. */
const LEAST_WORDS = 10;

/** The errors that the confidences lead one to expect, for each word. */
export function doubtOf({ words, frames }: Analysis): number {
  const decisions = frames.flatMap((frame) => [frame, ...frame.arguments]);
  return decisions.reduce((sum, { confidence = 1 }) => sum + 1 - confidence, 0) / (words.length + LEAST_WORDS);
}

/** The most doubtful sentences, with about `share` of the words. */
export function mostDoubtful(analyses: readonly Analysis[], share: number): number[] {
  const doubts = analyses.map(doubtOf);
  let wanted = share * countWords(analyses);
  const chosen: number[] = [];
  for (const index of [...analyses.keys()].sort((a, b) => doubts[b] - doubts[a])) {
    if (wanted <= 0) break;
    chosen.push(index);
    wanted -= analyses[index].words.length;
  }
  return chosen;
}

export function doubtSieve(engine: CrewedEngine, judge: ModelFiles, share: number): Sieve {
  const model = decodeModel(judge);
  return {
    key: JSON.stringify([judge.manifest.files[WEIGHTS_FILE], share]),
    share,
    async keep(lessons) {
      const analyses = await analyseWith(engine, model, (analyser) => analyser.analyse(lessons, { steps: 0 }));
      return mostDoubtful(analyses, share).map((index) => lessons[index]);
    },
  };
}
