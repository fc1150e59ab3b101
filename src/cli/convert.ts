import type { Command } from "commander";
import { RolecastError } from "../document/error.js";
import { withTreePhrases } from "../phrases/phrases.js";
import { createOutput, type OutputFormat } from "../render/output.js";
import { addCorpusOptions, type CorpusFlags, outputOptions, readOptions } from "./corpus-options.js";
import { withExamples } from "./options.js";
import { InputFiles, writeOutput } from "./streams.js";
import { tell } from "./terminal.js";

/** The formats that show phrases, which a corpus of heads then takes from its trees. */
const WITH_PHRASES: readonly (OutputFormat | undefined)[] = ["conll12", "allennlp", "pretty", "tsv", "svg", "html"];

async function* convertedText(input: InputFiles, flags: CorpusFlags): AsyncGenerator<string> {
  const writer = createOutput(outputOptions(flags));
  const needsPhrases = WITH_PHRASES.includes(
    flags.to ?? (flags.dialect === "propbank" || flags.dialect === "ontonotes" ? "conll12" : undefined),
  );
  for await (const entry of input.entries(readOptions(flags))) {
    if (entry.error) {
      tell(entry.error.message);
      process.exitCode = 1;
    }
    yield writer.write(
      needsPhrases && entry.format !== "conll12" ? { ...entry, document: withTreePhrases(entry.document) } : entry,
    );
  }
  yield writer.end();
}

async function convert(files: string[], flags: CorpusFlags): Promise<void> {
  if (!flags.to && !flags.dialect)
    throw new RolecastError("invalid-argument", "say what to convert to, with --to or --dialect");
  const input = InputFiles.orStandardInput(files);
  input.protectFrom(flags.output);
  await writeOutput(convertedText(input, flags), flags.output);
}

export function addConvertCommand(program: Command): void {
  const command = addCorpusOptions(program.command("convert").description("change a corpus's format")).action(convert);
  withExamples(
    command,
    "convert corpus.conllu --to conll09 --output corpus.conll09",
    "convert frames.jsonl --to pretty",
  );
}
