import type { Argument, Frame, Sentence } from "../../document/document.js";
import { headRoles } from "../../document/heads.js";
import { quoted } from "../lines.js";
import { PREDICATE_MARK } from "./layout.js";
import { type Cells, filledWidth, isBlank, type Table } from "./table.js";

/** The scheme of CoNLL-2008 and its heirs: a roleset column, then a column of roles for each predicate in order. */
export interface RoleColumns {
  /** The column, just before the roleset's, in which `Y` marks a predicate. */
  readonly flag?: number;
  readonly roleset: number;
  /** Whether `V` marks the predicate in its own column, and so is no role. */
  readonly marksVerb?: boolean;
}

const isFilled = (cell: string | undefined): boolean => !isBlank(cell);

/**
 * Checks that each row has a column for each predicate after its `fixed` ones. A file that is yet to be labelled may
 * have none of those in any row, and a sentence without predicates may have blank ones.
 */
export function requireRoleColumns(table: Table, fixed: number, predicates: number, least = fixed): void {
  const { rows } = table;
  const isUnused = (cells: Cells): boolean =>
    filledWidth(cells) <= fixed || (predicates === 0 && cells.slice(fixed).every(isBlank));
  if (rows.every(isUnused)) {
    const fewest = rows.every((cells) => cells.length < fixed) ? least : fixed;
    table.requireWidth(fewest, Number.POSITIVE_INFINITY, () => `${fixed} columns`);
  } else {
    const reason = `the sentence has ${predicates || "no"} predicate${predicates > 1 ? "s" : ""}`;
    const width = fixed + predicates;
    table.requireWidth(width, width, () => `${width} columns, as ${reason}`);
  }
}

function findPredicates(table: Table, { flag, roleset }: RoleColumns): number[] {
  const sensed = table.rowsWhere(roleset, isFilled);
  if (flag === undefined) return sensed;
  const [stray] = table.rowsWhere(flag, (cell) => isFilled(cell) && cell !== PREDICATE_MARK);
  if (stray !== undefined) {
    throw table.error(stray, `expected Y or _ in column ${flag + 1}, found ${quoted(table.rows[stray][flag])}`);
  }
  // A system that gave a flagged word no sense also gave it no column.
  if (sensed.length > 0 && filledWidth(table.rows[0]) === roleset + 1 + sensed.length) return sensed;
  return [...new Set([...sensed, ...table.rowsWhere(flag, isFilled)])].sort((a, b) => a - b);
}

export function readRoleset(cell: string | undefined): string {
  return isBlank(cell) || cell === PREDICATE_MARK ? "" : (cell as string);
}

/** `least` is the width of a sentence whose rows all end before the roleset column. */
export function readRoleColumns(table: Table, columns: RoleColumns, least?: number): Frame[] {
  const { rows } = table;
  const predicates = findPredicates(table, columns);
  requireRoleColumns(table, columns.roleset + 1, predicates.length, least);
  return predicates.map((predicate, index) => {
    const found: Argument[] = [];
    for (let head = 0; head < rows.length; head++) {
      const cell = rows[head][columns.roleset + 1 + index];
      if (isBlank(cell)) continue;
      for (const role of cell.includes("|") ? new Set(cell.split("|")) : [cell]) {
        if (!isBlank(role) && !(columns.marksVerb && role === "V")) found.push({ role, head });
      }
    }
    return { predicate, roleset: readRoleset(rows[predicate][columns.roleset]), arguments: found };
  });
}

export function writeRoleColumns(rows: Cells[], { frames }: Sentence, { flag, roleset, marksVerb }: RoleColumns): void {
  const first = flag ?? roleset;
  for (const cells of rows) {
    cells.length = roleset + 1 + frames.length;
    cells.fill("_", first);
  }
  for (const [index, frame] of frames.entries()) {
    const column = roleset + 1 + index;
    const own = rows[frame.predicate];
    own[first] = PREDICATE_MARK;
    if (frame.roleset) own[roleset] = frame.roleset;
    for (const { role, head } of headRoles(frame)) {
      rows[head][column] = isBlank(rows[head][column]) ? role : `${rows[head][column]}|${role}`;
    }
    if (marksVerb && isBlank(own[column])) own[column] = "V";
  }
}
