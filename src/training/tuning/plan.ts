/** Decides how a run that starts from a model learns its corpus without losing what it knew. */
import type { Analysis } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import type { ModelFiles } from "../../model/files.js";
import { abilitiesOf, decodeModel, withoutAdapter } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { openReadyModel } from "../../pipeline/load/ready-model-node.js";
import { type Corpus, dataPath } from "../data/corpora.js";
import { countWords } from "../data/source.js";
import type { TrainOptions } from "../options.js";
import type { Recipe } from "../recipes.js";
import { answersOf } from "./answers.js";
import { refuseNearMisses } from "./near-miss.js";
import { type Rehearsal, type RehearsalText, readRehearsalText } from "./rehearsal.js";
import { review } from "./review.js";
import { summarize } from "./summary.js";

/** With more corrected words than this, the encoder has enough to learn from. */
const MOST_CORRECTED_WORDS = 10_000;
/** Small batches give a few corrections more steps. */
const HEADS_BATCH_WORDS = 320;
/** A draw of rehearsal has so many words for each of the corpus's, and at least so many in all. */
const [REHEARSED_A_WORD, LEAST_REHEARSED] = [2, 1000];

export interface Situation {
  readonly training: Corpus;
  readonly dev: readonly Analysis[];
  readonly start: ModelFiles;
  /** Whether the corpus is in another language than `start`. */
  readonly isForeign: boolean;
}

export interface TuningPlan {
  readonly recipe: NeuralRecipe;
  readonly train: readonly Analysis[];
  readonly rehearsal?: Rehearsal;
  readonly notes: readonly string[];
  /** The lines that say how the model in this folder differs from the start. */
  summary(folder: string): Promise<string[]>;
}

const MANNERS = { heads: "the heads learn, on the encoder as it is", all: "the whole network learns" };
const REHEARSING = "the model is held to its former answers on other text";
const NO_TEXT = "warning: there is no text to hold the model to its former answers; name some with tuning.text";

/** Whether most of the corpus's roles are new to the model, whose former answers are then no guide. */
function hasOtherRoles(corpus: readonly Analysis[], known: readonly string[]): boolean {
  const roles = new Set(
    corpus.flatMap(({ frames }) => frames.flatMap((frame) => frame.arguments.map(({ role }) => role))),
  );
  const added = [...roles].filter((role) => !known.includes(role)).length;
  return added > Math.max(2, roles.size / 2);
}

async function rehearsalText(start: ModelFiles, parser?: string, path?: string): Promise<RehearsalText | undefined> {
  const { architecture, language, languages = [language] } = start.manifest;
  const isEnglish = languages.some((tag) => /^en\b/.test(tag));
  if (!isEnglish && !path) return undefined;
  if (architecture === "transformer") return readRehearsalText(start, isEnglish, path);
  if (parser) return readRehearsalText(await openReadyModel(parser), isEnglish, path);
  if (!path) return undefined;
  throw new RolecastError("invalid-recipe", "the model has no parser, so it cannot read tuning.text; leave that out");
}

/** The heads learn within the start's own network, with its refiner, at the rate that suits them. */
function forHeads(recipe: NeuralRecipe, start: ModelFiles, rate: number): NeuralRecipe {
  const { refiner, quantize } = decodeModel(start).recipe;
  const adam = { ...recipe.adam, rate, finalShare: 0 };
  return {
    ...withoutAdapter(recipe),
    refiner,
    quantize,
    adam,
    batchWords: Math.min(recipe.batchWords, HEADS_BATCH_WORDS),
  };
}

/** Whether the start's network can stay as it is beneath its heads. */
function mayLearnHeads(recipe: NeuralRecipe, { start, isForeign }: Situation, stage: TrainOptions["stage"]): boolean {
  const may = !recipe.field && !abilitiesOf(decodeModel(start)).joins && !isForeign && stage !== "refine";
  if (may || recipe.tuning?.learns !== "heads") return may;
  throw new RolecastError("invalid-recipe", "a field, a new language or a new refiner needs tuning.learns=all");
}

function rehearsalFor(
  train: readonly Analysis[],
  agreed: readonly Analysis[],
  text?: RehearsalText,
): Rehearsal | undefined {
  const weight = Math.max(REHEARSED_A_WORD, LEAST_REHEARSED / countWords(train));
  return text || agreed.length > 0 ? { text, agreed, weight } : undefined;
}

/** Nothing for a stored run without these settings. */
export async function planTuning(
  options: TrainOptions,
  recipe: Recipe,
  situation: Situation,
): Promise<TuningPlan | undefined> {
  if (recipe.architecture === "dcrf" || !recipe.tuning) return undefined;
  const { training, dev, start, isForeign } = situation;
  const [settings, name] = [recipe.tuning, options.fromModel as string];
  const roles = [...start.manifest.roles, ...settings.newRoles];
  const isUnlike = isForeign || hasOtherRoles(training.examples, roles);
  if (!isUnlike) await refuseNearMisses(training.entries, roles);
  const hasFreeHeads = mayLearnHeads(recipe, situation, options.stage);
  const path = settings.text && dataPath(options.data, settings.text);
  const text = isForeign ? undefined : await rehearsalText(start, recipe.parser, path);

  // A recipe with sources of its own says itself what the model is to keep.
  const isPlain = !isUnlike && Object.keys(recipe.sources).length === 0;
  const reviewed = isPlain
    ? review(training.examples, await answersOf(name, training.examples, options), start.manifest.auxiliaries)
    : undefined;
  const isFew = reviewed && hasFreeHeads && countWords(reviewed.corrected) <= MOST_CORRECTED_WORDS;
  const { learns = isFew ? "heads" : "all", rehearses = isPlain } = settings;
  // What the model gets right already is rehearsed, and so does not drown the corrections.
  const narrowed = learns === "heads" && rehearses && reviewed?.corrected.length ? reviewed : undefined;
  const train = narrowed?.corrected ?? reviewed?.wanted ?? training.examples;
  const rehearsal = rehearses ? rehearsalFor(train, narrowed?.agreed ?? [], text) : undefined;

  const planned = { ...recipe, tuning: { ...settings, learns, rehearses } };
  const rate = options.overrides?.["adam.rate"] ? recipe.adam.rate : settings.rate;
  const probe = { dev, heldOut: text?.heldOut ?? [] };
  return {
    recipe: learns === "heads" ? forHeads(planned, start, rate) : planned,
    train,
    rehearsal,
    notes: [MANNERS[learns], ...(rehearses ? [rehearsal ? REHEARSING : NO_TEXT] : [])],
    summary: async (folder) => (isUnlike ? [] : summarize([name, folder], reviewed, probe, options)),
  };
}
