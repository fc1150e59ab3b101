/** The two corpora of a run. */
import type { Analysis } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import { type Corpus, dataPath, readCorpus } from "../data/corpora.js";
import type { TrainOptions } from "../options.js";
import type { Recipe } from "../recipes.js";

export interface RunCorpora {
  readonly training: Corpus;
  /** Empty where none is named. */
  readonly dev: Corpus;
}

export async function readRunCorpora(options: TrainOptions, { corpus }: Recipe): Promise<RunCorpora> {
  const inData = (path?: string): string | undefined => path && dataPath(options.data, path);
  const [train, dev] = [options.train ?? inData(corpus.train), options.dev ?? inData(corpus.dev)];
  if (!train)
    throw new RolecastError("invalid-argument", "the recipe names no train corpus; give one with --train FILE");
  const training = await readCorpus(train, corpus, {
    spans: inData(corpus.trainSpans),
    happened: inData(corpus.trainHappened),
    limit: corpus.sentences,
  });
  if (!dev) return { training, dev: { entries: [], examples: [] } };
  return { training, dev: await readCorpus(dev, corpus, { happened: inData(corpus.devHappened) }) };
}

/** The sentences of dev that are not the training corpus's too. */
export function unseenDev({ training, dev }: RunCorpora): Analysis[] {
  const textOf = ({ words }: Analysis): string => words.map(({ text }) => text).join(" ");
  const seen = new Set(training.examples.map(textOf));
  return dev.examples.filter((sentence) => !seen.has(textOf(sentence)));
}
