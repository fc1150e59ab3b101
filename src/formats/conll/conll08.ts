import { isHead, isNumber, type Layout } from "./layout.js";
import { type RoleColumns, readRoleColumns, writeRoleColumns } from "./role-columns.js";
import { type Cells, filledWidth } from "./table.js";

const SYNTAX_WIDTH = 10;
const FORM = 1;
const SPLIT_FORM = 5;
const ROLES: RoleColumns = { roleset: 10 };

const splitsForm = (cells: Cells): boolean => cells[FORM] === "_" || cells[FORM].startsWith(cells[SPLIT_FORM] || "_");

/** ID FORM LEMMA GPOS PPOS SPLIT_FORM SPLIT_LEMMA PPOSS HEAD DEPREL PRED ARGs. The words are the split forms. */
export const conll08: Layout = {
  format: "conll08",
  name: "CoNLL-2008",
  leastWidth: SYNTAX_WIDTH,
  width: 11,
  id: { column: 0, first: 1 },
  fields: { text: [SPLIT_FORM, FORM], lemma: [6, 2], pos: [7, 4, 3], head: [8], relation: [9] },
  resembles: (cells) =>
    cells.length >= SYNTAX_WIDTH &&
    isHead(cells[8]) &&
    !isNumber(cells[9]) &&
    (isNumber(cells[8]) || (!isNumber(cells[6]) && splitsForm(cells))),
  readFrames(table) {
    if (table.rows.every((cells) => filledWidth(cells) <= SYNTAX_WIDTH)) return undefined;
    return readRoleColumns(table, ROLES);
  },
  writeFrames: (rows, sentence) => writeRoleColumns(rows, sentence, ROLES),
  joinsPrevious: (rows, index) => rows[index][FORM] === "_" && rows[index][SPLIT_FORM] !== "_",
};
