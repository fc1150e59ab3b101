import type { Argument, Frame } from "../../document/document.js";
import { headRoles, tokenRange } from "../../document/heads.js";
import type { PlacedWords } from "../../document/spacing.js";
import { quoted } from "../lines.js";
import { NO_SPACE } from "./conllu.js";
import { type Field, type Layout, PREDICATE_MARK } from "./layout.js";
import { withPhrase } from "./phrases.js";
import { readRoleset } from "./role-columns.js";
import { isBlank, type Table } from "./table.js";

export const COLUMNS_HEADER = /^#\s*global\.columns\s*=\s*(.*)$/;

const FIELD_NAMES: Record<Exclude<Field, "parse">, string> = {
  text: "FORM",
  lemma: "LEMMA",
  pos: "UPOS",
  xpos: "XPOS",
  features: "FEATS",
  head: "HEAD",
  relation: "DEPREL",
  deps: "DEPS",
  misc: "MISC",
};

export const UD_COLUMNS: readonly string[] = ["ID", ...Object.values(FIELD_NAMES)];

/** The column of one of CoNLL-U's fields, under its own name or else under a tool's, such as `STANZA:FORM`; or -1. */
export function udColumn(columns: readonly string[], name: string): number {
  return columns.includes(name) ? columns.indexOf(name) : columns.findIndex((own) => own.endsWith(`:${name}`));
}

/** The columns, with those for predicates and their arguments added where they are missing. */
export function withRoleColumns(columns: readonly string[]): string[] {
  const missing = ["PRED", "ARGHEADS"].filter((suffix) => !columns.some((name) => name.endsWith(`:${suffix}`)));
  return [...columns, ...missing.map((suffix) => `UP:${suffix}`)];
}

interface Item {
  readonly role: string;
  readonly first: number;
  readonly last: number;
}

/** Reads `A0:1|A1:3` or `A0:1-2|A1:4-6`. */
function readItems(table: Table, row: number, column: number): Item[] {
  const cell = table.rows[row][column];
  if (isBlank(cell)) return [];
  return cell.split("|").map((item) => {
    const [, role, first, last = first] = /^(.+):(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    if (!(Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= table.rows.length)) {
      const expected = `a role and a word from 1 to ${table.rows.length}, such as A0:1`;
      throw table.error(row, `expected ${expected}, in column ${column + 1}, found ${quoted(item)}`);
    }
    return { role, first: Number(first) - 1, last: Number(last) - 1 };
  });
}

function readArguments(heads: readonly Item[], spans: readonly Item[], words: PlacedWords): Argument[] {
  const found = new Map<Item, Argument>();
  for (const item of heads) {
    const { role, first: head } = item;
    const span = spans.find((other) => other.role === role && other.first <= head && head <= other.last);
    const earlier = span && found.get(span);
    if (earlier) found.set(span, { ...earlier, otherHeads: [...(earlier.otherHeads ?? []), head] });
    else found.set(span ?? item, span ? withPhrase({ role, head }, words, span.first, span.last) : { role, head });
  }
  return [...found.values()].sort((a, b) => a.head - b.head);
}

/** CoNLL-U Plus, whose header names its columns. Universal PropBank 2.0 has `*:PRED`, `*:ARGHEADS` and `*:ARGSPANS`. */
export function conlluPlus(columns: readonly string[]): Layout {
  const [rolesets, heads, spans] = ["PRED", "ARGHEADS", "ARGSPANS"].map((suffix) =>
    columns.findIndex((name) => name.endsWith(`:${suffix}`)),
  );
  const fields = Object.entries(FIELD_NAMES).filter(([, name]) => udColumn(columns, name) >= 0);
  const width = columns.length;
  const misc = udColumn(columns, "MISC");
  return {
    format: "conllu",
    dialect: "up2",
    columns,
    name: "CoNLL-U Plus",
    leastWidth: width,
    width,
    id: { column: udColumn(columns, "ID"), first: 1 },
    fields: Object.fromEntries(fields.map(([field, name]) => [field, [udColumn(columns, name)]])),
    resembles: (cells) => cells.length === width,
    readFrames(table, words): Frame[] | undefined {
      table.requireWidth(width, width, () => `the ${width} columns that global.columns names`);
      if (rolesets < 0) return undefined;
      return table.rows.flatMap((cells, predicate) => {
        if (isBlank(cells[rolesets]) && isBlank(cells[heads])) return [];
        const found = readArguments(readItems(table, predicate, heads), readItems(table, predicate, spans), words);
        return { predicate, roleset: readRoleset(cells[rolesets]), arguments: found };
      });
    },
    writeFrames(rows, sentence) {
      for (const cells of rows) for (const column of [rolesets, heads, spans]) if (column >= 0) cells[column] = "_";
      for (const frame of sentence.frames) {
        const own = rows[frame.predicate];
        own[rolesets] = frame.roleset || PREDICATE_MARK;
        own[heads] =
          headRoles(frame)
            .map(({ role, head }) => `${role}:${head + 1}`)
            .join("|") || "_";
        if (spans < 0) continue;
        const phrases = frame.arguments.flatMap((argument) => {
          const range = tokenRange(sentence, argument);
          return range ? `${argument.role}:${range[0] + 1}-${range[1] + 1}` : [];
        });
        own[spans] = phrases.join("|") || "_";
      }
    },
    joinsPrevious: (rows, index) => misc >= 0 && rows[index - 1][misc].includes(NO_SPACE),
  };
}
