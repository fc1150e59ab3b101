import type { Dialect, TableFormat } from "../entry.js";
import { conll08 } from "./conll08.js";
import { conll09 } from "./conll09.js";
import { ontonotes, propbank } from "./conll12.js";
import { DEPS, ewt, MISC, plainConllu, UD_WIDTH, up1 } from "./conllu.js";
import { finnish, SENSE_KEY } from "./conllu-finnish.js";
import { COLUMNS_HEADER, conlluPlus, UD_COLUMNS, udColumn, withRoleColumns } from "./conllu-plus.js";
import { type Layout, PREDICATE_MARK } from "./layout.js";
import { type Cells, filledWidth, type Table } from "./table.js";

/** The comment that marks a sentence as one that nobody annotated. */
export const UNANNOTATED = /^#\s*propbank\s*=\s*(.*)$/;

/** The comment on a sentence whose frames a person has corrected or accepted. */
export const CORRECTED = "# corrected = yes";

/** A dialect's layout, or the format's usual one. */
export function layoutOf(format: TableFormat, dialect?: Dialect, columns?: readonly string[]): Layout {
  if (dialect === "up2") return conlluPlus(columns ?? withRoleColumns(UD_COLUMNS));
  if (dialect) return { plain: plainConllu, ewt, up1, finnish, propbank, ontonotes }[dialect];
  return { conllu: ewt, conll09, conll08, conll12: propbank }[format];
}

/** The layout that a sentence's `global.columns` comment declares, unless that is just CoNLL-U's own. */
export function declaredLayout(table: Table): Layout | undefined {
  const columns = table.comment(COLUMNS_HEADER)?.split(/\s+/);
  if (!columns || columns.join() === UD_COLUMNS.join()) return undefined;
  if (udColumn(columns, "ID") !== 0 || udColumn(columns, "FORM") < 0) {
    throw table.error(
      0,
      "expected global.columns to start with ID and to name FORM; join stand-off roles to their treebank with convert --treebank",
    );
  }
  const has = (suffix: string): boolean => columns.some((name) => name.endsWith(suffix));
  if (columns.some((name) => name.includes(":ARG")) && !(has(":PRED") && has(":ARGHEADS"))) {
    throw table.error(0, "expected global.columns to name both a *:PRED and a *:ARGHEADS column");
  }
  return conlluPlus(columns);
}

/** The dialect of CoNLL-U whose marks the sentences show. */
export function conlluDialect(tables: readonly Table[]): Layout {
  const any = (test: (cells: Cells) => boolean | undefined): boolean => tables.some(({ rows }) => rows.some(test));
  const hasRoleset = (table: Table): boolean =>
    table.rowsWhere(UD_WIDTH, Boolean).length * 2 > table.rows.length || table.comment(UNANNOTATED) !== undefined;
  if (any((cells) => cells[DEPS] === PREDICATE_MARK)) return up1;
  if (any((cells) => filledWidth(cells) === UD_WIDTH && cells[MISC].includes(SENSE_KEY))) return finnish;
  return tables.some(hasRoleset) ? ewt : plainConllu;
}

/** The layouts that some sentences might have. Where two fit alike, the earlier is the likelier. */
export function candidateLayouts(tables: readonly Table[]): Layout[] {
  return [propbank, ontonotes, conll08, conlluDialect(tables), conll09];
}
