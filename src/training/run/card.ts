/** Makes a model of what a trainer gave: its splitter, its card and its folder. */
import { relative, sep } from "node:path";
import { MODEL_NAMES } from "../../model/catalogue.js";
import type { ModelFiles } from "../../model/files.js";
import { writeModel } from "../../model/folder.js";
import type { Manifest } from "../../model/manifest.js";
import type { TrainedModel } from "../../model/training-job.js";
import { isWebAddress } from "../../pipeline/load/find-model-node.js";
import { SPLITTER_FILE } from "../../text/splitter/index.js";
import { type Corpus, countPredicates, findAuxiliaries } from "../data/corpora.js";
import { mainLanguage } from "../languages.js";
import type { Recipe } from "../recipes.js";
import { type OtherLanguages, trainSplitter } from "../splitter/train.js";

/** Where a model comes from. */
export interface Lineage {
  readonly recipe: Recipe;
  readonly training: Corpus;
  readonly language: string;
  /** The corpora of further languages, by tag. */
  readonly otherCorpora?: OtherLanguages["corpora"];
  readonly start?: ModelFiles;
  /** Whether the corpus is in another language than `start`. */
  readonly isForeign: boolean;
}

/** A parser's folder is named from the model's own, so that the two can be moved together. */
function parserFrom(folder: string, parser: string): string {
  if (MODEL_NAMES.includes(parser) || isWebAddress(parser)) return parser;
  return `./${relative(folder, parser).split(sep).join("/")}`;
}

function creditOf({ recipe: { corpus }, start }: Lineage): string {
  if (!start) return corpus.credit;
  const [earlier, origin] = [start.manifest.corpus.credit, `Trained on from ${start.manifest.name}`];
  if (!corpus.credit) return `${origin}: ${earlier}`;
  return earlier.startsWith(corpus.credit) ? `${earlier}. ${origin}` : `${corpus.credit}. ${origin}: ${earlier}`;
}

function auxiliariesOf({ recipe, training, start }: Lineage): string[] {
  const lists = [start?.manifest.auxiliaries, recipe.auxiliaries, findAuxiliaries(training.examples)];
  return [...new Set(lists.flatMap((list) => list ?? []))].sort();
}

export async function writeTrained(out: string, trained: TrainedModel, lineage: Lineage): Promise<Manifest> {
  const { recipe, training, language, otherCorpora, start, isForeign } = lineage;
  const { name, version, architecture, licence } = recipe;
  const files = new Map(trained.files);
  const others = otherCorpora && { main: await mainLanguage(training.examples), corpora: otherCorpora };
  if (architecture === "transformer") {
    const kept = !isForeign && !others && start?.files.get(SPLITTER_FILE);
    files.set(SPLITTER_FILE, kept || trainSplitter(training.entries, others));
  }
  const languages = others ? [others.main, ...others.corpora.keys()] : !isForeign && start?.manifest.languages;
  const card = {
    ...{ name, version, architecture, language, licence, parser: recipe.parser && parserFrom(out, recipe.parser) },
    ...(languages && { languages }),
    corpus: {
      name: recipe.corpus.name,
      credit: creditOf(lineage),
      sentences: training.examples.length,
      predicates: countPredicates(training.examples),
    },
    roles: [...trained.roles],
    auxiliaries: auxiliariesOf(lineage),
    recipe,
    scores: trained.scores,
    ...(trained.base && { base: trained.base }),
  };
  return writeModel(out, card, files);
}
