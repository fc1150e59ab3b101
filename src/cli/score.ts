import { type Command, Option } from "commander";
import { RolecastError } from "../document/error.js";
import type { Entry } from "../formats/entry.js";
import { readCorpus } from "../formats/read.js";
import { readBytes } from "../io/bytes.js";
import { endingOf } from "../render/output-formats.js";
import { THEMES, type Theme } from "../render/palette.js";
import { ALIGNMENTS, type Alignment, METRICS, type Metric } from "../scoring/metrics.js";
import { choice, wholeNumber, withExamples } from "./options.js";
import { InputFiles } from "./streams.js";
import { writeOutput } from "./write-output.js";

type ScoreFormat = "json" | "html" | "text";

interface ScoreFlags {
  readonly json?: boolean;
  readonly metric?: Metric;
  readonly align?: Alignment;
  readonly output?: string;
}

interface CompareFlags extends ScoreFlags {
  readonly html?: boolean;
  readonly theme?: Theme;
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

const NAMED_FORMATS: Readonly<Record<string, ScoreFormat>> = { json: "json", html: "html", htm: "html" };
/** Endings that promise what scores are never written as. */
const OTHER_ENDING = /^(?:[ct]sv|jsonl|ndjson|xml|graphml|ya?ml|svg|png|jpe?g|pdf|docx?|xlsx?|ods|conll\w*)$/;

/** The format of the output's name and the flags, which must agree. */
function formatOf({ json, html, output = "" }: CompareFlags): ScoreFormat {
  const ending = endingOf(output);
  const named = Object.hasOwn(NAMED_FORMATS, ending) ? NAMED_FORMATS[ending] : undefined;
  const format = json ? "json" : html ? "html" : (named ?? "text");
  if (!OTHER_ENDING.test(ending) && format === (named ?? format)) return format;
  const message = named
    ? `--${format} does not fit the output's name`
    : `scores cannot be written as .${ending}; name a .txt, .json or .html file`;
  throw new RolecastError("invalid-argument", message, { file: output });
}

async function scoreFiles(goldFile: string, systemFile: string, flags: ScoreFlags): Promise<void> {
  const { metric, align, output } = flags;
  const format = formatOf(flags);
  const [{ score }, { renderScores }, { renderScoreReport }] = await Promise.all([
    import("../scoring/index.js"),
    import("../render/score-text.js"),
    import("../render/report.js"),
  ]);
  const [gold, system] = corpora([goldFile, systemFile], output);
  const scores = await score(gold, system, { metric, align });
  await writeOutput([{ json: asJson, html: renderScoreReport, text: renderScores }[format](scores)], output);
}

async function compareFiles(goldFile: string, aFile: string, bFile: string, flags: CompareFlags): Promise<void> {
  const format = formatOf(flags);
  const [{ compare }, render] = await Promise.all([import("../scoring/index.js"), import("../render/index.js")]);
  const { metric, align, theme, samples, seed, output } = flags;
  const [gold, a, b] = corpora([goldFile, aFile, bFile], output);
  const comparison = await compare(gold, a, b, { metric, align, samples, seed, names: [aFile, bFile] });
  const writers = {
    json: () => asJson(comparison),
    html: () => render.renderReport(comparison, { theme }),
    text: () => render.renderComparison(comparison),
  };
  await writeOutput([writers[format]()], output);
}

function addScoreOptions(command: Command): Command {
  return command
    .addOption(choice("--metric <metric>", "conll09 unless told, or spans for conll12 files", METRICS))
    .addOption(choice("--align <unit>", "words unless told; characters scores the output of raw text", ALIGNMENTS))
    .option("--json", "print JSON")
    .option("-o, --output <file>", "write to this file; its ending may choose the format");
}

export function addScoreCommands(program: Command): void {
  const score = program
    .command("score")
    .description("score a labelled corpus's roles and chains against gold")
    .argument("<gold>", "the annotated corpus")
    .argument("<system>", "the same sentences as a system labelled them, or - for standard input");
  withExamples(
    addScoreOptions(score),
    "score gold.conllu labelled.conllu --metric strict",
    "score gold.conllu raw.jsonl --align characters",
  ).action(scoreFiles);

  const compare = program
    .command("compare")
    .description("compare two systems, and test whether they differ")
    .argument("<gold>", "the annotated corpus")
    .argument("<a>", "the first system's output")
    .argument("<b>", "the second system's output");
  addScoreOptions(compare)
    .addOption(new Option("--html", "print a self-contained report").conflicts("json"))
    .addOption(choice("--theme <theme>", "the report's colours, the reader's own unless told", THEMES))
    .option("--samples <n>", "bootstrap samples (default: 10000)", wholeNumber(1, 1_000_000))
    .option("--seed <n>", "the bootstrap's seed (default: 1)", wholeNumber(0))
    .action(compareFiles);
  withExamples(compare, "compare gold.conllu base.conllu refined.conllu --output report.html");
}
