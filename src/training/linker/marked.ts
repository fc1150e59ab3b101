/** Documents to learn entities from, as their files give them. */
import type { Document, EntityMention, EntityType, Sentence } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { tokenRange } from "../../document/heads.js";
import type { Entry } from "../../formats/entry.js";
import { readCorpusFile, readInput } from "../../formats/files-node.js";
import { decode } from "../../formats/lines.js";
import type { Span } from "../../grammar/syntax.js";
import { readBytes } from "../../io/bytes.js";
import type { Splitter } from "../../text/splitter/index.js";

export interface MarkedSpan extends Span {
  readonly sentence: number;
  readonly entity: number;
  readonly kind: EntityMention["kind"];
  readonly type?: EntityType;
}

export interface Marked {
  readonly id?: string;
  /** Its tokens have the corpus's own syntax, if any. */
  readonly document: Document;
  readonly spans: readonly MarkedSpan[];
  /** What the spans are: all mentions, all of some entities, or a pronoun with the right name and a wrong one. */
  readonly covers: "all" | "some" | "pronoun";
}

/** What stands before a sentence. With `labels`, a change of speaker looks as it does in a transcript. */
function gapBefore({ document, source }: Entry, previous: Entry | undefined, labels: boolean): string {
  const { speaker } = document;
  if (labels && speaker && speaker !== previous?.document.speaker) return `${previous ? "\n" : ""}${speaker}: `;
  return !previous ? "" : /^#\s*newpar\b/m.test(source?.text ?? "") ? "\n\n" : " ";
}

function joined(entries: readonly Entry[], covers: Marked["covers"], number: number): Marked {
  // Users' dialogues come with labels and without, so every other one is shown each way.
  const labels = number % 2 === 0 && new Set(entries.map(({ document }) => document.speaker)).size > 1;
  let text = "";
  const spans: MarkedSpan[] = [];
  const sentences = entries.map((entry, sentence): Sentence => {
    const { sentences, entities = [] } = entry.document;
    text += gapBefore(entry, entries[sentence - 1], labels);
    const offset = text.length;
    text += entry.document.text;
    for (const { id, type, mentions } of entities) {
      for (const mention of mentions) {
        const [first, last] = tokenRange(sentences[0], mention) ?? [mention.head, mention.head];
        spans.push({ sentence, first, last, entity: id, kind: mention.kind, type });
      }
    }
    const tokens = sentences[0].tokens.map((token) => ({
      ...token,
      start: token.start + offset,
      end: token.end + offset,
    }));
    return { tokens, frames: [] };
  });
  return { id: entries[0].documentId, document: { text, sentences }, spans, covers };
}

/** The documents of a CorefUD or CoNLL-2012 file that have chains. */
export async function readChains(file: string, covers: Marked["covers"]): Promise<Marked[]> {
  const groups: Entry[][] = [];
  for await (const entry of readCorpusFile(file)) {
    if (entry.startsDocument || groups.length === 0) groups.push([]);
    if (entry.document.sentences[0]?.tokens.length) groups[groups.length - 1].push(entry);
  }
  const found = groups.filter((entries) => entries.some(({ document }) => document.entities?.length));
  if (found.length > 0) return found.map((entries, number) => joined(entries, covers, number));
  const message = "found no chains here; expected CorefUD's Entity= in CoNLL-U, or the last column of CoNLL-2012";
  throw new RolecastError("invalid-corpus", message, { file });
}

function split(text: string, splitter: Splitter): Document {
  return { text, sentences: splitter.split(text).map((tokens) => ({ tokens, frames: [] })) };
}

/** Unmarked documents, in any format that labelling reads. */
export async function* readTexts(file: string, splitter: Splitter): AsyncGenerator<Marked> {
  for await (const { document, error } of readInput(file)) {
    if (error) throw new RolecastError(error.code, error.message);
    yield { document: split(document.text, splitter), spans: [], covers: "some" };
  }
}

/** The entity of a GAP text's pronoun and of its right name. The wrong name has another. */
export const REFERRED = 0;
const GAP_COLUMNS = ["Pronoun", "A", "B"];

function gapText(cell: (column: string) => string, splitter: Splitter): Marked {
  const document = split(cell("Text"), splitter);
  const spans = GAP_COLUMNS.flatMap((column, at): MarkedSpan | [] => {
    const start = Number(cell(`${column}-offset`));
    const sentence = document.sentences.findLastIndex(({ tokens }) => tokens[0].start <= start);
    const place = { start, end: start + cell(column).length };
    const range = sentence >= 0 && tokenRange(document.sentences[sentence], place);
    const entity = at === 0 || cell(`${column}-coref`).trim().toUpperCase() === "TRUE" ? REFERRED : at;
    return range ? { sentence, first: range[0], last: range[1], entity, kind: at === 0 ? "pronoun" : "name" } : [];
  });
  return { document, spans, covers: "pronoun" };
}

/** A table in the form of GAP (Webster et al., 2018), with tabs and no quoting. */
export async function readGap(file: string, splitter: Splitter): Promise<Marked[]> {
  let table = "";
  for await (const chunk of decode(readBytes(file, file), file)) table += chunk;
  const lines = [...table.split(/\r\n?|\n/).entries()].filter(([, line]) => line.trim());
  const header = lines[0]?.[1]
    .toLowerCase()
    .split("\t")
    .map((name) => name.trim());
  return lines.slice(1).map(([number, line]) => {
    const refusal = (message: string): RolecastError =>
      new RolecastError("invalid-corpus", message, { file, line: number + 1 });
    const cells = line.split("\t");
    const cell = (column: string): string => {
      const value = cells[header.indexOf(column.toLowerCase())];
      if (value === undefined)
        throw refusal(`expected GAP's column ${column}, with tabs between columns and no quoting`);
      return value;
    };
    const misplaced = GAP_COLUMNS.find(
      (column) => !cell("Text").startsWith(cell(column), Number(cell(`${column}-offset`))),
    );
    if (misplaced) throw refusal(`the text does not have ${misplaced} at ${misplaced}-offset`);
    return gapText(cell, splitter);
  });
}
