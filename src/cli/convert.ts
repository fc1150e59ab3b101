import type { Command } from "commander";
import type { DocumentStage } from "../discourse/stage.js";
import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { joinStandOff, readTreebank } from "../formats/conll/stand-off.js";
import { type Entry, FORMATS, type Format } from "../formats/entry.js";
import { readEntries } from "../formats/read.js";
import { createWriter } from "../formats/write.js";
import { withTreePhrases } from "../phrases/phrases.js";
import type { OutputOptions } from "../render/output.js";
import type { OutputFormat } from "../render/output-formats.js";
import { addCorpusOptions, type CorpusFlags, outputOptions, readOptions } from "./corpus-options.js";
import { withExamples } from "./options.js";
import { InputFiles } from "./streams.js";
import { tell } from "./terminal.js";
import { refuseIfAllFailed, writeCorpus } from "./write-corpus.js";

/** The formats that show phrases, which a corpus of heads then takes from its trees. */
const WITH_PHRASES: readonly (OutputFormat | undefined)[] = ["conll12", "allennlp", "pretty", "tsv", "svg", "html"];

/** The formats that show dates, which are worked out for a document that has none. */
const WITH_DATES = /^(?:events|triples|graph)/;

interface ConvertFlags extends CorpusFlags {
  readonly treebank?: string;
}

async function* joinedEntries(input: InputFiles, treebank: string, output?: string): AsyncGenerator<Entry> {
  const words = new InputFiles([treebank]);
  words.protectFrom(output);
  const sentences = await readTreebank(words.open(treebank));
  for (const path of input.files) {
    const roles = input.open(path);
    yield* readEntries(joinStandOff(roles, sentences), { format: "conllu", file: `${roles[1]} joined to ${treebank}` });
  }
}

async function* convertedText(input: InputFiles, flags: ConvertFlags, options: OutputOptions): AsyncGenerator<string> {
  const { format } = options;
  const writer = FORMATS.includes(format as Format)
    ? createWriter({ ...options, format: format as Format })
    : (await import("../render/output.js")).createOutput(options);
  const { treebank, output } = flags;
  const entries = treebank ? joinedEntries(input, treebank, output) : input.entries(readOptions(flags));
  let [count, failed] = [0, 0];
  let stage: DocumentStage | undefined;
  for await (const entry of entries) {
    count++;
    if (entry.error) {
      failed++;
      tell(entry.error.message);
      process.exitCode = 1;
    }
    const needsPhrases = WITH_PHRASES.includes(format) && entry.format !== "conll12";
    const phrased = needsPhrases ? withTreePhrases(entry.document) : entry.document;
    const named = entry.file === "stdin" ? phrased : withFile(phrased, entry.file);
    const isRedated = flags.date !== undefined && entry.format === "jsonl" && named.sentences.length > 0;
    const needsDates = isRedated || (WITH_DATES.test(format ?? "") && !named.dates);
    stage ??= needsDates ? new (await import("../discourse/stage.js")).DocumentStage() : undefined;
    const document = needsDates ? { ...named, ...stage?.read(named) } : named;
    // A line of JSON is otherwise copied as it stands.
    yield writer.write({ ...entry, document }, isRedated && format === "jsonl" ? document : undefined);
  }
  refuseIfAllFailed(failed, count, flags);
  yield writer.end();
}

/** A stored document keeps the name of the file that it first came from. */
function withFile({ id, ...rest }: Document, file?: string): Document {
  return { ...(id !== undefined && { id }), file, ...rest };
}

async function convert(files: string[], flags: ConvertFlags): Promise<void> {
  if (!outputOptions(flags).format)
    throw new RolecastError("invalid-argument", "say what to convert to, with --to or --dialect");
  const input = InputFiles.orStandardInput(files);
  input.protectFrom(flags.output);
  await writeCorpus(flags, (options) => convertedText(input, flags, options), { mayCopyInput: true });
}

export function addConvertCommand(program: Command): void {
  const command = addCorpusOptions(program.command("convert").description("change a corpus's format"))
    .option("--treebank <file>", "the CoNLL-U file that has the words of UP 2.0's stand-off roles")
    .action(convert);
  withExamples(
    command,
    "convert corpus.conllu --to conll09 --output corpus.conll09",
    "convert pt-up.conllup --treebank pt-ud.conllu --output pt.conllu",
    "convert frames.jsonl --to pretty",
    "convert frames.jsonl --output events.graphml",
  );
}
