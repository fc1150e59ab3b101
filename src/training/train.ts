import { createHash } from "node:crypto";
import { relative, sep } from "node:path";
import { RolecastError } from "../document/error.js";
import { usableCores } from "../io/machine.js";
import { MODEL_NAMES } from "../model/catalogue.js";
import type { ModelFiles } from "../model/files.js";
import { writeModel } from "../model/folder.js";
import type { Manifest } from "../model/manifest.js";
import type { TrainedModel, TrainingEvent, TrainingJob } from "../model/training-job.js";
import type { NeuralRecipe } from "../neural/recipe.js";
import { isWebAddress } from "../pipeline/load/find-model-node.js";
import { openReadyModel } from "../pipeline/load/ready-model-node.js";
import type { Engine } from "../tensor/runtime.js";
import { loadRuntime } from "../tensor/runtime-node.js";
import { areDifferent } from "../text/detect-language.js";
import { SPLITTER_FILE } from "../text/splitter/index.js";
import { type Corpus, countPredicates, dataPath, describeCorpus, findAuxiliaries, readCorpus } from "./data/corpora.js";
import { readMaterials, readRolesets } from "./data/materials.js";
import type { Source } from "./data/source.js";
import { Teacher } from "./data/teacher.js";
import { trainDcrf } from "./dcrf/train.js";
import { cardLanguage, checkParser, foreignStartWarning, isForeignTo, mainLanguage } from "./languages.js";
import { trainNeural } from "./neural/train.js";
import { type ComputeOptions, corpusPath, resolveRecipe, type TrainOptions } from "./options.js";
import { readEncoderCard } from "./pretrained-sources.js";
import type { Recipe } from "./recipes.js";
import { RunFolder } from "./run-folder.js";
import { trainSplitter } from "./splitter/train.js";

/** What may differ when a run goes on, and what else until its refiner has had an epoch. */
const FREE =
  /^recipe\.(name|version|description|licence|language|parser|auxiliaries|corpus\.(name|credit)|(refiner\.)?epochs|field)$/;
const FREE_FOR_REFINER = new RegExp(`${FREE.source}|^recipe\\.(refiner|quantize)$`);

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

/** A parser's folder is named from the model's own, so that the two can be moved together. */
function parserFrom(folder: string, parser: string): string {
  if (MODEL_NAMES.includes(parser) || isWebAddress(parser)) return parser;
  return `./${relative(folder, parser).split(sep).join("/")}`;
}

interface Trainer {
  run(): Promise<TrainedModel>;
  /** The corpora of further languages, by tag. */
  readonly languages?: Source["languages"];
}

/** Reads what the recipe needs, so that a fault there shows before the run begins. */
async function neuralTrainer(
  job: TrainingJob<NeuralRecipe>,
  options: TrainOptions,
  start?: ModelFiles,
  isForeign = false,
): Promise<Trainer> {
  const { recipe, train, dev, frameFiles, signal } = job;
  const engine = await engineFor(options);
  const teacher =
    recipe.teacher === undefined
      ? undefined
      : new Teacher(await openReadyModel(recipe.teacher), engine, options.out, signal);
  const materials = await readMaterials(recipe, frameFiles, { data: options.data, train, dev, engine, start, teacher });
  const { model, revision } = recipe.encoder;
  const known = materials.encoder && recipe.language !== "und" && cardLanguage(await readEncoderCard(model, revision));
  if (known && areDifferent(known, recipe.language)) {
    const message = `warning: the encoder ${model} is for the language ${known}, not ${recipe.language}; set encoder.model to one that knows it`;
    job.report({ type: "note", message });
  }
  return {
    run: () => trainNeural(job, engine, { ...materials, isForeign }, options.stage).finally(() => teacher?.dispose()),
    languages: materials.sources?.find(({ languages }) => languages)?.languages,
  };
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
  const recipe = await resolveRecipe(options, start, run);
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
  const isForeign = start !== undefined && (await isForeignTo(start, recipe.language, training.examples));
  // A language that came from the starting model is not the corpus's.
  const language = isForeign && recipe.language === start.manifest.language ? "und" : recipe.language;
  const warnings = [
    isForeign && foreignStartWarning(start.manifest, language),
    recipe.parser && (await checkParser(await openReadyModel(recipe.parser), language, training.examples)),
  ];
  for (const message of warnings) if (message) report({ type: "note", message });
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
  const trainer: Trainer =
    recipe.architecture === "dcrf"
      ? { run: () => trainDcrf({ ...job, recipe }) }
      : await neuralTrainer({ ...job, recipe }, options, start, isForeign);
  const description = {
    recipe,
    startingModel: start?.manifest.files ?? null,
    trainingCorpus: fingerprint(training),
    devCorpus: fingerprint(dev),
  };
  await run.begin(description, (await run.hasLearnt("refine")) ? FREE : FREE_FOR_REFINER);

  const trained = await trainer.run();
  if (trained.scores.argumentF1 === 0) {
    const message =
      "warning: the model finds no argument of dev; check that train and dev have the same roles, and train for longer";
    report({ type: "note", message });
  }
  await run.writeCurves();

  const files = new Map(trained.files);
  const others = trainer.languages && { main: await mainLanguage(training.examples), corpora: trainer.languages };
  if (recipe.architecture === "transformer") {
    const kept = !isForeign && !others && start?.files.get(SPLITTER_FILE);
    files.set(SPLITTER_FILE, kept || trainSplitter(training.entries, others));
  }
  const languages = others ? [others.main, ...others.corpora.keys()] : !isForeign && start?.manifest.languages;
  const { name, version, architecture, licence } = recipe;
  const parser = recipe.parser && parserFrom(out, recipe.parser);
  const earlier = start?.manifest.corpus.credit;
  const origin = start && `Trained on from ${start.manifest.name}${earlier === corpus.credit ? "" : `: ${earlier}`}`;
  const credit = [corpus.credit, origin].filter(Boolean).join(". ");
  const card = {
    ...{ name, version, architecture, language, licence, parser },
    ...(languages && { languages }),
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
