/** Trains the labeller of a recipe, of any architecture, and writes it. */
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
import { writeTrained } from "./card.js";
import { readRunCorpora } from "./corpora.js";
import { beginRun } from "./description.js";
import type { RunFolder } from "./folder.js";

const NO_ARGUMENT =
  "warning: the model finds no argument of dev; check that train and dev have the same roles, and train for longer";

export async function trainLabeller(
  options: LabellerOptions,
  recipe: Recipe,
  run: RunFolder,
  start?: ModelFiles,
): Promise<Manifest> {
  const { out, data, stage, resume, signal } = options;
  if (recipe.architecture === "dcrf" && stage === "refine")
    throw new RolecastError("invalid-argument", "a dynamic CRF has no refine stage");
  await run.checkUnused(resume || (stage === "refine" && !start));
  const report = (event: TrainingEvent): void => {
    run.record(event);
    options.onEvent?.(event);
  };
  const note = (message: string): void => report({ type: "note", message });

  const corpora = await readRunCorpora(options, recipe);
  const { training, dev } = corpora;
  note(describeCorpus("train", training.examples));
  note(describeCorpus("dev", dev.examples));
  const { language, isForeign, warnings } = await checkLanguages(recipe, training.examples, start);
  warnings.forEach(note);

  const job = {
    train: training.examples,
    dev: dev.examples,
    frameFiles: await readRolesets(recipe.corpus, data),
    checkpoints: run,
    threads: options.threads ?? usableCores(),
    signal,
    report,
  };
  const trainer: Trainer =
    recipe.architecture === "dcrf"
      ? { run: () => trainDcrf({ ...job, recipe }) }
      : await prepareNeural({ ...job, recipe }, options, start, isForeign);
  await beginRun(run, recipe, corpora, start);
  const trained = await trainer.run();
  if (trained.scores.argumentF1 === 0) note(NO_ARGUMENT);
  await run.writeCurves();
  const { otherCorpora } = trainer;
  return writeTrained(out, trained, { recipe, training, language, otherCorpora, start, isForeign });
}
