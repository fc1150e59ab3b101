import type { Command } from "commander";
import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { DIALECTS, FORMATS, type Format } from "../formats/entry.js";
import { createWriter } from "../formats/write.js";
import { withTreePhrases } from "../phrases/phrases.js";
import type { OutputFormat } from "../render/output-formats.js";
import { addCorpusOptions, type CorpusFlags, outputOptions, readOptions } from "./corpus-options.js";
import { withExamples } from "./options.js";
import { InputFiles, writeOutput } from "./streams.js";
import { tell } from "./terminal.js";

/** The formats that show phrases, which a corpus of heads then takes from its trees. */
const WITH_PHRASES: readonly (OutputFormat | undefined)[] = ["conll12", "allennlp", "pretty", "tsv", "svg", "html"];

async function* convertedText(input: InputFiles, flags: CorpusFlags): AsyncGenerator<string> {
  const options = outputOptions(flags);
  const { format = options.dialect && DIALECTS[options.dialect] } = options;
  const writer = FORMATS.includes(format as Format)
    ? createWriter({ format: format as Format, dialect: options.dialect })
    : (await import("../render/output.js")).createOutput(options);
  for await (const entry of input.entries(readOptions(flags))) {
    if (entry.error) {
      tell(entry.error.message);
      process.exitCode = 1;
    }
    const needsPhrases = WITH_PHRASES.includes(format) && entry.format !== "conll12";
    const document = needsPhrases ? withTreePhrases(entry.document) : entry.document;
    yield writer.write({ ...entry, document: entry.file === "stdin" ? document : withFile(document, entry.file) });
  }
  yield writer.end();
}

/** A stored document keeps the name of the file that it first came from. */
function withFile({ id, ...rest }: Document, file?: string): Document {
  return { ...(id !== undefined && { id }), file, ...rest };
}

async function convert(files: string[], flags: CorpusFlags): Promise<void> {
  if (!outputOptions(flags).format && !flags.dialect)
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
