import type { Command } from "commander";
import type { LabelledDocument } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { type Entry, FORMATS, type Format, isTableFormat } from "../formats/entry.js";
import { readEntries } from "../formats/read.js";
import { createWriter, type Writer } from "../formats/write.js";
import { compileSparingly } from "../io/compiler.js";
import { usableCores } from "../io/machine.js";
import type { Failure } from "../pipeline/api.js";
import { type LabelSettings, labelSettingsIn } from "../pipeline/label-options.js";
import { openPipeline } from "../pipeline/load/load-node.js";
import type { OutputOptions } from "../render/output.js";
import { addCorpusOptions, type CorpusFlags, readOptions, showsOnTerminal } from "./corpus-options.js";
import { addLabelFlags } from "./label-flags.js";
import { addModelOptions, type ModelFlags, withExamples } from "./options.js";
import { type Spread, spread } from "./spread.js";
import { InputFiles } from "./streams.js";
import { Progress, tell, withDownloadShown } from "./terminal.js";
import { Warnings } from "./warnings.js";
import { refuseIfAllFailed, writeCorpus } from "./write-corpus.js";

interface LabelFlags extends CorpusFlags, ModelFlags, LabelSettings {
  readonly text?: string;
}

async function spreadFor(entries: AsyncGenerator<Entry>, input: InputFiles, flags: LabelFlags): Promise<Spread> {
  const { model, jobs, threads, provider } = flags;
  const isFreeToChoose = jobs === undefined && threads === undefined && !provider && usableCores() > 1;
  if (isFreeToChoose) return spread(model, entries, input.totalBytes === undefined);
  return { entries, jobs: jobs && jobs > 1 ? { least: jobs, most: jobs } : undefined };
}

async function* results({ entries, jobs }: Spread, flags: LabelFlags): AsyncGenerator<LabelledDocument | Failure> {
  const { model, frames, threads, runtime, provider: executionProviders } = flags;
  const labeler = await withDownloadShown((onProgress) =>
    openPipeline(model, { jobs, frames, threads, runtime, executionProviders, onProgress }),
  );
  if (jobs) compileSparingly();
  try {
    yield* labeler.streamSettled(entries, labelSettingsIn(flags));
  } finally {
    await labeler.dispose();
  }
}

interface Output {
  readonly writer: Writer;
  readonly showsWarnings: boolean;
}

/** The output for an input that starts with `first`. The renderers are loaded only if it needs them. */
async function openOutput(flags: LabelFlags, options: OutputOptions, first?: Entry): Promise<Output> {
  const isCorpus = first && isTableFormat(first.format);
  const isForPeople = first && !isCorpus && !first.source && showsOnTerminal(flags);
  const usual = isForPeople ? "pretty" : first && !isCorpus ? "jsonl" : undefined;
  const format = options.format ?? usual;
  const writer =
    format === undefined || FORMATS.includes(format as Format)
      ? createWriter({ ...options, format: format as Format })
      : (await import("../render/output.js")).createOutput({ ...options, format });
  return { writer, showsWarnings: format === "pretty" };
}

async function* labelledText(
  entries: AsyncIterable<Entry>,
  input: InputFiles,
  flags: LabelFlags,
  options: OutputOptions,
): AsyncGenerator<string> {
  let output = await openOutput(flags, options);
  const progress = await Progress.create(!showsOnTerminal(flags) && flags.text === undefined);
  const waiting: { entry: Entry; bytesRead: number }[] = [];
  async function* remembered(): AsyncGenerator<Entry> {
    for await (const entry of entries) {
      waiting.push({ entry, bytesRead: input.bytesRead });
      yield input.named(entry);
    }
  }
  const warnings = new Warnings();
  const say = (line: string): void => {
    progress.clear();
    tell(line);
  };
  let [count, failed, words] = [0, 0, 0];
  try {
    for await (const result of results(await spreadFor(remembered(), input, flags), flags)) {
      const { entry, bytesRead } = waiting.shift() as (typeof waiting)[number];
      if (count++ === 0) output = await openOutput(flags, options, entry);
      if ("error" in result) {
        // Only input that has a document a line has a place for an error.
        if (entry.format === "text" || isTableFormat(entry.format))
          throw new RolecastError(result.error.code, result.error.message);
        say(result.error.message);
        process.exitCode = 1;
        failed++;
        yield output.writer.write({ ...entry, error: result.error });
        continue;
      }
      if (!output.showsWarnings) warnings.of(entry, result).forEach(say);
      for (const { tokens } of result.sentences) words += tokens.length;
      progress.update("Labelling", bytesRead, input.totalBytes, `${words} words`);
      yield output.writer.write(entry, result);
    }
    warnings.summary().forEach(say);
    refuseIfAllFailed(failed, count, flags);
    yield output.writer.end();
  } finally {
    progress.clear();
  }
}

async function label(files: string[], flags: LabelFlags): Promise<void> {
  const { text, from, output } = flags;
  if (text !== undefined && files.length > 0) {
    throw new RolecastError(
      "invalid-argument",
      `give --text or files, not both; if "${files[0]}" is part of the text, put the text in quotes`,
    );
  }
  const input = text === undefined ? InputFiles.orStandardInput(files) : new InputFiles([]);
  input.protectFrom(output);
  const entries =
    text === undefined
      ? input.entries(readOptions(flags))
      : readEntries(text, { ...readOptions(flags), format: from ?? "text", file: "--text" });
  await writeCorpus(flags, (options) => labelledText(entries, input, flags, options));
}

export function addLabelCommand(program: Command): void {
  const command = program
    .command("label")
    .description("label text or a corpus")
    .option("--text <text>", "label this text");
  addLabelFlags(addModelOptions(addCorpusOptions(command))).action(label);
  withExamples(
    command,
    'label --text "Ada sold the loom."',
    "label notes/*.md --to events --output events.jsonl",
    "label reviews.csv --column review --id-column id --to triples-tsv",
    "label --model en-dcrf parsed.conllu > labelled.conllu",
  );
}
