import { createHash } from "node:crypto";
import { basename } from "node:path";
import { trainDcrf } from "../dcrf/train.js";
import { RolecastError } from "../document/error.js";
import { usableCores } from "../io/machine.js";
import type { ModelFiles } from "../model/files.js";
import { writeModel } from "../model/folder.js";
import type { Manifest } from "../model/manifest.js";
import type { TrainedModel, TrainingEvent, TrainingJob } from "../model/training-job.js";
import type { NeuralRecipe } from "../neural/recipe.js";
import { openReadyModel } from "../pipeline/ready-model-node.js";
import type { Engine, Runtime } from "../tensor/runtime.js";
import { loadRuntime } from "../tensor/runtime-node.js";
import { SPLITTER_FILE, trainSplitter } from "../text/splitter/index.js";
import { type Corpus, countPredicates, dataPath, describeCorpus, findAuxiliaries, readCorpus } from "./data/corpora.js";
import { readMaterials, readRolesets } from "./data/materials.js";
import { Teacher } from "./data/teacher.js";
import { trainNeural } from "./neural/train.js";
import { checkRecipe, mergeSettings, overridden, type Recipe, type RecipeSettings, readSettings } from "./recipes.js";
import { RunFolder } from "./run-folder.js";

export interface ComputeOptions {
  /** All cores when absent. */
  readonly threads?: number;
  /** Another ONNX Runtime module, and its execution providers. */
  readonly runtime?: Runtime;
  readonly executionProviders?: readonly unknown[];
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: TrainingEvent) => void;
}

export interface TrainOptions extends ComputeOptions {
  /** A shipped recipe's name, a JSON file, or the settings themselves. */
  readonly recipe: string | RecipeSettings;
  /** The folder for the model, its checkpoint and its curves. */
  readonly out: string;
  /** The folder that the recipe's corpus paths start from. */
  readonly data?: string;
  /** Corpus files that replace the recipe's. */
  readonly train?: string;
  readonly dev?: string;
  /** Only this stage; both when absent. */
  readonly stage?: "base" | "refine";
  /** For each stage. */
  readonly epochs?: number;
  readonly seed?: number;
  /** Go on from the checkpoint in `out`, if it has one. */
  readonly resume?: boolean;
  /** A model's name or folder, whose weights and sizes training starts from. */
  readonly fromModel?: string;
  /** Settings by dotted path, such as `{ "refiner.steps": 1 }`. */
  readonly overrides?: RecipeSettings;
}

/** The settings that a model's weights fix. */
const SIZES = ["architecture", "input", "encoder", "syntax", "lstm", "scorer"];
/** What may differ when a run goes on, and what else until its refiner has had an epoch. */
const FREE =
  /^recipe\.(name|version|description|licence|language|parser|auxiliaries|corpus\.(name|credit)|(refiner\.)?epochs|field)$/;
const FREE_FOR_REFINER = new RegExp(`${FREE.source}|^recipe\\.(refiner|quantize)$`);

async function resolveRecipe(options: TrainOptions, start?: ModelFiles, begun?: RecipeSettings): Promise<Recipe> {
  const { epochs, seed, train } = options;
  let settings = await readSettings(options.recipe);
  if (start) {
    const { recipe, architecture, language } = start.manifest;
    if (architecture === "dcrf" || settings.architecture === "dcrf") {
      throw new RolecastError(
        "invalid-argument",
        "a dynamic CRF is always trained from the start; leave out --from-model",
      );
    }
    const sizes = Object.fromEntries(SIZES.map((key) => [key, recipe[key]]));
    settings = { language, quantize: recipe.quantize, ...mergeSettings(settings, sizes), ...sizes };
  }
  // A run from before `lstm.coupled` keeps its highway, whatever the shipped recipe has come to use.
  if (begun?.lstm && !Object.hasOwn(begun.lstm, "coupled"))
    settings = mergeSettings(settings, { lstm: { coupled: false } });
  // Files of the user's own leave the recipe's corpus, and its credit, behind.
  if (train)
    settings = mergeSettings(settings, {
      corpus: { name: basename(train), credit: null, trainSpans: null, trainHappened: null },
    });
  if (options.dev) settings = mergeSettings(settings, { corpus: { devHappened: null } });
  const stages = settings.architecture === "dcrf" ? { epochs } : { epochs, "refiner.epochs": epochs };
  const file = typeof options.recipe === "string" ? options.recipe : undefined;
  return checkRecipe(overridden(settings, { ...stages, seed, ...options.overrides }), file);
}

function corpusPath(options: TrainOptions, { corpus }: Recipe, part: "train" | "dev"): string {
  const path = options[part] ?? (corpus[part] && dataPath(options.data, corpus[part]));
  if (!path)
    throw new RolecastError("invalid-argument", `the recipe names no ${part} corpus; give one with --${part} FILE`);
  return path;
}

async function engineFor({ runtime, executionProviders, threads }: ComputeOptions): Promise<Engine> {
  return { runtime: await loadRuntime(runtime), executionProviders, threads: threads ?? usableCores() };
}

function fingerprint({ examples }: Corpus): string {
  const hash = createHash("sha256");
  for (const { words, frames } of examples) {
    hash.update(
      `${words.map(({ text }) => text)}${frames.map((frame) => [frame.roleset, frame.arguments.map(({ role, head }) => role + head)])}`,
    );
  }
  return hash.digest("hex");
}

/** Reads what the recipe needs, so that a fault there shows before the run begins. */
async function neuralTrainer(
  job: TrainingJob<NeuralRecipe>,
  options: TrainOptions,
  start?: ModelFiles,
): Promise<() => Promise<TrainedModel>> {
  const { recipe, train, dev, frameFiles, signal } = job;
  const engine = await engineFor(options);
  const teacher =
    recipe.teacher === undefined
      ? undefined
      : new Teacher(await openReadyModel(recipe.teacher), engine, options.out, signal);
  const materials = await readMaterials(recipe, frameFiles, { data: options.data, train, dev, engine, start, teacher });
  return () => trainNeural(job, engine, materials, options.stage).finally(() => teacher?.dispose());
}

/**
 * Trains a model and writes it to `options.out`.
 *
 * @param options The recipe, its corpora, and the folder for the model and its checkpoint.
 * @returns The new model's card.
 * @example
 * const card = await train({ recipe: "bilstm", train: "train.conllu", dev: "dev.conllu", out: "model" });
 */
export async function train(options: TrainOptions): Promise<Manifest> {
  const { out, data, stage, resume, signal } = options;
  if (typeof out !== "string" || !options.recipe)
    throw new RolecastError("invalid-argument", "train needs a recipe and an out folder");
  const start = options.fromModel === undefined ? undefined : await openReadyModel(options.fromModel);
  const run = new RunFolder(out);
  const recipe = await resolveRecipe(options, start, await run.recipe());
  if (recipe.architecture === "dcrf" && stage === "refine")
    throw new RolecastError("invalid-argument", "a dynamic CRF has no refine stage");
  await run.checkUnused(resume || (stage === "refine" && !start));
  const report = (event: TrainingEvent): void => {
    run.record(event);
    options.onEvent?.(event);
  };

  const { corpus } = recipe;
  const optional = (path?: string): string | undefined => path && dataPath(data, path);
  const training = await readCorpus(corpusPath(options, recipe, "train"), corpus, {
    spans: optional(corpus.trainSpans),
    happened: optional(corpus.trainHappened),
    limit: corpus.sentences,
  });
  const dev = await readCorpus(corpusPath(options, recipe, "dev"), corpus, { happened: optional(corpus.devHappened) });
  report({ type: "note", message: describeCorpus("train", training.examples) });
  report({ type: "note", message: describeCorpus("dev", dev.examples) });
  const frameFiles = await readRolesets(corpus, data);
  const job: Omit<TrainingJob<Recipe>, "recipe"> = {
    train: training.examples,
    dev: dev.examples,
    frameFiles,
    checkpoints: run,
    threads: options.threads ?? usableCores(),
    signal,
    report,
  };
  const trainer =
    recipe.architecture === "dcrf"
      ? () => trainDcrf({ ...job, recipe })
      : await neuralTrainer({ ...job, recipe }, options, start);
  const description = {
    recipe,
    startingModel: start?.manifest.files ?? null,
    trainingCorpus: fingerprint(training),
    devCorpus: fingerprint(dev),
  };
  await run.begin(description, (await run.hasLearnt("refine")) ? FREE : FREE_FOR_REFINER);

  const trained = await trainer();
  if (trained.scores.argumentF1 === 0) {
    const message =
      "warning: the model finds no argument of dev; check that train and dev have the same roles, and train for longer";
    report({ type: "note", message });
  }
  await run.writeCurves();

  const files = new Map(trained.files);
  if (recipe.architecture === "transformer")
    files.set(SPLITTER_FILE, start?.files.get(SPLITTER_FILE) ?? trainSplitter(training.entries));
  const { name, version, architecture, language, licence, parser } = recipe;
  const earlier = start?.manifest.corpus.credit;
  const origin = start && `Trained on from ${start.manifest.name}${earlier === corpus.credit ? "" : `: ${earlier}`}`;
  const credit = [corpus.credit, origin].filter(Boolean).join(". ");
  const card = {
    ...{ name, version, architecture, language, licence, parser },
    corpus: {
      name: corpus.name,
      credit,
      sentences: training.examples.length,
      predicates: countPredicates(training.examples),
    },
    roles: [...trained.roles],
    auxiliaries: [
      ...new Set([
        ...(start?.manifest.auxiliaries ?? []),
        ...(recipe.auxiliaries ?? []),
        ...findAuxiliaries(training.examples),
      ]),
    ].sort(),
    recipe,
    scores: trained.scores,
    ...(trained.base && { base: trained.base }),
  };
  return writeModel(out, card, files);
}
