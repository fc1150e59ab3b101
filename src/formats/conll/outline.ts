import type { Document, Sentence } from "../../document/document.js";
import { onOneLine, withoutSpaces } from "../../document/spacing.js";
import { type Entry, isTableFormat } from "../entry.js";
import { idText } from "../json/ids.js";
import type { Position } from "./layout.js";
import { CORRECTED } from "./layouts.js";

const comment = (key: string, value?: string): string => (value ? `# ${key} = ${onOneLine(value)}\n` : "");

/** A sentence's text, which may hold nothing between its words but white space: no zero-width mark, for one. */
function spelling(text: string, { tokens }: Sentence): string {
  const parts = tokens.map(({ start, end }, index) => {
    const reached = tokens[index - 1]?.end ?? start;
    return text.slice(reached, start).replace(/\P{White_Space}+/gu, " ") + text.slice(Math.max(start, reached), end);
  });
  return parts.join("");
}

/** Where each new sentence of one output stands among its documents, and the lines that say so. */
export class Outline {
  private documents = 0;
  private sentences = 0;
  /** The open document's id, if it has one, and the number in it of its first sentence that is yet to come. */
  private open?: { readonly id?: string; next: number };
  /** Whether the input has marked where a document starts. Until it does, a sentence with an id stands alone. */
  private isMarked = false;
  /** Whether the output has, so that each later document needs its mark too. */
  private hasNewdoc = false;
  private readonly sentenceIds = new Set<string>();

  /** @param validatesIds Whether ids are made to suit Universal Dependencies, and not kept as they are. */
  constructor(private readonly validatesIds: boolean) {}

  /** Moves on to an entry, and tells whether it starts a document. */
  enter(entry: Entry, { id, piece }: Document): boolean {
    this.isMarked ||= entry.startsDocument;
    const standsAlone = !isTableFormat(entry.format) || (!this.isMarked && id !== undefined);
    const isRenamed = entry.documentId !== undefined && entry.documentId !== this.open?.id;
    if (this.open && !entry.startsDocument && !isRenamed && (piece?.number || !standsAlone)) return false;
    this.documents++;
    this.open = { id: entry.documentId ?? (id === undefined ? undefined : idText(id, entry)), next: 0 };
    return true;
  }

  /** The place of the next sentence that is written. A name that began with `#` would make its rows comments. */
  advance({ speaker }: Document): Position {
    const open = this.open as NonNullable<typeof this.open>;
    const name = withoutSpaces(open.id?.trim() ?? "").replace(/^#/, "_#");
    this.sentences++;
    return { document: name || `document-${this.documents}`, sentence: open.next++, speaker };
  }

  /** The comments that open a new CoNLL-U sentence, once `advance` has given its place. */
  comments(entry: Entry, document: Document, index: number, { sentence }: Position): string {
    const { id, text, sentences, date, speaker, entities } = document;
    const name = id === undefined ? "" : idText(id, entry);
    // A corpus's sentence has an id of its own, and the sentences of a text share the text's.
    const isShared = sentences.length > 1 || (sentence > 0 && !isTableFormat(entry.format) && name === this.open?.id);
    const own = name && isShared ? `${name}-${(document.piece?.number ? sentence : index) + 1}` : name;
    const needsNewdoc = sentence === 0 && (this.hasNewdoc || isShared || entry.startsDocument || entities || date);
    this.hasNewdoc ||= Boolean(needsNewdoc);
    const newdoc = comment("newdoc id", entry.documentId ?? (isShared ? name : "")) || "# newdoc\n";
    return [
      needsNewdoc ? newdoc + comment("meta::dateCreated", date) : "",
      comment("sent_id", this.validatesIds ? this.validId(own) : own),
      comment("speaker", speaker),
      comment("text", spelling(text, sentences[index])),
      sentences[index].corrected ? `${CORRECTED}\n` : "",
    ].join("");
  }

  /** Universal Dependencies wants an id on every sentence, with no space or slash, and no two alike. */
  validId(id = ""): string {
    const wanted = id.trim().replace(/[\s/]+/g, "_") || `unnamed-${this.sentences}`;
    const unique = this.sentenceIds.has(wanted) ? this.validId(`${wanted}~${this.sentences}`) : wanted;
    if (id) this.sentenceIds.add(unique);
    return unique;
  }
}
