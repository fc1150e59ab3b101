import type { Command } from "commander";
import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { type Entry, isTableFormat } from "../formats/entry.js";
import { readEntries } from "../formats/read.js";
import type { Writer } from "../formats/write.js";
import { type Failure, type LabelOptions, LIMITS } from "../pipeline/api.js";
import { createOutput } from "../render/output.js";
import { addCorpusOptions, type CorpusFlags, outputOptions, showsOnTerminal } from "./corpus-options.js";
import { addModelOptions, choice, loadFromFlags, type ModelFlags, wholeNumber, withExamples } from "./options.js";
import { InputFiles, writeOutput } from "./streams.js";
import { Progress, tell } from "./terminal.js";

interface LabelFlags extends CorpusFlags, ModelFlags, Omit<LabelOptions, "signal"> {
  readonly text?: string;
  readonly jobs: number;
}

async function* results(entries: AsyncIterable<Entry>, flags: LabelFlags): AsyncGenerator<Document | Failure> {
  const { jobs, steps, uniqueCoreRoles, predicates, auxiliaries, model, frames, threads, runtime, provider } = flags;
  const options = { steps, uniqueCoreRoles, predicates, auxiliaries };
  if (jobs > 1) {
    const { labelInProcesses } = await import("./jobs.js");
    return yield* labelInProcesses(entries, jobs, { flags: { model, frames, threads, runtime, provider }, options });
  }
  yield* (await loadFromFlags(flags)).streamSettled(entries, options);
}

async function* labelledText(
  entries: AsyncIterable<Entry>,
  input: InputFiles,
  flags: LabelFlags,
): AsyncGenerator<string> {
  const options = outputOptions(flags);
  let writer: Writer = createOutput(options);
  const progress = await Progress.create(!showsOnTerminal(flags) && flags.text === undefined);
  const waiting: { entry: Entry; bytesRead: number }[] = [];
  async function* remembered(): AsyncGenerator<Entry> {
    for await (const entry of entries) {
      waiting.push({ entry, bytesRead: input.bytesRead });
      yield entry;
    }
  }
  const warned = new Set<string>();
  let pretty = flags.to === "pretty";
  let [count, words] = [0, 0];
  try {
    for await (const result of results(remembered(), flags)) {
      const { entry, bytesRead } = waiting.shift() as (typeof waiting)[number];
      const isText = entry.format !== "jsonl" && !isTableFormat(entry.format);
      if (count++ === 0 && isText && showsOnTerminal(flags) && !flags.to && !flags.dialect) {
        [writer, pretty] = [createOutput({ ...options, format: "pretty" }), true];
      }
      if ("error" in result) {
        // Only input that has a document a line has a place for an error.
        if (entry.format === "text" || isTableFormat(entry.format))
          throw new RolecastError(result.error.code, result.error.message);
        progress.clear();
        tell(result.error.message);
        process.exitCode = 1;
        yield writer.write({ ...entry, error: result.error });
        continue;
      }
      for (const { code, message } of result.warnings ?? []) {
        if (pretty || warned.has(code)) continue;
        warned.add(code);
        progress.clear();
        tell(`warning: ${entry.file ? `${entry.file}:${entry.line}: ` : ""}${message}`);
      }
      for (const { tokens } of result.sentences) words += tokens.length;
      progress.update("Labelling", bytesRead, input.totalBytes, `${words} words`);
      yield writer.write(entry, result);
    }
    yield writer.end();
  } finally {
    progress.clear();
  }
}

async function label(files: string[], flags: LabelFlags): Promise<void> {
  const { text, from, columns, output } = flags;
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
      ? input.entries({ format: from, columns })
      : readEntries(text, { format: from ?? "text", columns, file: "--text" });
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
    .option("--jobs <n>", "label in this many processes", wholeNumber(1, 256), 1)
    .action(label);
  withExamples(
    command,
    'label --text "Ada sold the loom."',
    "label --from lines --jobs 4 sentences.txt --output frames.jsonl",
    "label --model en-dcrf parsed.conllu > labelled.conllu",
  );
}
