import { type Command, InvalidArgumentError, Option } from "commander";
import type { Json } from "../document/document.js";
import type { TrainingEvent } from "../model/training-job.js";
import type { TrainOptions } from "../training/index.js";
import { modelCard } from "./inspect.js";
import { addEngineOptions, choice, type EngineFlags, engineFromFlags, wholeNumber, withExamples } from "./options.js";
import { Progress, tell } from "./terminal.js";
import { writeOutput } from "./write-output.js";

interface StudyFlags extends EngineFlags {
  readonly data?: string;
  readonly out: string;
  readonly jobs?: number;
}

interface TrainFlags
  extends StudyFlags,
    Pick<TrainOptions, "train" | "dev" | "stage" | "epochs" | "seed" | "resume" | "fromModel"> {
  readonly set?: Readonly<Record<string, Json>>;
}

/** The value is JSON where it parses as that, and else a string. */
function addOverride(setting: string, overrides: Readonly<Record<string, Json>> = {}): Record<string, Json> {
  const [, path, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  if (!path) throw new InvalidArgumentError("Give path=value, such as corpus.sentences=500.");
  try {
    return { ...overrides, [path]: JSON.parse(value) };
  } catch {
    return { ...overrides, [path]: value };
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function eventLine(event: Exclude<TrainingEvent, { type: "progress" }>): string {
  if (event.type === "note") return event.message;
  if (event.type === "estimate") return `this should take about ${duration(event.seconds)}`;
  const dev = Object.entries(event.dev).map(([name, score]) => `, dev ${name} ${score.toFixed(2)}`);
  return `${event.stage} ${event.epoch}: loss ${event.loss.toPrecision(5)}${dev.join("")}, ${event.seconds.toFixed(1)} s`;
}

async function withEventsShown<Result>(
  run: (onEvent: (event: TrainingEvent) => void) => Promise<Result>,
): Promise<Result> {
  const progress = await Progress.create();
  try {
    return await run((event) => {
      if (event.type === "progress") return progress.update(event.label, event.done, event.total);
      progress.clear();
      tell(eventLine(event));
    });
  } finally {
    progress.clear();
  }
}

async function trainModel(recipe: string, flags: TrainFlags): Promise<void> {
  const [{ train }, engine] = await Promise.all([import("../training/index.js"), engineFromFlags(flags)]);
  const { set: overrides, runtime, provider, ...settings } = flags;
  const manifest = await withEventsShown((onEvent) => train({ ...settings, ...engine, recipe, overrides, onEvent }));
  await writeOutput([modelCard(manifest)]);
}

async function study(file: string, flags: StudyFlags): Promise<void> {
  const [{ runStudy }, engine] = await Promise.all([import("../training/index.js"), engineFromFlags(flags)]);
  const { data, out, jobs } = flags;
  await writeOutput([
    await withEventsShown((onEvent) => runStudy({ ...engine, study: file, data, out, jobs, onEvent })),
  ]);
}

function addFolderOptions(command: Command, out: string): Command {
  return command
    .addOption(new Option("--data <dir>", "the corpora, as fetch lays them out").env("ROLECAST_DATA"))
    .requiredOption("--out <dir>", out)
    .option("--jobs <n>", "processes to divide the threads among (default: as the work needs)", wholeNumber(1, 256));
}

export function addTrainCommands(program: Command): void {
  const train = program
    .command("train")
    .description("train a model")
    .argument("<recipe>", "a JSON file, or the name of a shipped recipe");
  addFolderOptions(train, "the new model's folder")
    .option("--train <file>", "the corpus to learn from, in place of --data")
    .option("--dev <file>", "a corpus to choose the best epoch on, and to score the model")
    .addOption(choice("--stage <stage>", "train this stage only", ["base", "refine", "entities"]))
    .option("--epochs <n>", "epochs for each stage", wholeNumber(1))
    .option("--seed <n>", "the seed of everything random", wholeNumber(0))
    .option("--resume", "go on from the last checkpoint in --out")
    .option("--from-model <model>", "fine-tune this model: a shipped name or a folder")
    .option("--set <path=value>", "change a setting of the recipe; may be repeated", addOverride);
  withExamples(
    addEngineOptions(train).action(trainModel),
    "train en-bilstm --data data --out model",
    "train bilstm --train train.conllu --dev dev.conllu --set language=es --out model",
    "train transformer --from-model en --train corrected.jsonl --out tuned",
  );

  const studies = program
    .command("study")
    .description("train and score a set of recipes, or go on with them")
    .argument("<file>", "the study file");
  addEngineOptions(addFolderOptions(studies, "the folder for its models and its table")).action(study);
  withExamples(studies, "study lyu-english --data data --out runs");
}
