import { isHead, isNumber, type Layout, PREDICATE_MARK } from "./layout.js";
import { type RoleColumns, readRoleColumns, writeRoleColumns } from "./role-columns.js";
import { filledWidth, isBlank } from "./table.js";

const SYNTAX_WIDTH = 12;
const ROLES: RoleColumns = { flag: 12, roleset: 13 };

/** ID FORM LEMMA PLEMMA POS PPOS FEAT PFEAT HEAD PHEAD DEPREL PDEPREL FILLPRED PRED APREDs */
export const conll09: Layout = {
  format: "conll09",
  name: "CoNLL-2009",
  leastWidth: SYNTAX_WIDTH,
  width: 14,
  id: { column: 0, first: 1 },
  fields: { text: [1], lemma: [3, 2], pos: [5, 4], features: [7, 6], head: [9, 8], relation: [11, 10] },
  resembles: (cells) =>
    filledWidth(cells) >= SYNTAX_WIDTH &&
    isHead(cells[8]) &&
    isHead(cells[9]) &&
    !isNumber(cells[6]) &&
    (isBlank(cells[12]) || cells[12] === PREDICATE_MARK),
  readFrames(table) {
    if (table.rows.every((cells) => filledWidth(cells) <= SYNTAX_WIDTH)) return undefined;
    return readRoleColumns(table, ROLES, SYNTAX_WIDTH + 1);
  },
  writeFrames: (rows, sentence) => writeRoleColumns(rows, sentence, ROLES),
};
