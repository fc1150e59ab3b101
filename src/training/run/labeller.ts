/** Trains the labeller of a recipe, of any architecture, and writes it. */

import { resolve } from "node:path";
import type { Analysis } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import { usableCores } from "../../io/machine.js";
import type { ModelFiles } from "../../model/files.js";
import type { Manifest } from "../../model/manifest.js";
import type { TrainingEvent } from "../../model/training-job.js";
import { describeCorpus } from "../data/corpora.js";
import { readRolesets } from "../data/materials.js";
import { trainDcrf } from "../dcrf/train.js";
import { checkLanguages } from "../languages.js";
import { prepareNeural, type Trainer } from "../neural/prepare.js";
import type { LabellerOptions } from "../options.js";
import type { Recipe } from "../recipes.js";
import { planTuning } from "../tuning/plan.js";
import { writeTrained } from "./card.js";
import { type RunCorpora, readRunCorpora, unseenDev } from "./corpora.js";
import { beginRun } from "./description.js";
import { carryEntities } from "./entities.js";
import type { RunFolder } from "./folder.js";

const NO_DEV = "no dev: the last epoch is kept, and the card gets no scores";
const SEEN_DEV = "; train has them all, so the scores and confidences will be too high";
const NO_ARGUMENT =
  "warning: the model finds no argument of dev; check that train and dev have the same roles, and train for longer";

/** A model that starts from another is scored and calibrated only on what it is not trained on. */
function devOf(corpora: RunCorpora, isTuned: boolean, note: (message: string) => void): readonly Analysis[] {
  const [all, unseen] = [corpora.dev.examples, unseenDev(corpora)];
  const dev = isTuned ? unseen : all;
  if (dev.length < all.length) note(`dev: ${all.length - dev.length} sentences are left out, as train has them too`);
  const caution = unseen.length === 0 ? SEEN_DEV : "";
  note(dev.length > 0 ? describeCorpus("dev", dev) + caution : NO_DEV);
  return dev;
}

export async function trainLabeller(
  options: LabellerOptions,
  given: Recipe,
  run: RunFolder,
  start?: ModelFiles,
): Promise<Manifest> {
  const { out, data, stage, resume, signal } = options;
  if (given.architecture === "dcrf" && stage === "refine")
    throw new RolecastError("invalid-argument", "a dynamic CRF has no refine stage");
  await run.checkUnused(resume || (stage === "refine" && !start));
  const report = (event: TrainingEvent): void => {
    run.record(event);
    options.onEvent?.(event);
  };
  const note = (message: string): void => report({ type: "note", message });

  const corpora = await readRunCorpora(options, given);
  const { training } = corpora;
  note(describeCorpus("train", training.examples));
  const dev = devOf(corpora, start !== undefined, note);
  const { language, isForeign, warnings } = await checkLanguages(given, training.examples, start);
  const tuning = start && (await planTuning(options, given, { training, dev, start, isForeign }));
  for (const message of [...warnings, ...(tuning?.notes ?? [])]) note(message);

  const recipe = tuning?.recipe ?? given;
  const job = {
    train: tuning?.train ?? training.examples,
    dev,
    frameFiles: await readRolesets(recipe.corpus, data),
    checkpoints: run,
    threads: options.threads ?? usableCores(),
    signal,
    report,
  };
  const trainer: Trainer =
    recipe.architecture === "dcrf"
      ? { run: () => trainDcrf({ ...job, recipe }) }
      : await prepareNeural({ ...job, recipe }, options, start, { isForeign, rehearsal: tuning?.rehearsal });
  await beginRun(run, recipe, corpora, start);
  const trained = await trainer.run();
  if (trained.scores.argumentF1 === 0) note(NO_ARGUMENT);
  await run.writeCurves();

  const lineage = { recipe, training, language, otherCorpora: trainer.otherCorpora, start, isForeign };
  const written = await writeTrained(out, trained, lineage);
  const manifest = (await carryEntities(lineage, trained, options)) ?? written;
  for (const line of (await tuning?.summary(resolve(out))) ?? []) note(line);
  return manifest;
}
