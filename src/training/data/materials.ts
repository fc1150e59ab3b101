/** Reads all that a neural recipe names beyond its corpus. */
import { createRequire } from "node:module";
import type { Analysis } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import type { FrameRoleset } from "../../lexicon/frame-files.js";
import type { IrregularForms } from "../../lexicon/lemmas.js";
import type { ModelFiles } from "../../model/files.js";
import type { HeadName } from "../../neural/heads/names.js";
import { decodeModel } from "../../neural/model.js";
import type { NeuralRecipe, SourceSettings } from "../../neural/recipe.js";
import type { Engine } from "../../tensor/runtime.js";
import type { Materials } from "../neural/starting-model.js";
import { readEncoder, readVectors } from "../pretrained-sources.js";
import type { Recipe } from "../recipes.js";
import { dataPath, readCorpus, readTreebank } from "./corpora.js";
import { doubtSieve } from "./doubt.js";
import { corpusSource, type Source } from "./source.js";
import type { Teacher } from "./teacher.js";

export interface Surroundings {
  readonly data?: string;
  readonly train: readonly Analysis[];
  readonly dev: readonly Analysis[];
  readonly engine: Engine;
  readonly start?: ModelFiles;
  readonly teacher?: Teacher;
}

const SYNTAX_HEADS: readonly HeadName[] = ["tags", "lemmas", "arcs", "relations"];

/** The rolesets of the recipe's frame files, then those that only their later edition has. */
export async function readRolesets({ frames, laterFrames }: Recipe["corpus"], data?: string): Promise<FrameRoleset[]> {
  const rolesets = new Map<string, FrameRoleset>();
  for (const path of [frames, laterFrames]) {
    if (!path) continue;
    const { readFrameFiles } = await import("../../lexicon/frame-files-node.js");
    const found = await readFrameFiles(dataPath(data, path));
    for (const roleset of found.filter(({ id }) => !rolesets.has(id)))
      rolesets.set(roleset.id, { ...roleset, supplementary: path !== frames });
  }
  return [...rolesets.values()];
}

/** WordNet's irregular forms of the words that may be predicates. */
function englishIrregulars(rolesets: readonly FrameRoleset[]): IrregularForms {
  const aliases = new Set(rolesets.flatMap((roleset) => roleset.aliases.map((alias) => alias.split("_")[0])));
  const forms = (kind: string): [string, string][] =>
    Object.entries<string>(createRequire(import.meta.url)(`wink-lexicon/src/wn-${kind}-exceptions.js`)).filter(
      ([form, lemma]) => form !== lemma && (kind === "verb" || aliases.has(lemma)),
    );
  return { v: forms("verb"), n: forms("noun"), j: forms("adjective") };
}

async function openSource(
  name: string,
  settings: SourceSettings,
  recipe: NeuralRecipe,
  around: Surroundings,
): Promise<Source> {
  const { data, teacher, engine, start } = around;
  const refusal = (reason: string): RolecastError =>
    new RolecastError("invalid-recipe", `the source ${name} ${reason}`);
  const sentences = async (path: string): Promise<readonly Analysis[]> =>
    (await readCorpus(dataPath(data, path), recipe.corpus)).examples;
  const { kind, path, heads, doubtful, exclude = [] } = settings;
  if (kind === "corpus" && path && heads?.every((head) => SYNTAX_HEADS.includes(head)))
    return corpusSource(settings, await readTreebank(dataPath(data, path), recipe.corpus));
  if (kind === "corpus") return corpusSource(settings, path ? await sentences(path) : around.train);
  if (kind === "implied") {
    if (!teacher) throw refusal("is generated text, which needs a teacher to label it; set teacher");
    return (await import("./implied.js")).impliedSource(settings, around.train, teacher);
  }
  if (!path) throw refusal(`needs a path; set sources.${name}.path`);
  if (kind === "projected")
    return (await import("./projected.js")).projectedSource(settings, dataPath(data, path), recipe, around);
  if (kind === "text") {
    if (!teacher) throw refusal("is plain text, which needs a teacher to label it; set teacher");
    if (doubtful && !start) throw refusal("keeps the sentences that a model doubts, so it needs one to start from");
    const sieve = doubtful && start ? doubtSieve(engine, start, doubtful) : undefined;
    return (await import("./plain-text.js")).textSource(settings, dataPath(data, path), teacher, sieve);
  }
  if (!teacher && recipe.architecture !== "transformer")
    throw refusal("has no trees, so it needs a transformer or a teacher");
  const excluded = [around.dev, ...(await Promise.all(exclude.map(sentences)))].flat();
  return (await import("./frame-examples.js")).examplesSource(
    settings,
    dataPath(data, path),
    excluded,
    teacher ?? engine,
  );
}

export async function readMaterials(
  recipe: NeuralRecipe,
  rolesets: readonly FrameRoleset[],
  around: Surroundings,
): Promise<Materials> {
  const listed: Source[] = [];
  for (const [name, settings] of Object.entries(recipe.sources))
    listed.push(await openSource(name, settings, recipe, around));
  const sources = listed.length > 0 ? listed : undefined;
  if (around.start) return { sources, model: decodeModel(around.start) };
  if (recipe.architecture === "transformer") {
    const { model, layers, revision } = recipe.encoder;
    const irregular = /^(en|mul)\b/.test(recipe.language) && rolesets.length > 0 ? englishIrregulars(rolesets) : {};
    return { sources, irregular, encoder: await readEncoder(model, layers, revision) };
  }
  if (!recipe.input.vectors) return { sources };
  const texts = [...around.train, ...around.dev].flatMap(({ words }) =>
    words.flatMap(({ text }) => [text, text.toLowerCase()]),
  );
  return {
    sources,
    vectors: await readVectors(dataPath(around.data, recipe.input.vectors), new Set(texts), recipe.input.extraVectors),
  };
}
