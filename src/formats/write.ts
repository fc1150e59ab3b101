import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { onOneLine, sentenceText, withoutSpaces } from "../document/spacing.js";
import { withRoleColumns } from "./conll/conllu-plus.js";
import type { Layout, Position } from "./conll/layout.js";
import { layoutOf } from "./conll/layouts.js";
import {
  conlluComments,
  documentName,
  newTable,
  type Original,
  requireSameWords,
  rewriteTable,
  sameLayout,
} from "./conll/table-writer.js";
import { DIALECTS, type Dialect, type Entry, type Format, isTableFormat, type TableFormat } from "./entry.js";
import { idText } from "./json/ids.js";
import { jsonLine } from "./json/serialise.js";
import { checkFormat } from "./read.js";

export interface WriteOptions {
  /** When absent: the dialect's format, else that of the first entry if it is a corpus's, else `jsonl`. */
  readonly format?: Format;
  /** When absent: the input's own, else `ewt` for CoNLL-U and `propbank` for CoNLL-2012. */
  readonly dialect?: Dialect;
}

/** Turns the entries of one output, in order, into its text. */
export interface Writer {
  /**
   * The text of an entry as it was read or, with `labelled`, with that document's frames and syntax. An entry with an
   * `error` becomes `{"id", "error"}` in `jsonl`, an empty line in `lines` and `tokens`, and else nothing.
   */
  write(entry: Entry, labelled?: Document): string;
  /** The text that closes the output. */
  end(): string;
}

function requireWords(entry: Entry, format: Format, labelled?: Document): void {
  if (labelled || entry.given === "tokens" || entry.document.text.trim() === "") return;
  throw new RolecastError("invalid-input", `${format} needs words, and this is plain text; label it instead`, entry);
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

function originalOf({ format, dialect, source, document }: Entry): Original | undefined {
  if (!source || !isTableFormat(format)) return undefined;
  return { text: source.text, layout: layoutOf(format, dialect, source.columns), sentence: document.sentences[0] };
}

class TableWriter implements Writer {
  private layout?: Layout;
  private position?: Position;
  private documents = 0;
  /** Whether an OntoNotes document that this writer began is yet to be ended. */
  private unclosed = false;

  constructor(
    private readonly format: TableFormat,
    private readonly dialect?: Dialect,
  ) {}

  write(entry: Entry, labelled?: Document): string {
    if (entry.error) return "";
    requireWords(entry, this.format, labelled);
    const original = originalOf(entry);
    if (original && labelled) requireSameWords(entry, labelled);
    const own = original?.layout.format === this.format ? original : undefined;
    const previous = this.layout;
    const layout = this.chooseLayout(own?.layout, entry, labelled !== undefined);
    const unchanged = own && sameLayout(own.layout, layout);
    const isNew = !previous || !sameLayout(previous, layout);
    const header = layout.columns && isNew && !unchanged ? `# global.columns = ${layout.columns.join(" ")}\n` : "";
    if (unchanged && !labelled) return this.end() + own.text;
    const document = labelled ?? entry.document;
    if (own && (unchanged || this.format === "conllu")) {
      return this.end() + header + rewriteTable(own, document.sentences[0], layout);
    }
    const unannotated = entry.predicatesGiven && !entry.annotated && ["conllu", "conll12"].includes(this.format);
    const name = typeof document.id === "number" ? idText(document.id, entry) : document.id;
    const tables = document.sentences.map((sentence, index) => {
      if (sentence.tokens.length === 0) return "";
      const starts = index === 0 && (entry.startsDocument || !original);
      const opening = this.advance(layout, starts, documentName(original) ?? name);
      const comments = this.format === "conllu" ? conlluComments(document, index, entry) : "";
      const table = newTable(sentence, layout, this.position as Position, original);
      return opening + (unannotated ? "# propbank = unannotated\n" : "") + comments + table;
    });
    return header + tables.join("");
  }

  end(): string {
    const closing = this.unclosed ? "#end document\n" : "";
    this.unclosed = false;
    return closing;
  }

  /** One output has one layout: the first entry's, widened once there are roles that it has no room for. */
  private chooseLayout(own: Layout | undefined, entry: Entry, isLabelled: boolean): Layout {
    const { format, dialect } = this;
    const hasRoles = isLabelled || entry.predicatesGiven;
    if (!this.layout || this.layout.dialect === "plain") {
      const fits = own && (dialect ? dialect === own.dialect : own.dialect !== "plain" || !hasRoles);
      const usual = format === "conllu" && !hasRoles ? "plain" : undefined;
      this.layout = fits ? own : layoutOf(format, dialect ?? usual);
    }
    const { columns } = this.layout;
    const isCopy = !isLabelled && own && sameLayout(own, this.layout);
    if (columns && hasRoles && !isCopy) this.layout = layoutOf(format, "up2", withRoleColumns(columns));
    return this.layout;
  }

  /** Moves on to the next sentence, and gives any lines that go between two documents. */
  private advance(layout: Layout, startsDocument: boolean, id: Document["id"]): string {
    if (this.position && !startsDocument) {
      this.position = { ...this.position, sentence: this.position.sentence + 1 };
      return "";
    }
    this.documents++;
    const named = typeof id === "string" && /^[^\s#]\S*$/.test(id);
    this.position = { document: named ? id : `document-${this.documents}`, sentence: 0 };
    if (layout.dialect !== "ontonotes") return "";
    const closing = this.end();
    this.unclosed = true;
    return `${closing}#begin document (${this.position.document}); part 000\n`;
  }
}

function writerFor(format: Format, dialect?: Dialect): Writer {
  if (isTableFormat(format)) return new TableWriter(format, dialect);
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
export function createWriter({ format, dialect }: WriteOptions = {}): Writer {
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
      writer ??= writerFor(chosen, dialect);
      const text = writer.write(entry, labelled);
      if (text === "") return text;
      const separator = owed;
      owed = missingEnd(text, chosen);
      return separator + text;
    },
    end: () => writer?.end() ?? "",
  };
}
