import { type Command, InvalidArgumentError } from "commander";
import { periodOfIso } from "../discourse/dates/iso.js";
import { RolecastError } from "../document/error.js";
import { DIALECTS, type Dialect, INPUT_FORMATS, type InputFormat, type InputOptions } from "../formats/entry.js";
import type { OutputOptions } from "../render/output.js";
import { formatOfFile, OUTPUT_FORMATS, type OutputFormat } from "../render/output-formats.js";
import { THEMES, type Theme } from "../render/palette.js";
import type { View } from "../render/phrases.js";
import { choice, wholeNumber } from "./options.js";
import { tell } from "./terminal.js";

/** The options of the commands that read a corpus and write one. */
export interface CorpusFlags {
  readonly from?: InputFormat;
  readonly columns?: InputOptions["columns"];
  readonly column?: string;
  readonly idColumn?: string;
  readonly date?: string;
  readonly dateColumn?: string;
  readonly speaker?: string;
  readonly speakerColumn?: string;
  readonly to?: OutputFormat;
  readonly dialect?: Dialect;
  readonly all?: boolean;
  readonly view?: View;
  readonly theme?: Theme;
  readonly tree?: boolean;
  readonly width?: number;
  readonly output?: string;
}

function isoDate(value: string): string {
  if (periodOfIso(value)) return value;
  throw new InvalidArgumentError("Give a date in ISO 8601, such as 2026-03-10.");
}

export function addCorpusOptions(command: Command): Command {
  return command
    .argument("[files...]", "the input, zipped or not (default: standard input)")
    .addOption(choice("--from <format>", "the input's format, if its name and content do not tell", INPUT_FORMATS))
    .option("--column <name>", "the column of a CSV or TSV table that holds the text")
    .option("--id-column <name>", "the column that gives each row's id")
    .option("--date <date>", "when the input was written, such as 2026-03-10, where it does not say", isoDate)
    .option("--date-column <name>", "the column that says when each row was written")
    .option("--speaker <name>", 'who "I" is outside quotations and turns, where the input does not say')
    .option("--speaker-column <name>", "the column that says who wrote each row")
    .addOption(choice("--columns <set>", "CoNLL-2009's syntax to read, predicted unless told", ["predicted", "gold"]))
    .addOption(choice("--to <format>", "the output's format, if the output's name does not tell", OUTPUT_FORMATS))
    .addOption(choice("--dialect <dialect>", "how conllu or conll12 output holds roles", Object.keys(DIALECTS)))
    .option("--all", "also give the triples that are not true as worded, such as what someone only claims")
    .addOption(choice("--view <view>", "how svg and html draw a frame", ["phrases", "arcs"]))
    .addOption(choice("--theme <theme>", "the colours of svg and html, the reader's own unless told", THEMES))
    .option("--tree", "svg and html also draw the tree")
    .option("--width <pixels>", "where svg and html wrap", wholeNumber(200, 10_000))
    .option("-o, --output <file>", "write to this file, which appears only once it is whole");
}

export function readOptions(flags: CorpusFlags): InputOptions {
  const { from: format, columns, column, idColumn, date, dateColumn, speaker, speakerColumn } = flags;
  return { format, columns, column, idColumn, date, dateColumn, speaker, speakerColumn };
}

export function showsOnTerminal({ output }: Pick<CorpusFlags, "output">): boolean {
  return output === undefined && process.stdout.isTTY === true;
}

export function outputOptions(flags: CorpusFlags): OutputOptions {
  const { to, dialect, all, view, theme, tree, width: pictureWidth, output } = flags;
  const asked = to ?? (dialect && DIALECTS[dialect]);
  const format = output === undefined ? asked : formatOfFile(output, asked);
  if (all && !format?.startsWith("triples"))
    throw new RolecastError(
      "invalid-argument",
      "--all is for --to triples and triples-tsv; events are always all given",
    );
  const terminal = showsOnTerminal(flags) ? process.stdout : undefined;
  return {
    format,
    dialect,
    all,
    view,
    theme,
    tree,
    pictureWidth,
    width: terminal?.columns || undefined,
    colour: terminal?.hasColors(),
    onWarning: (message) => tell(`warning: ${message}`),
  };
}
