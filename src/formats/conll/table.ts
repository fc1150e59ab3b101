import { RolecastError } from "../../document/error.js";
import { withoutLineEnd } from "../lines.js";
import { type Block, lineKind } from "./blocks.js";

export type Cells = string[];

/** A row's cells: split at tabs or, when it has none, at spaces. */
export function splitCells(line: string): Cells {
  const row = withoutLineEnd(line);
  if (!row.trim().includes("\t")) return row.trim().split(/\s+/);
  const cells = (row[0] > " " && row[0] <= "~" ? row : row.trimStart()).split("\t");
  return row.includes(" ") ? cells.map((cell) => cell.trim()) : cells;
}

/** How many cells a row has, not counting empty ones at its end. */
export function filledWidth(cells: Cells): number {
  let width = cells.length;
  while (width > 0 && cells[width - 1] === "") width--;
  return width;
}

export function isBlank(cell: string | undefined): boolean {
  return cell === "_" || !cell;
}

/** Whether an ID is that of a multiword token (`3-4`) or an empty node (`8.1`), and so of no word. */
export function isExtraNode(id: string): boolean {
  return id.length > 2 && /^\d+[-.][1-9]\d*$/.test(id);
}

/** One sentence's comments and word rows. */
export class Table {
  /** Its lines as they were read. */
  readonly text: string;
  readonly comments: string[] = [];
  readonly rows: Cells[] = [];
  readonly multiwordRows: Cells[] = [];
  readonly emptyNodes: Cells[] = [];
  /** For each row, the index of its line in the block. */
  readonly lineIndices: number[] = [];

  constructor(
    private readonly block: Block,
    readonly file?: string,
  ) {
    const { lines } = block;
    this.text = lines.join("");
    for (let index = 0; index < lines.length; index++) {
      const kind = lineKind(lines[index]);
      if (kind === "comment") this.comments.push(lines[index].trim());
      if (kind !== "row") continue;
      const cells = splitCells(lines[index]);
      // A CoNLL-2012 row, known by its parse bit, starts with a document's name, which may be anything.
      if (isExtraNode(cells[0]) && !cells[5]?.includes("*")) {
        (cells[0].includes("-") ? this.multiwordRows : this.emptyNodes).push(cells);
        continue;
      }
      this.rows.push(cells);
      this.lineIndices.push(index);
    }
    this.splitAtStraySpaces();
  }

  lineOf(row: number): number {
    return this.block.line + (this.lineIndices[row] ?? 0);
  }

  error(row: number, message: string): RolecastError {
    return new RolecastError("invalid-input", message, { file: this.file, line: this.lineOf(row) });
  }

  /** The value of the first comment that matches a pattern with one group. */
  comment(pattern: RegExp): string | undefined {
    for (const comment of this.comments) {
      const match = pattern.exec(comment);
      if (match) return match[1] ?? "";
    }
    return undefined;
  }

  /** The rows whose cell in a column passes a test. */
  rowsWhere(column: number, test: (cell: string | undefined) => boolean): number[] {
    const found: number[] = [];
    for (let row = 0; row < this.rows.length; row++) if (test(this.rows[row][column])) found.push(row);
    return found;
  }

  /** Refuses the first row that has fewer cells than `least`, or more filled ones than `most`. */
  requireWidth(least: number, most: number, expected: () => string): void {
    for (let row = 0; row < this.rows.length; row++) {
      const cells = this.rows[row];
      if (cells.length >= least && (cells.length <= most || filledWidth(cells) <= most)) continue;
      throw this.error(row, `expected ${expected()}, found ${filledWidth(cells)}`);
    }
  }

  /** A row with spaces for some of its tabs is split at them too, if that makes it as wide as the widest. */
  private splitAtStraySpaces(): void {
    const widest = this.rows.reduce((most, cells) => Math.max(most, cells.length), 0);
    for (let row = 0; row < this.rows.length; row++) {
      if (this.rows[row].length === widest) continue;
      const cells = this.rows[row].flatMap((cell) => cell.split(/ +/));
      if (cells.length === widest) this.rows[row] = cells;
    }
  }
}
