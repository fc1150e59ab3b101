import type { Command } from "commander";
import { RolecastError } from "../document/error.js";
import { type Entry, FORMATS, type Format, isTableFormat } from "../formats/entry.js";
import { readEntries } from "../formats/read.js";
import { lineAt } from "../formats/text/plain-text.js";
import { createWriter } from "../formats/write.js";
import { usableCores } from "../io/machine.js";
import { type LabelOptions, LIMITS } from "../pipeline/api.js";
import { type NodeOptions, openPipeline } from "../pipeline/load/load-node.js";
import { unpacked, wordsIn } from "../pipeline/run/backend.js";
import type { PackedDocument, Pipeline } from "../pipeline/run/pipeline.js";
import type { OutputOptions } from "../render/output.js";
import { addCorpusOptions, type CorpusFlags, outputOptions, readOptions, showsOnTerminal } from "./corpus-options.js";
import { addModelOptions, choice, type ModelFlags, wholeNumber, withExamples } from "./options.js";
import { labelAsNeeded, labelWith, type Results } from "./spread.js";
import { InputFiles, writeOutput } from "./streams.js";
import { Progress, tell, withDownloadShown } from "./terminal.js";

interface LabelFlags extends CorpusFlags, ModelFlags, Omit<LabelOptions, "signal"> {
  readonly text?: string;
}

async function* results(entries: AsyncIterable<Entry>, input: InputFiles, flags: LabelFlags): Results {
  const { steps, uniqueCoreRoles, predicates, auxiliaries, lineBreaks, language } = flags;
  const { model, jobs, frames, describe, threads, runtime, provider: executionProviders } = flags;
  const options = { steps, uniqueCoreRoles, predicates, auxiliaries, lineBreaks, language };
  const open = (children?: NodeOptions["jobs"]): Promise<Pipeline> =>
    withDownloadShown((onProgress) =>
      openPipeline(model, { jobs: children, frames, describe, threads, runtime, executionProviders, onProgress }),
    );
  const isFreeToChoose = jobs === undefined && threads === undefined && !executionProviders && usableCores() > 1;
  if (isFreeToChoose) yield* labelAsNeeded(model, open, entries, options, input.totalBytes === undefined);
  else yield* labelWith(await open(jobs === 1 ? undefined : jobs), entries, options);
}

interface Output {
  readonly showsWarnings: boolean;
  write(entry: Entry, document?: PackedDocument): string;
  end(): string;
}

/** The output for an input that starts with `first`. The renderers are loaded only if it needs them. */
async function openOutput(flags: LabelFlags, first?: Entry): Promise<Output> {
  const options: OutputOptions = outputOptions(flags);
  const isCorpus = first && isTableFormat(first.format);
  const isForPeople = first && !isCorpus && !first.source && showsOnTerminal(flags);
  const usual = isForPeople ? "pretty" : first && !isCorpus ? "jsonl" : undefined;
  const format = options.format ?? (options.dialect ? undefined : usual);
  const writer =
    format === undefined || FORMATS.includes(format as Format)
      ? createWriter({ format: format as Format, dialect: options.dialect })
      : (await import("../render/output.js")).createOutput({ ...options, format });
  return {
    showsWarnings: format === "pretty",
    write(entry, document) {
      if (!document) return writer.write(entry);
      const { sentences } = document;
      if (format !== "jsonl" || !("json" in sentences)) {
        return writer.write(entry, { ...document, sentences: unpacked(sentences) });
      }
      // What a child has serialised goes out as it is.
      const line = writer.write(entry, { ...document, sentences: [] });
      const at = line.lastIndexOf('"sentences":[]') + '"sentences":['.length;
      return line.slice(0, at) + sentences.json + line.slice(at);
    },
    end: () => writer.end(),
  };
}

async function* labelledText(
  entries: AsyncIterable<Entry>,
  input: InputFiles,
  flags: LabelFlags,
): AsyncGenerator<string> {
  let output = await openOutput(flags);
  const progress = await Progress.create(!showsOnTerminal(flags) && flags.text === undefined);
  const waiting: { entry: Entry; bytesRead: number }[] = [];
  async function* remembered(): AsyncGenerator<Entry> {
    for await (const entry of entries) {
      waiting.push({ entry, bytesRead: input.bytesRead });
      yield input.named(entry);
    }
  }
  const warned = new Set<string>();
  let [count, words] = [0, 0];
  try {
    for await (const result of results(remembered(), input, flags)) {
      const { entry, bytesRead } = waiting.shift() as (typeof waiting)[number];
      if (count++ === 0) output = await openOutput(flags, entry);
      if ("error" in result) {
        // Only input that has a document a line has a place for an error.
        if (entry.format === "text" || isTableFormat(entry.format))
          throw new RolecastError(result.error.code, result.error.message);
        progress.clear();
        tell(result.error.message);
        process.exitCode = 1;
        yield output.write({ ...entry, error: result.error });
        continue;
      }
      for (const { code, message, start = 0 } of result.warnings ?? []) {
        if (output.showsWarnings || warned.has(code)) continue;
        warned.add(code);
        progress.clear();
        tell(`warning: ${entry.file ? `${entry.file}:${lineAt(entry, start)}: ` : ""}${message}`);
      }
      words += wordsIn(result.sentences);
      progress.update("Labelling", bytesRead, input.totalBytes, `${words} words`);
      yield output.write(entry, result);
    }
    yield output.end();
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
  await writeOutput(labelledText(entries, input, flags), output);
}

export function addLabelCommand(program: Command): void {
  const command = program
    .command("label")
    .description("label text or a corpus")
    .option("--text <text>", "label this text");
  addModelOptions(addCorpusOptions(command))
    .addOption(
      choice("--predicates <source>", "where predicates come from, given if the input marks them", ["given", "detect"]),
    )
    .option("--steps <n>", "refinement steps; 0 is the factorized model alone", wholeNumber(0, LIMITS.steps))
    .option("--unique-core-roles", "give each core role to one word of a frame at most")
    .option("--no-auxiliaries", "leave out the frames of auxiliaries")
    .option("--language <tag>", "the text's language, such as es; a model of many languages detects it otherwise")
    .option("--line-breaks", "end a sentence at every line break, as in chat and subtitles")
    .action(label);
  withExamples(
    command,
    'label --text "Ada sold the loom."',
    "label notes/*.md --to events --output events.jsonl",
    "label reviews.csv --column review --id-column id --to triples-tsv",
    "label --model en-dcrf parsed.conllu > labelled.conllu",
  );
}
