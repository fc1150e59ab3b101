import type { Frame, Token } from "../../document/document.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import type { Entry, InputOptions } from "../entry.js";
import { quoted, splitLines } from "../lines.js";
import { type Block, BlockCollector } from "./blocks.js";
import { CorpusDocuments } from "./corpus-documents.js";
import type { Field, Layout } from "./layout.js";
import { CORRECTED, conlluDialect, declaredLayout, UNANNOTATED } from "./layouts.js";
import { placeWords } from "./multiword.js";
import { isBlank, Table } from "./table.js";

export const SENTENCE_ID = /^#\s*sent_id(?:\s*=\s*|\s+)(.+)$/s;
export const SENTENCE_TEXT = /^#\s*(?:text\s*=|sentence-text:)\s*(.*)$/s;

type Draft = { -readonly [Key in keyof Token]: Token[Key] };

/** The column to read a field from. One that is blank all through the sentence gives way to the next. */
export function fieldColumn(table: Table, layout: Layout, field: Field, gold = false): number {
  const columns = layout.fields[field] ?? [];
  if (columns.length < 2) return columns[0] ?? -1;
  if (gold && layout.format === "conll09") return columns[1];
  return columns.find((column) => table.rows.some((cells) => !isBlank(cells[column]))) ?? columns[0];
}

function checkRows(table: Table, { name, leastWidth, id }: Layout): void {
  const { rows } = table;
  if (rows.length === 0) throw table.error(0, "expected at least one word in the sentence");
  if (rows.length > INPUT_LIMITS.sentenceWords) {
    throw limitExceeded("sentenceWords", { file: table.file, line: table.lineOf(0) });
  }
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    if (cells.length < leastWidth) {
      const expected = `a ${name} row of at least ${leastWidth} tab-separated columns`;
      throw table.error(row, `expected ${expected}, found ${cells.length} in ${quoted(cells.join(" "))}`);
    }
    if (cells[id.column] !== "" && Number(cells[id.column]) === row + id.first) continue;
    const hint = cells[id.column] === String(id.first) ? "; a blank line must end each sentence" : "";
    throw table.error(row, `expected word number ${row + id.first}, found ${quoted(cells[id.column])}${hint}`);
  }
}

function readSyntax(table: Table, layout: Layout, tokens: Draft[], gold: boolean): void {
  const [lemma, pos, xpos, head, relation] = (["lemma", "pos", "xpos", "head", "relation"] as const).map((field) =>
    fieldColumn(table, layout, field, gold),
  );
  for (let row = 0; row < tokens.length; row++) {
    const cells = table.rows[row];
    const token = tokens[row];
    if (lemma >= 0 && (!isBlank(cells[lemma]) || token.text === cells[lemma])) token.lemma = cells[lemma];
    if (pos >= 0 && !isBlank(cells[pos])) token.pos = cells[pos];
    if (xpos >= 0 && !isBlank(cells[xpos])) token.xpos = cells[xpos];
    if (head >= 0 && !isBlank(cells[head])) {
      const number = Number(cells[head]);
      if (!(Number.isInteger(number) && number >= 0 && number <= tokens.length)) {
        const expected = `a head from 0 to ${tokens.length} in column ${head + 1}`;
        throw table.error(row, `expected ${expected}, found ${quoted(cells[head])}`);
      }
      token.head = number === 0 ? null : number - 1;
    }
    if (relation >= 0 && !isBlank(cells[relation])) token.relation = cells[relation];
  }
}

/** Catches two cells run together, and the NULs and colour codes that some exports leave. */
function checkLabels(table: Table, frames: readonly Frame[]): void {
  for (const { predicate, roleset, arguments: found } of frames) {
    if (/^_\s|\p{Cc}/u.test(roleset)) throw table.error(predicate, `expected a roleset or _, found ${quoted(roleset)}`);
    const bad = found.find(({ role }) => /[\s\p{Cc}]/u.test(role));
    if (bad)
      throw table.error(bad.head, `expected a role with no space or control character, found ${quoted(bad.role)}`);
  }
}

/** Reads one sentence, or refuses its first bad row. */
export function readTable(
  table: Table,
  layout: Layout,
  columns?: InputOptions["columns"],
): Omit<Entry, "source" | "startsDocument"> {
  checkRows(table, layout);
  const form = fieldColumn(table, layout, "text");
  const forms = table.rows.map((cells, row) => {
    if (cells[form] === "") throw table.error(row, `expected a word in column ${form + 1}, found nothing`);
    return cells[form];
  });
  const words = placeWords(table, layout, forms, form, table.comment(SENTENCE_TEXT));
  const frames = layout.readFrames(table, words);
  checkLabels(table, frames ?? []);
  readSyntax(table, layout, words.tokens, columns === "gold");
  const id = table.comment(SENTENCE_ID);
  const sentence = { tokens: words.tokens, frames: frames ?? [] };
  const isCorrected = table.comments.includes(CORRECTED);
  const content = { text: words.text, sentences: [isCorrected ? { ...sentence, corrected: true as const } : sentence] };
  return {
    document: id === undefined ? content : { id, ...content },
    given: "tokens",
    annotated: frames !== undefined && table.comment(UNANNOTATED) === undefined,
    predicatesGiven: frames !== undefined,
    format: layout.format,
    dialect: layout.dialect,
    file: table.file,
    line: table.lineOf(0),
  };
}

export async function* readTables(
  chunks: AsyncIterable<string>,
  recognised: Layout,
  { file, columns }: Pick<InputOptions, "file" | "columns">,
): AsyncGenerator<Entry> {
  let layout = recognised;
  const documents = new CorpusDocuments();
  const toEntry = (block: Block): Entry => {
    const table = new Table(block, file);
    // Roles may first show late in a file, and joined files each bring their header.
    if (layout.dialect === "plain") layout = conlluDialect([table]);
    if (layout.format === "conllu") layout = declaredLayout(table) ?? layout;
    const source = { text: table.text, columns: layout.columns };
    const entry = readTable(table, layout, columns);
    return Object.assign(entry, documents.place(entry.document, table, layout), { source });
  };
  const collector = new BlockCollector(file);
  for await (const lines of splitLines(chunks, INPUT_LIMITS.recordLength)) {
    for (const line of lines) {
      const block = collector.add(line);
      if (block) yield toEntry(block);
    }
  }
  const last = collector.finish();
  if (last) yield toEntry(last);
  documents.finish();
}
