import type { Document } from "../../document/document.js";
import type { Entry } from "../entry.js";
import { bracketsOf, ENTITY_HEADER, mayHaveChains } from "./chain-brackets.js";
import { ChainReader } from "./chain-reader.js";
import { SPEAKER as SPEAKER_COLUMN } from "./conll12.js";
import type { Layout } from "./layout.js";
import { isBlank, type Table } from "./table.js";

/** Its group is the document's id, where one is given. */
const NEW_DOCUMENT = /^#\s*(?:newdoc|doc-name|begin document)\b(?:\s+id\s*=|\s*[=:])?\s*(.*)$/s;
const DATE = /^#\s*meta::dateCreated\s*=\s*(\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?)(?!\d)/;
const SPEAKER = /^#\s*speaker\s*=\s*(.+)$/;

/** What holds from one of a document's sentences to the next. */
interface Open {
  readonly id?: string;
  date?: string;
  /** Set from the first sign that the document has chains. */
  chains?: ChainReader;
  number: number;
  offset: number;
}

function speakerOf(table: Table, { dialect }: Layout): string | undefined {
  if (dialect !== "ontonotes") return table.comment(SPEAKER);
  const cell = table.rows[0][SPEAKER_COLUMN];
  return cell === "-" || isBlank(cell) ? undefined : cell.replaceAll("_", " ");
}

/** Follows the documents of one corpus file, and gives each sentence what it has from its own. */
export class CorpusDocuments {
  private open: Open = { number: 0, offset: 0 };
  /** The last CoNLL-2012 row's document and part. */
  private part?: string;
  private entityFields: readonly string[] = [];

  place(sentence: Document, table: Table, layout: Layout): Pick<Entry, "document" | "startsDocument" | "documentId"> {
    const id = this.newDocument(table, layout);
    if (id !== undefined) {
      this.finish();
      this.open = { id: id || undefined, number: 0, offset: 0 };
    }
    const { open } = this;
    open.date ??= table.comment(DATE);
    const { date, number, offset } = open;
    open.number++;
    open.offset += sentence.text.length + 1;
    const speaker = speakerOf(table, layout);
    const entities = this.entitiesOf(sentence, table, layout);
    const document = {
      ...sentence,
      ...(date && { date }),
      ...(speaker && { speaker }),
      ...(entities && { piece: { number, offset }, entities }),
    };
    return { document, startsDocument: id !== undefined, ...(open.id && { documentId: open.id }) };
  }

  finish(): void {
    this.open.chains?.finish();
  }

  /** The id of the document that a sentence starts: empty if it has none, and `undefined` if it starts none. */
  private newDocument(table: Table, layout: Layout): string | undefined {
    const stated = table.comment(NEW_DOCUMENT);
    if (layout.format !== "conll12") return stated;
    const [name, number] = table.rows[0];
    const previous = this.part;
    // PropBank's second column counts sentences, and OntoNotes' the parts, each of which has its own chains.
    this.part = layout.dialect === "propbank" ? name : `${name} ${number}`;
    const starts = stated !== undefined || this.part !== previous || (layout.dialect === "propbank" && number === "0");
    return starts ? name : undefined;
  }

  private entitiesOf(sentence: Document, table: Table, layout: Layout): Document["entities"] {
    if (!mayHaveChains(table.text, layout)) return this.open.chains && [];
    const header = table.comment(ENTITY_HEADER);
    if (header !== undefined) this.entityFields = header.split("-");
    const brackets = bracketsOf(table, layout, this.entityFields);
    if (header !== undefined || brackets.length > 0) this.open.chains ??= new ChainReader();
    return this.open.chains?.read(brackets, table, sentence);
  }
}
