/** Whether the parts that a recipe brings together are of one language. */
import type { Analysis } from "../document/analysis.js";
import { RolecastError } from "../document/error.js";
import type { ModelFiles } from "../model/files.js";
import type { Manifest } from "../model/manifest.js";
import type { NeuralRecipe } from "../neural/recipe.js";
import { openReadyModel } from "../pipeline/load/ready-model-node.js";
import { areDifferent, detectLanguage } from "../text/detect-language.js";
import { languageCheck } from "../text/language.js";
import { SPLITTER_FILE, Splitter } from "../text/splitter/index.js";
import { readEncoderCard } from "./pretrained-sources.js";
import type { Recipe } from "./recipes.js";

const SAMPLE_SENTENCES = 200;

const sampleOf = (corpus: readonly Analysis[]): string =>
  corpus
    .slice(0, SAMPLE_SENTENCES)
    .map(({ words }) => words.map(({ text }) => text).join(" "))
    .join("\n");

/** The language of the training corpus of a model of many. */
export const mainLanguage = (corpus: readonly Analysis[]): Promise<string> => detectLanguage(sampleOf(corpus), []);

/** Whether a corpus is in another language than a model: by its stated `language` or, failing that, by its words. */
async function isForeignTo(model: ModelFiles, language: string, corpus: readonly Analysis[]): Promise<boolean> {
  if (areDifferent(model.manifest.language, language)) return true;
  const splitter = model.files.get(SPLITTER_FILE);
  const check = languageCheck(model.manifest.language);
  return (await check(sampleOf(corpus), splitter && Splitter.decode(splitter))) !== undefined;
}

function foreignStartWarning({ name, language: own }: Manifest, language: string): string {
  const unstated = language === "und" ? ", and set language" : "";
  return `warning: ${name} is for the language ${own}, and the corpus is not. Its lexicon, tags, relations, lemma rules and splitter are replaced, but its encoder stays; for a better model, start from an encoder that knows the language${unstated}`;
}

/** Refuses a parser that cannot parse, and gives a warning for one of another language. */
async function checkParser(
  parser: ModelFiles,
  language: string,
  corpus: readonly Analysis[],
): Promise<string | undefined> {
  const { name, architecture, language: own } = parser.manifest;
  if (architecture !== "transformer")
    throw new RolecastError("invalid-recipe", `the parser ${name} cannot read raw text; name a transformer model`);
  if (!(await isForeignTo(parser, language, corpus))) return undefined;
  return `warning: the parser ${name} is for the language ${own}, and the corpus is not, so frames from raw text will be wrong; name a parser of the corpus's language, or none`;
}

/** The new model's language, whether that is another than its start's, and a warning for each part that does not fit. */
export async function checkLanguages(
  recipe: Recipe,
  corpus: readonly Analysis[],
  start?: ModelFiles,
): Promise<{ language: string; isForeign: boolean; warnings: string[] }> {
  const isForeign = start !== undefined && (await isForeignTo(start, recipe.language, corpus));
  // A language that came from the starting model is not the corpus's.
  const language = isForeign && recipe.language === start.manifest.language ? "und" : recipe.language;
  const warnings = [
    isForeign && foreignStartWarning(start.manifest, language),
    recipe.parser && (await checkParser(await openReadyModel(recipe.parser), language, corpus)),
  ];
  return { language, isForeign, warnings: warnings.flatMap((warning) => warning || []) };
}

/** The one language that a Hugging Face model card's header names, if it names just one. */
export function cardLanguage(card: string): string | undefined {
  const header = /^\uFEFF?---\r?\n(.*?)\n---/s.exec(card)?.[1] ?? "";
  const tags = /^language:(.*(?:\r?\n\s*-.*)*)/m.exec(header)?.[1].match(/[a-z][\w-]+/gi) ?? [];
  return tags.length === 1 && tags[0] !== "multilingual" ? tags[0] : undefined;
}

/** A warning for a pretrained encoder of another language. */
export async function checkEncoder({
  encoder: { model, revision },
  language,
}: NeuralRecipe): Promise<string | undefined> {
  const known = language !== "und" && cardLanguage(await readEncoderCard(model, revision));
  if (!known || !areDifferent(known, language)) return undefined;
  return `warning: the encoder ${model} is for the language ${known}, not ${language}; set encoder.model to one that knows it`;
}
