import type { Document, Sentence, Token } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { onOneLine, withoutSpaces } from "../../document/spacing.js";
import type { Entry } from "../entry.js";
import { linesOf, withoutLineEnd } from "../lines.js";
import { lineKind } from "./blocks.js";
import { ENTITY_HEADER } from "./chain-brackets.js";
import { type Marked, withBrackets, writeChains } from "./chain-writer.js";
import { NO_SPACE } from "./conllu.js";
import { COLUMNS_HEADER } from "./conllu-plus.js";
import type { Field, Layout, Position } from "./layout.js";
import { CORRECTED } from "./layouts.js";
import { multiwordRanges } from "./multiword.js";
import { type Cells, isBlank, splitCells, Table } from "./table.js";
import { fieldColumn } from "./table-reader.js";

const SYNTAX = ["lemma", "pos", "xpos", "head", "relation"] as const;

/** A sentence as it was read. */
export interface Original {
  readonly text: string;
  readonly layout: Layout;
  readonly sentence: Sentence;
}

export function sameLayout(a: Layout, b: Layout): boolean {
  return a.format === b.format && a.dialect === b.dialect && a.columns?.join() === b.columns?.join();
}

function cellOf(token: Token, field: "text" | (typeof SYNTAX)[number]): string | undefined {
  if (field !== "head") return token[field] || undefined;
  return token.head === undefined ? undefined : String((token.head ?? -1) + 1);
}

function rowText(cells: Cells): string {
  return cells.map((cell) => (cell.length > 1 ? onOneLine(cell) : cell)).join("\t");
}

function blankRow(layout: Layout, position: Position): Cells {
  return layout.newRow?.(position) ?? new Array<string>(layout.width).fill("_");
}

/** The original's lines, and its word rows less any roles. */
export function reopen({ text, layout, sentence }: Original): { lines: string[]; table: Table } {
  const lines = linesOf(text);
  const table = new Table({ lines, line: 1 });
  if (layout.dialect === "finnish") layout.writeFrames(table.rows, { ...sentence, frames: [] });
  return { lines, table };
}

/** Moves a row of one CoNLL-U dialect into another. */
function moved(cells: Cells, from: Layout, to: Layout): Cells {
  const row = new Array<string>(to.width).fill("_");
  // A CoNLL-U Plus file that gains role columns keeps its own.
  if (from.columns?.every((name, column) => to.columns?.[column] === name))
    row.splice(0, from.width, ...cells.slice(0, from.width));
  row[0] = cells[0];
  for (const [field, [column]] of Object.entries(to.fields))
    row[column] = cells[from.fields[field as Field]?.[0] ?? -1] || "_";
  return row;
}

/**
 * Writes a sentence back line for line, with new frames and with the syntax that it lacked. The layout is its own or,
 * for CoNLL-U, any dialect. With `mentions`, its chains are new too; `comments` go after its own.
 */
export function rewriteTable(
  original: Original,
  sentence: Sentence,
  layout: Layout,
  mentions: readonly Marked[] | undefined,
  comments: string,
): string {
  const { lines, table } = reopen(original);
  const same = sameLayout(original.layout, layout);
  const rows = same ? table.rows : table.rows.map((cells) => moved(cells, original.layout, layout));
  for (const field of SYNTAX) {
    const column = layout.fields[field]?.[0];
    if (column === undefined) continue;
    for (const [row, token] of sentence.tokens.entries()) {
      const lacked = original.sentence.tokens[row][field] === undefined && isBlank(rows[row][column]);
      if (lacked) rows[row][column] = cellOf(token, field) ?? "_";
    }
  }
  layout.writeFrames(rows, sentence);
  if (mentions) writeChains(rows, mentions, layout);
  const misc = original.layout.fields.misc?.[0] ?? -1;
  const rowAt = new Map(table.lineIndices.map((index, row) => [index, rows[row]]));
  const rewritten = lines.map((line, index) => {
    const end = line.slice(withoutLineEnd(line).length);
    const word = rowAt.get(index);
    if (word) return rowText(word) + end;
    if (line.trim() === CORRECTED && !sentence.corrected) return "";
    if (mentions && ENTITY_HEADER.test(line.trim())) return "";
    if (lineKind(line) !== "row") return !same && COLUMNS_HEADER.test(line.trim()) ? "" : line;
    // A multiword token or an empty node: it has no roles, but keeps up with the words' width if it did before.
    const cells = splitCells(line);
    const losesChains = mentions && cells[misc]?.includes("Entity=");
    if (losesChains) cells[misc] = withBrackets(cells[misc]);
    if (same && (cells.length !== splitCells(lines[table.lineIndices[0]]).length || cells.at(-1) === "")) {
      return losesChains ? rowText(cells) + end : line;
    }
    const kept = same ? cells.slice(0, layout.width) : moved(cells, original.layout, layout);
    return rowText(rows[0].map((cell, column) => kept[column] ?? (cell && "_"))) + end;
  });
  const isNewlyCorrected = sentence.corrected && layout.format === "conllu" && !table.comments.includes(CORRECTED);
  const firstRow = lines.findIndex((line) => lineKind(line) === "row");
  return rewritten.toSpliced(firstRow, 0, comments, isNewlyCorrected ? `${CORRECTED}\n` : "").join("");
}

/** Puts a row before the words of each multiword token. That row, and not theirs, says if a space follows. */
function addMultiwordRows(rows: Cells[], tokens: readonly Token[], { fields }: Layout): void {
  const misc = fields.misc?.[0];
  for (const [first, last] of [...multiwordRanges(tokens)].reverse()) {
    const cells = rows[first].map((cell): string => cell && "_");
    cells[0] = `${first + 1}-${last + 1}`;
    cells[fields.text?.[0] as number] = tokens[first].partOf as string;
    for (const own of misc === undefined ? [] : rows.slice(first, last + 1)) {
      const items = own[misc as number].split("|");
      if (own === rows[last] && items.includes(NO_SPACE)) cells[misc as number] = NO_SPACE;
      own[misc as number] = items.filter((item) => item !== NO_SPACE).join("|") || "_";
    }
    rows.splice(first, 0, cells);
  }
}

/** Makes the rows of a sentence anew. Only its features and parse bits come from any original. */
export function newTable(
  sentence: Sentence,
  layout: Layout,
  position: Position,
  mentions?: readonly Marked[],
  original?: Original,
): string {
  const { tokens } = sentence;
  const source = original && reopen(original).table;
  const [features, parse] = (["features", "parse"] as const).map((field) =>
    source ? fieldColumn(source, original.layout, field) : -1,
  );
  const rows = tokens.map((token, index) => {
    const cells = blankRow(layout, position);
    const put = (field: Field, value: string | undefined): void => {
      for (const column of layout.fields[field] ?? []) cells[column] = value || "_";
    };
    cells[layout.id.column] = String(index + layout.id.first);
    for (const field of ["text", ...SYNTAX] as const) put(field, cellOf(token, field));
    // A format with one tag takes whichever the word has.
    if (!layout.fields.xpos) put("pos", token.pos ?? token.xpos);
    if (!layout.fields.pos) put("xpos", token.xpos ?? token.pos);
    put("features", source?.rows[index][features]);
    put("parse", source?.rows[index][parse] ?? "*");
    put("misc", tokens[index + 1]?.start === token.end ? NO_SPACE : undefined);
    return cells;
  });
  layout.writeFrames(rows, sentence);
  if (mentions) writeChains(rows, mentions, layout);
  if (layout.format === "conllu") addMultiwordRows(rows, tokens, layout);
  // Other programs split CoNLL-2012's rows at any white space.
  const written = layout.format === "conll12" ? rows.map((cells) => cells.map(withoutSpaces)) : rows;
  return `${written.map(rowText).join("\n")}\n\n`;
}

/** Refuses a labelled document that is not the entry's own sentence. */
export function requireSameWords(entry: Entry, labelled: Document): void {
  const counts = ({ sentences }: Document): string => sentences.map(({ tokens }) => tokens.length).join("+") || "0";
  if (counts(entry.document) === counts(labelled)) return;
  const message = `the labelled document has ${counts(labelled)} words, and the entry has ${counts(entry.document)}`;
  throw new RolecastError("invalid-argument", message, entry);
}
