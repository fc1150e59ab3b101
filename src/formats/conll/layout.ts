import type { Frame, Sentence } from "../../document/document.js";
import type { PlacedWords } from "../../document/spacing.js";
import type { Dialect, TableFormat } from "../entry.js";
import type { Cells, Table } from "./table.js";

/** What a column can hold. Those after `relation` are in no document, but pass from table to table. */
export type Field = "text" | "lemma" | "pos" | "xpos" | "head" | "relation" | "features" | "deps" | "misc" | "parse";

/** Where a sentence stands in the output. */
export interface Position {
  /** The corpus document that it belongs to. */
  readonly document: string;
  /** Its number in that document, from zero. */
  readonly sentence: number;
  readonly speaker?: string;
}

/** What sets one table format or dialect apart from the others. */
export interface Layout {
  readonly format: TableFormat;
  readonly dialect?: Dialect;
  /** The names in a CoNLL-U Plus header. */
  readonly columns?: readonly string[];
  /** What it is called in messages. */
  readonly name: string;
  /** The number of columns that each row must have. */
  readonly leastWidth: number;
  /** The number of columns before those that depend on the sentence's predicates. */
  readonly width: number;
  /** The column that numbers the words, and the first word's number. */
  readonly id: { readonly column: number; readonly first: number };
  /** Each field's columns: the one that a model reads and fills, then the gold one or a copy. */
  readonly fields: Readonly<Partial<Record<Field, readonly number[]>>>;
  /** Whether a row looks like one of this layout's. */
  resembles(cells: Cells): boolean;
  /** Checks the rows' widths and reads the frames; `undefined` when the rows have no place for any. */
  readFrames(table: Table, words: PlacedWords): Frame[] | undefined;
  /** Puts a sentence's frames into its word rows, in the place of any that they hold. */
  writeFrames(rows: Cells[], sentence: Sentence): void;
  /** Whether a word follows the last one with no space. */
  joinsPrevious?(rows: readonly Cells[], index: number): boolean;
  /** A new row, before its number and fields are put in. By default each cell is `_`. */
  newRow?(position: Position): Cells;
}

/** Stands for the roleset of a predicate that has none, where no other column marks it. */
export const PREDICATE_MARK = "Y";

export function isNumber(cell: string | undefined): boolean {
  return /^\d+$/.test(cell ?? "");
}

/** Whether a cell could be a head column's. */
export function isHead(cell: string | undefined): boolean {
  return cell === "_" || isNumber(cell);
}
