import type { Document } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { type Dialect, type Entry, isTableFormat, type TableFormat } from "../entry.js";
import { hasChainColumn } from "./chain-brackets.js";
import { EntityNumbers, type Marked, WRITTEN_HEADER } from "./chain-writer.js";
import { withRoleColumns } from "./conllu-plus.js";
import type { Layout } from "./layout.js";
import { layoutOf } from "./layouts.js";
import { Outline } from "./outline.js";
import { SENTENCE_ID, SENTENCE_TEXT } from "./table-reader.js";
import { newTable, type Original, reopen, requireSameWords, rewriteTable, sameLayout } from "./table-writer.js";

export function requireWords(entry: Entry, format: string, labelled?: Document): void {
  if (labelled || entry.given === "tokens" || entry.document.text.trim() === "") return;
  throw new RolecastError("invalid-input", `${format} needs words, and this is plain text; label it instead`, entry);
}

function originalOf({ format, dialect, source, document }: Entry): Original | undefined {
  if (!source || !isTableFormat(format)) return undefined;
  return { text: source.text, layout: layoutOf(format, dialect, source.columns), sentence: document.sentences[0] };
}

/** Writes the entries of one output in a format that has a row for each word. */
export class CorpusWriter {
  private layout?: Layout;
  private readonly outline: Outline;
  private readonly numbers = new EntityNumbers();
  /** Whether the open document is yet to get the line that declares CoNLL-U's entities. */
  private lacksHeader = true;
  /** Whether an OntoNotes document that this writer began is yet to be ended. */
  private unclosed = false;
  private hasWarned = false;

  constructor(
    private readonly format: TableFormat,
    private readonly dialect?: Dialect,
    private readonly onWarning?: (message: string) => void,
  ) {
    this.outline = new Outline(dialect === "plain");
  }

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
    // A corpus keeps its own chains unless the labeller gives some.
    const { entities, piece } = original && !labelled?.entities ? entry.document : (labelled ?? entry.document);
    const document = { ...(labelled ?? entry.document), entities, piece };
    const starts = this.outline.enter(entry, document);
    this.lacksHeader ||= starts;
    if (own && (unchanged || this.format === "conllu")) {
      return this.end() + header + this.rewritten(entry, document, own, layout);
    }
    return header + this.newTables(entry, document, layout, original);
  }

  end(): string {
    const closing = this.unclosed ? "#end document\n" : "";
    this.unclosed = false;
    return closing;
  }

  /** A labelled document's own entities take the place of the corpus's, as its frames do. CoNLL-U without any keeps its lines. */
  private rewritten(entry: Entry, document: Document, original: Original, layout: Layout): string {
    const { entities: own } = entry.document;
    const keepsOwn = document.entities === own || (!own && this.format === "conllu");
    const mentions = keepsOwn ? undefined : this.numbers.mark(document)?.[0];
    this.outline.advance(document);
    const comments = this.entityHeader(layout, mentions) + this.missingComments(document, original);
    return rewriteTable(original, document.sentences[0], layout, mentions, comments);
  }

  /** Those that Universal Dependencies requires. */
  private missingComments({ text }: Document, original: Original): string {
    if (this.dialect !== "plain") return "";
    const { table } = reopen(original);
    const id = table.comment(SENTENCE_ID) === undefined ? `# sent_id = ${this.outline.validId()}\n` : "";
    return id + (table.comment(SENTENCE_TEXT) === undefined ? `# text = ${text}\n` : "");
  }

  private newTables(entry: Entry, document: Document, layout: Layout, original?: Original): string {
    const hasComments = this.format === "conllu" || this.format === "conll12";
    if (!hasComments && !original && document.id !== undefined) this.warnOfIds(layout);
    const unannotated = hasComments && entry.predicatesGiven && !entry.annotated ? "# propbank = unannotated\n" : "";
    const mentions = this.numbers.mark(document);
    const tables = document.sentences.map((sentence, index) => {
      if (sentence.tokens.length === 0) return "";
      const position = this.outline.advance(document);
      const opening = position.sentence === 0 && layout.dialect === "ontonotes" ? this.begin(position.document) : "";
      const comments = this.format === "conllu" ? this.outline.comments(entry, document, index, position) : "";
      const table = newTable(sentence, layout, position, mentions?.[index], original);
      return opening + unannotated + comments + this.entityHeader(layout, mentions?.[index]) + table;
    });
    return this.dialect === "plain" && !original ? tables.join("").normalize("NFC") : tables.join("");
  }

  private entityHeader(layout: Layout, mentions?: readonly Marked[]): string {
    if (!mentions || !this.lacksHeader || layout.format !== "conllu" || !hasChainColumn(layout)) return "";
    this.lacksHeader = false;
    return WRITTEN_HEADER;
  }

  private begin(name: string): string {
    const closing = this.end();
    this.unclosed = true;
    return `${closing}#begin document (${name}); part 000\n`;
  }

  private warnOfIds({ name }: Layout): void {
    if (!this.hasWarned) this.onWarning?.(`${name} has no place for the documents' ids; conllu and conll12 keep them`);
    this.hasWarned = true;
  }

  /** One output has one layout: the first entry's, widened once there are roles that it has no room for. */
  private chooseLayout(own: Layout | undefined, entry: Entry, isLabelled: boolean): Layout {
    const { format, dialect } = this;
    const hasRoles = isLabelled || entry.predicatesGiven;
    if (!this.layout || this.layout.dialect === "plain") {
      const fits = own && (dialect ? dialect === own.dialect : own.dialect !== "plain" || !hasRoles);
      const hasChains = isTableFormat(entry.format) && entry.document.entities !== undefined;
      const usual =
        format === "conllu" && !hasRoles ? "plain" : format === "conll12" && hasChains ? "ontonotes" : undefined;
      this.layout = fits ? own : layoutOf(format, dialect ?? usual);
    }
    const { columns } = this.layout;
    const isCopy = !isLabelled && own && sameLayout(own, this.layout);
    if (columns && hasRoles && !isCopy) this.layout = layoutOf(format, "up2", withRoleColumns(columns));
    return this.layout;
  }
}
