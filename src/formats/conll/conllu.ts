import { isHead, isNumber, type Layout } from "./layout.js";
import { type RoleColumns, readRoleColumns, writeRoleColumns } from "./role-columns.js";

export const UD_WIDTH = 10;
export const DEPS = 8;
export const MISC = 9;
export const NO_SPACE = "SpaceAfter=No";

const UD_SYNTAX = { text: [1], lemma: [2], pos: [3], xpos: [4], features: [5], head: [6], relation: [7] } as const;

/** ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC */
export const plainConllu: Layout = {
  format: "conllu",
  dialect: "plain",
  name: "CoNLL-U",
  leastWidth: UD_WIDTH,
  width: UD_WIDTH,
  id: { column: 0, first: 1 },
  fields: { ...UD_SYNTAX, deps: [DEPS], misc: [MISC] },
  resembles: (cells) => cells.length >= UD_WIDTH && isHead(cells[6]) && (isNumber(cells[6]) || !isNumber(cells[DEPS])),
  readFrames(table) {
    table.requireWidth(UD_WIDTH, UD_WIDTH, () => `the ${UD_WIDTH} columns of CoNLL-U`);
    return undefined;
  },
  writeFrames() {},
  joinsPrevious: (rows, index) => rows[index - 1][MISC].includes(NO_SPACE),
};

const EWT_ROLES: RoleColumns = { roleset: UD_WIDTH, marksVerb: true };

/** Universal PropBank 1.0 for English: CoNLL-U, the roleset, then a column for each predicate. */
export const ewt: Layout = {
  ...plainConllu,
  dialect: "ewt",
  width: UD_WIDTH + 1,
  readFrames: (table) => readRoleColumns(table, EWT_ROLES, UD_WIDTH),
  writeFrames(rows, sentence) {
    writeRoleColumns(rows, sentence, EWT_ROLES);
    // The corpus gives a sentence without predicates an empty twelfth field.
    if (sentence.frames.length === 0) for (const cells of rows) cells.push("");
  },
};

const UP1_ROLES: RoleColumns = { flag: DEPS, roleset: MISC };

/** Universal PropBank 1.0 outside English: eight columns of CoNLL-U, `Y`, the roleset, then the roles. */
export const up1: Layout = {
  ...plainConllu,
  dialect: "up1",
  fields: UD_SYNTAX,
  readFrames: (table) => readRoleColumns(table, UP1_ROLES),
  writeFrames: (rows, sentence) => writeRoleColumns(rows, sentence, UP1_ROLES),
};
