import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { RolecastError } from "../../document/error.js";
import type { Entry } from "../../formats/entry.js";
import { readCorpusFile } from "../../formats/files-node.js";
import { createWriter } from "../../formats/write.js";
import { fileError } from "../../io/bytes.js";
import { usableCores } from "../../io/machine.js";
import { writeWhole } from "../../io/write-whole.js";
import type { Labeler } from "../../pipeline/api.js";
import { load } from "../../pipeline/load/load-node.js";
import { compare } from "../../scoring/compare.js";
import { dataPath, readEntries, withWordsAlone } from "../data/corpora.js";
import type { ComputeOptions } from "../options.js";
import { checkRecipe, overridden, type Recipe, type RecipeSettings, readSettings } from "../recipes.js";
import { fileStem, readStudy, type Study, type StudyRow } from "./file.js";
import { trainedModel } from "./models.js";
import { type Measurement, speedTable, studyTable, type Timing } from "./table.js";

export interface StudyOptions extends ComputeOptions {
  /** A shipped study's name, a JSON file, or the settings themselves. */
  readonly study: string | RecipeSettings;
  /** The folder for the models, what they labelled, and the table. */
  readonly out: string;
  /** The folder that the corpus paths start from. */
  readonly data?: string;
}

/** One row under one seed. */
interface Trial {
  readonly row: StudyRow;
  readonly recipe: Recipe;
  /** The path of each corpus to score on. */
  readonly parts: readonly (readonly [part: string, path: string])[];
  readonly teacher?: Trial;
}

async function planTrials(study: Study, data?: string): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const row of study.rows) {
    const settings = overridden(await readSettings(row.recipe ?? study.recipe), study.overrides);
    for (const seed of row.seeds ?? study.seeds) {
      const recipe = checkRecipe(overridden(settings, { ...row.overrides, seed }), `row "${row.name}"`);
      const { train, dev } = recipe.corpus;
      const lack = (what: string): RolecastError =>
        new RolecastError("invalid-recipe", `row "${row.name}" needs ${what}`);
      if (!train || !(dev || study.test)) throw lack("the settings corpus.train and corpus.dev");
      const teacher = trials.find((other) => other.row.name === row.taughtBy && other.recipe.seed === seed);
      if (row.taughtBy && !teacher) throw lack(`an earlier row "${row.taughtBy}" with the seed ${seed}`);
      const parts = Object.entries({ dev, test: study.test }).flatMap(([part, path]) =>
        path ? [[part, dataPath(data, path)] as const] : [],
      );
      trials.push({ row, recipe, parts, teacher });
    }
  }
  return trials;
}

async function* labelledLines(
  labeler: Labeler,
  gold: readonly Entry[],
  { steps, uniqueCoreRoles }: StudyRow,
  signal?: AbortSignal,
): AsyncGenerator<string> {
  const writer = createWriter({ format: "jsonl" });
  let index = 0;
  for await (const document of labeler.stream(gold, { steps, uniqueCoreRoles, predicates: "given", signal }))
    yield writer.write(gold[index++], document);
  yield writer.end();
}

/**
 * Trains and scores every row of a study, going on from whatever `out` holds.
 *
 * @param options The study, the folder of its corpora, and the folder for its models.
 * @returns Its table, as Markdown.
 * @example
 * console.log(await runStudy({ study: "lyu-english", data: "data", out: "runs" }));
 */
export async function runStudy(options: StudyOptions): Promise<string> {
  const { study: _, out, ...training } = options;
  const { data, threads, runtime, executionProviders, signal } = options;
  if (typeof out !== "string" || !options.study)
    throw new RolecastError("invalid-argument", "runStudy needs a study and an out folder");
  const study = await readStudy(options.study);
  const trials = await planTrials(study, data);
  for (const name of ["labelled", "models"])
    await mkdir(join(out, name), { recursive: true }).catch((cause) => Promise.reject(fileError(cause, out)));

  const measurements: Measurement[] = [];
  const timings: Timing[] = [];
  const models = new Map<Trial | undefined, string>();
  let table = "";
  for (const [index, trial] of trials.entries()) {
    const { row, recipe } = trial;
    const { seed } = recipe;
    options.onEvent?.({ type: "note", message: `${row.name}, seed ${seed} (${index + 1} of ${trials.length})` });
    const taught = { ...recipe, ...(trial.teacher && { teacher: models.get(trial.teacher) }) };
    const model = await trainedModel(resolve(out, "models"), taught, row.steps === 0, training);
    models.set(trial, model);
    const labeler = await load(model, {
      threads: threads ?? usableCores(),
      runtime,
      executionProviders,
      signal,
    });
    try {
      for (const [part, path] of trial.parts) {
        const gold = (await readEntries(path, recipe.corpus)).filter(
          ({ annotated, document }) => annotated && String(document.id).startsWith(row.only),
        );
        if (gold.length === 0)
          throw new RolecastError("invalid-corpus", `no annotated sentence's id starts with "${row.only}"`, {
            file: path,
          });
        const fileOf = (name: string): string => join(out, "labelled", `${fileStem(name)}-${seed}-${part}.jsonl`);
        const given = study.wordsAlone ? withWordsAlone(gold) : gold;
        const began = performance.now();
        await writeWhole(fileOf(row.name), labelledLines(labeler, given, row, signal));
        const words = gold.flatMap(({ document }) => document.sentences).flatMap(({ tokens }) => tokens).length;
        timings.push({ row: row.name, words, seconds: (performance.now() - began) / 1000 });
        const baseline = trials.find(
          (other) =>
            other.row.only === row.only && other.recipe.seed === seed && other.parts.some(([, own]) => own === path),
        ) as Trial;
        const { b, bootstrap } = await compare(
          gold,
          readCorpusFile(fileOf(baseline.row.name)),
          readCorpusFile(fileOf(row.name)),
        );
        const gain = baseline === trial ? undefined : { over: baseline.row.name, ...bootstrap.arguments };
        measurements.push({ row: row.name, only: row.only, seed, part, scores: b, gain });
      }
    } finally {
      await labeler.dispose();
    }
    table = studyTable(measurements);
    await writeWhole(join(out, "results.json"), [`${JSON.stringify({ format: 1, measurements })}\n`]);
    await writeWhole(join(out, "table.md"), [table]);
    await writeWhole(join(out, "speed.md"), [speedTable(timings)]);
  }
  return table;
}
