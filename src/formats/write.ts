import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { onOneLine, sentenceText, withoutSpaces } from "../document/spacing.js";
import { CorpusWriter, requireWords } from "./conll/corpus-writer.js";
import { DIALECTS, type Dialect, type Entry, type Format, isTableFormat } from "./entry.js";
import { jsonLine } from "./json/serialise.js";
import { checkFormat } from "./read.js";

export interface WriteOptions {
  /** When absent: the dialect's format, else that of the first entry if it is a corpus's, else `jsonl`. */
  readonly format?: Format;
  /** When absent: the input's own, else `ewt` for CoNLL-U and `propbank` for CoNLL-2012, or `ontonotes` for a corpus with chains. */
  readonly dialect?: Dialect;
  /** Told, once, when the format has no place for the documents' ids. */
  onWarning?(message: string): void;
}

/** Turns the entries of one output, in order, into its text. */
export interface Writer {
  /**
   * The text of an entry as it was read or, with `labelled`, with that document's frames, syntax and entities. An entry with an
   * `error` becomes `{"id", "error"}` in `jsonl`, an empty line in `lines` and `tokens`, and else nothing.
   */
  write(entry: Entry, labelled?: Document): string;
  /** The text that closes the output. */
  end(): string;
}

function plainText(entry: Entry, format: "text" | "lines" | "tokens", labelled?: Document): string {
  const { text, sentences } = labelled ?? entry.document;
  if (format === "text") return entry.format === "text" || entry.error ? text : `${text}\n`;
  if (format === "lines" && sentences.length === 0) return `${onOneLine(text).trim()}\n`;
  requireWords(entry, format, labelled);
  const lines = sentences.map((sentence) =>
    format === "lines"
      ? sentenceText(text, sentence)
      : sentence.tokens.map((token) => withoutSpaces(token.text)).join(" "),
  );
  return `${lines.join("\n")}\n`;
}

function writerFor(format: Format, { dialect, onWarning }: WriteOptions): Writer {
  if (isTableFormat(format)) return new CorpusWriter(format, dialect, onWarning);
  if (format === "jsonl") return { write: jsonLine, end: () => "" };
  return { write: (entry, labelled) => plainText(entry, format, labelled), end: () => "" };
}

/** What a file that ended without its last line end or blank line lacks, should more follow it. */
function missingEnd(text: string, format: Format): string {
  const tail = text.slice(-200).replace(/\r\n?/g, "\n");
  const end = text.endsWith("\r") ? "\r" : "\n";
  if (!tail.endsWith("\n")) return format === "text" ? "" : isTableFormat(format) ? "\n\n" : "\n";
  return isTableFormat(format) && !/\n\s*(?:#.*)?\n$/.test(tail) ? end : "";
}

/**
 * A writer for one output in any format that can be read back.
 * @param options The format and dialect; the input's own when absent.
 * @example
 * const writer = createWriter({ format: "conll09" });
 * for await (const entry of readCorpus(conllu)) process.stdout.write(writer.write(entry));
 * process.stdout.write(writer.end());
 */
export function createWriter(options: WriteOptions = {}): Writer {
  const { format, dialect } = options;
  checkFormat(format);
  if (dialect !== undefined && !Object.hasOwn(DIALECTS, dialect)) {
    const known = Object.keys(DIALECTS).join(", ");
    throw new RolecastError("invalid-argument", `unknown dialect "${dialect}"; use one of ${known}`);
  }
  if (dialect && format && DIALECTS[dialect] !== format) {
    throw new RolecastError("invalid-argument", `${dialect} is a dialect of ${DIALECTS[dialect]}, not of ${format}`);
  }
  let chosen = format ?? (dialect && DIALECTS[dialect]);
  let writer: Writer | undefined;
  let owed = "";
  return {
    write(entry, labelled) {
      chosen ??= isTableFormat(entry.format) ? entry.format : "jsonl";
      writer ??= writerFor(chosen, options);
      const text = writer.write(entry, labelled);
      if (text === "") return text;
      const separator = owed;
      owed = missingEnd(text, chosen);
      return separator + text;
    },
    end: () => writer?.end() ?? "",
  };
}
