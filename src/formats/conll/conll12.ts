import type { Argument, Sentence } from "../../document/document.js";
import { frameSpans } from "../../document/frame-spans.js";
import type { PlacedWords } from "../../document/spacing.js";
import { quoted } from "../lines.js";
import { isNumber, type Layout, PREDICATE_MARK } from "./layout.js";
import { withPhrase } from "./phrases.js";
import { readRoleset, requireRoleColumns } from "./role-columns.js";
import { type Cells, filledWidth, isBlank, type Table } from "./table.js";

const LEMMA = 6;
const SENSE = 7;
export const SPEAKER = 9;
const BRACKET = /^((?:\([^()*]+)*)\*(\)*)$/;

const isPredicate = (cell: string | undefined): boolean => cell !== "-" && !isBlank(cell);

/** The format marks no heads, so a phrase's last word stands in for its head. Phrases may nest. */
function readBrackets(table: Table, column: number, words: PlacedWords): Argument[] {
  const found: Argument[] = [];
  const open: { label: string; first: number }[] = [];
  for (const [row, cells] of table.rows.entries()) {
    const cell = cells[column] || "*";
    if (cell === "*") continue;
    const [matched, opening = "", closing = ""] = BRACKET.exec(cell) ?? [];
    for (const label of opening.split("(").slice(1)) open.push({ label, first: row });
    if (!matched || closing.length > open.length) {
      const expected = open.length > 0 ? `* or *) inside (${open.at(-1)?.label}` : "*, (ROLE* or (ROLE*)";
      throw table.error(row, `expected ${expected} in column ${column + 1}, found ${quoted(cell)}`);
    }
    for (const { label, first } of open.splice(open.length - closing.length)) {
      for (const role of label.split("|")) {
        if (role && role !== "V") found.push(withPhrase({ role, head: row }, words, first, row));
      }
    }
  }
  if (open.length > 0)
    throw table.error(open[0].first, `expected a *) to close (${open[0].label} in column ${column + 1}`);
  return found;
}

/** Ends each row with a bracketed column for each frame, after its first `width` cells. */
function writeBrackets(rows: Cells[], sentence: Sentence, width: number): void {
  for (const cells of rows) {
    cells.length = width + sentence.frames.length;
    cells.fill("*", width);
  }
  for (const [index, frame] of sentence.frames.entries()) {
    for (const { role, first, last } of frameSpans(sentence, frame)) {
      rows[first][width + index] = `(${role}*`;
      rows[last][width + index] += ")";
    }
  }
}

function splitRoleset(roleset: string): [lemma: string, sense: string] {
  const dot = roleset.lastIndexOf(".");
  return dot > 0 && dot < roleset.length - 1 ? [roleset.slice(0, dot), roleset.slice(dot + 1)] : [roleset, ""];
}

const resemblesEither = (cells: Cells): boolean =>
  cells.length > SENSE && isNumber(cells[1]) && isNumber(cells[2]) && /\*|^[-_]$/.test(cells[5]);

const shared = {
  format: "conll12",
  id: { column: 2, first: 0 },
  fields: { text: [3], xpos: [4], parse: [5] },
} as const;

const PROPBANK_WIDTH = 8;

/** PropBank's releases: document, sentence, word number, word, tag, parse bit, frame file, roleset, brackets. */
export const propbank: Layout = {
  ...shared,
  dialect: "propbank",
  name: "CoNLL-2012",
  leastWidth: PROPBANK_WIDTH,
  width: PROPBANK_WIDTH,
  resembles: (cells) => resemblesEither(cells) && (!cells[PROPBANK_WIDTH] || cells[PROPBANK_WIDTH].includes("*")),
  readFrames(table, words) {
    const predicates = table.rowsWhere(SENSE, isPredicate);
    requireRoleColumns(table, PROPBANK_WIDTH, predicates.length);
    return predicates.map((predicate, index) => ({
      predicate,
      roleset: readRoleset(table.rows[predicate][SENSE]),
      arguments: readBrackets(table, PROPBANK_WIDTH + index, words),
    }));
  },
  writeFrames(rows, sentence) {
    for (const cells of rows) cells.fill("-", LEMMA, SENSE + 1);
    for (const { predicate, roleset } of sentence.frames) {
      // A phrasal verb's roleset is in its verb's frame file.
      rows[predicate][LEMMA] = splitRoleset(roleset)[0].split("_")[0] || "-";
      rows[predicate][SENSE] = roleset || PREDICATE_MARK;
    }
    writeBrackets(rows, sentence, PROPBANK_WIDTH);
  },
  newRow: ({ document, sentence }) => [document, String(sentence), "", "", "_", "*", "-", "-"],
};

const ONTONOTES_WIDTH = 11;

/** OntoNotes: the roleset is split over two columns; word sense, speaker and entities follow; coreference is last. */
export const ontonotes: Layout = {
  ...shared,
  dialect: "ontonotes",
  name: "CoNLL-2012 (OntoNotes)",
  leastWidth: ONTONOTES_WIDTH + 1,
  width: ONTONOTES_WIDTH + 1,
  resembles: (cells) => resemblesEither(cells) && filledWidth(cells) > ONTONOTES_WIDTH && !cells[8].includes("*"),
  readFrames(table, words) {
    // A corpus of chains alone, as LitBank is, has `_` in all the columns between the word and the last.
    if (table.rows.every((cells) => cells.slice(LEMMA, filledWidth(cells) - 1).every(isBlank))) return undefined;
    const predicates = table.rowsWhere(SENSE, isPredicate);
    requireRoleColumns(table, ONTONOTES_WIDTH + 1, predicates.length);
    const bracketed = table.rows.some((cells) => filledWidth(cells) > ONTONOTES_WIDTH + 1);
    return predicates.map((predicate, index) => {
      const cells = table.rows[predicate];
      const parts = [isPredicate(cells[LEMMA]) ? cells[LEMMA] : "", readRoleset(cells[SENSE])];
      const found = bracketed ? readBrackets(table, ONTONOTES_WIDTH + index, words) : [];
      return { predicate, roleset: parts.filter(Boolean).join("."), arguments: found };
    });
  },
  writeFrames(rows, sentence) {
    const coreference = rows.map((cells) => cells[filledWidth(cells) - 1]);
    for (const cells of rows) {
      // A word with a word sense keeps its lemma, whether or not it is a predicate.
      if (isPredicate(cells[SENSE]) && cells[SENSE + 1] === "-") cells[LEMMA] = "-";
      cells[SENSE] = "-";
    }
    for (const { predicate, roleset } of sentence.frames) {
      const [lemma, sense] = splitRoleset(roleset);
      rows[predicate][LEMMA] = lemma || "-";
      rows[predicate][SENSE] = sense || PREDICATE_MARK;
    }
    writeBrackets(rows, sentence, ONTONOTES_WIDTH);
    for (const [row, cells] of rows.entries()) cells.push(coreference[row]);
  },
  newRow: ({ document, speaker }) => [document, "0", "", "", "_", "*", "-", "-", "-", speaker?.trim() || "-", "*", "-"],
};
