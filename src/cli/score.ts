import { type Command, Option } from "commander";
import type { Entry } from "../formats/entry.js";
import { readCorpus } from "../formats/read.js";
import { readBytes } from "../io/bytes.js";
import { METRICS, type Metric } from "../scoring/metrics.js";
import { choice, wholeNumber, withExamples } from "./options.js";
import { InputFiles, writeOutput } from "./streams.js";

interface ScoreFlags {
  readonly json?: boolean;
  readonly metric?: Metric;
  readonly output?: string;
}

interface CompareFlags extends ScoreFlags {
  readonly html?: boolean;
  readonly samples?: number;
  readonly seed?: number;
}

function corpora(paths: readonly string[], output?: string): AsyncGenerator<Entry>[] {
  const input = new InputFiles(paths);
  input.protectFrom(output);
  return paths.map((path) => {
    const [bytes, file] = input.open(path);
    return readCorpus(readBytes(bytes, file), { file });
  });
}

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

async function scoreFiles(goldFile: string, systemFile: string, { json, metric, output }: ScoreFlags): Promise<void> {
  const [{ score }, { renderScores }] = await Promise.all([
    import("../scoring/index.js"),
    import("../render/index.js"),
  ]);
  const [gold, system] = corpora([goldFile, systemFile], output);
  const scores = await score(gold, system, { metric });
  await writeOutput([json ? asJson(scores) : renderScores(scores)], output);
}

async function compareFiles(goldFile: string, aFile: string, bFile: string, flags: CompareFlags): Promise<void> {
  const [{ compare }, render] = await Promise.all([import("../scoring/index.js"), import("../render/index.js")]);
  const { json, html, metric, samples, seed, output } = flags;
  const [gold, a, b] = corpora([goldFile, aFile, bFile], output);
  const comparison = await compare(gold, a, b, { metric, samples, seed, names: [aFile, bFile] });
  await writeOutput([(json ? asJson : html ? render.renderReport : render.renderComparison)(comparison)], output);
}

function addScoreOptions(command: Command): Command {
  return command
    .addOption(choice("--metric <metric>", "conll09 unless told, or spans for conll12 files", METRICS))
    .option("--json", "print JSON")
    .option("-o, --output <file>", "write to this file");
}

export function addScoreCommands(program: Command): void {
  const score = program
    .command("score")
    .description("score a labelled corpus against gold")
    .argument("<gold>", "the annotated corpus")
    .argument("<system>", "the same sentences as a system labelled them, or - for standard input");
  withExamples(addScoreOptions(score), "score gold.conllu labelled.conllu --metric strict").action(scoreFiles);

  const compare = program
    .command("compare")
    .description("compare two systems, and test whether they differ")
    .argument("<gold>", "the annotated corpus")
    .argument("<a>", "the first system's output")
    .argument("<b>", "the second system's output");
  addScoreOptions(compare)
    .addOption(new Option("--html", "print a self-contained report").conflicts("json"))
    .option("--samples <n>", "bootstrap samples (default: 10000)", wholeNumber(1, 1_000_000))
    .option("--seed <n>", "the bootstrap's seed (default: 1)", wholeNumber(0))
    .action(compareFiles);
  withExamples(compare, "compare gold.conllu base.conllu refined.conllu --html --output report.html");
}
