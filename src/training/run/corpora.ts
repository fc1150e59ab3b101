/** The two corpora of a run. */
import { RolecastError } from "../../document/error.js";
import { type Corpus, dataPath, readCorpus } from "../data/corpora.js";
import type { TrainOptions } from "../options.js";
import type { Recipe } from "../recipes.js";

export interface RunCorpora {
  readonly training: Corpus;
  readonly dev: Corpus;
}

export async function readRunCorpora(options: TrainOptions, { corpus }: Recipe): Promise<RunCorpora> {
  const inData = (path?: string): string | undefined => path && dataPath(options.data, path);
  const pathOf = (part: "train" | "dev"): string => {
    const path = options[part] ?? inData(corpus[part]);
    if (path) return path;
    throw new RolecastError("invalid-argument", `the recipe names no ${part} corpus; give one with --${part} FILE`);
  };
  const training = await readCorpus(pathOf("train"), corpus, {
    spans: inData(corpus.trainSpans),
    happened: inData(corpus.trainHappened),
    limit: corpus.sentences,
  });
  return { training, dev: await readCorpus(pathOf("dev"), corpus, { happened: inData(corpus.devHappened) }) };
}
