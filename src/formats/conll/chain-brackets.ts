/** The two notations for coreference: CorefUD's `Entity=(e1-person-2` … `e1)` and CoNLL-2012's `(1` … `1)`. */
import type { EntityType } from "../../document/document.js";
import { ENTITY_TYPES } from "../../document/schema.js";
import type { Layout } from "./layout.js";
import { type Cells, filledWidth, type Table } from "./table.js";

export const ENTITY_HEADER = /^#\s*global\.Entity\s*=\s*(.*)$/;

const ENTITY_ITEM = /(?:^|\|)Entity=([^|]*)/;
const BRACKET = /\(([^()|]+)(\))?|([^()|]+)\)/g;
/** Ends the id of a mention that has gaps: `e1[2/3]`. */
const PART = /\[(\d+)\/\d+\]$/;

/** Where a mention opens, closes or does both. */
export interface Bracket {
  /** The corpus's own name for the entity. */
  readonly entity: string;
  /** The first word that it can open on and the last that it can close on. They differ on an empty node. */
  readonly first: number;
  readonly last: number;
  readonly opens: boolean;
  readonly closes: boolean;
  /** Whether it is a later part of a mention that has gaps. */
  readonly continues: boolean;
  readonly type?: EntityType;
  /** The head's place in the mention, from one, where the corpus states it. */
  readonly head?: number;
}

/** The brackets of one cell. `names` are those that `global.Entity` gives the fields of an opening one. */
function parseBrackets(notation: string, first: number, last: number, names: readonly string[]): Bracket[] {
  const idField = names.findIndex((name) => name === "eid" || name === "GRP");
  return Array.from(notation.matchAll(BRACKET), ([, opening, alone, closing]) => {
    const fields = (opening ?? closing).split("-");
    const id = fields[idField] ?? fields.find((field) => /\d/.test(field)) ?? fields[0];
    return {
      entity: id.replace(PART, ""),
      first,
      last,
      opens: opening !== undefined,
      closes: (alone ?? closing) !== undefined,
      continues: Number(PART.exec(id)?.[1]) > 1,
      type: ENTITY_TYPES.find((type) => fields.includes(type)),
      head: Number(fields[names.indexOf("head")]) || undefined,
    };
  });
}

export const hasChainColumn = ({ dialect, fields }: Layout): boolean => dialect === "ontonotes" || "misc" in fields;

/** A quick test of a sentence's text, which spares a corpus without chains the search of its rows. */
export const mayHaveChains = (text: string, layout: Layout): boolean =>
  layout.dialect === "ontonotes" || (hasChainColumn(layout) && text.includes("Entity"));

function notationOf(cells: Cells, { dialect, fields }: Layout): string | undefined {
  if (dialect === "ontonotes") return cells[filledWidth(cells) - 1];
  return ENTITY_ITEM.exec(cells[fields.misc?.[0] as number] ?? "")?.[1];
}

/** A sentence's brackets, in the order of its rows. */
export function bracketsOf(table: Table, layout: Layout, names: readonly string[]): Bracket[] {
  const found: Bracket[] = [];
  const read = (cells: Cells, first: number, last: number): void => {
    const notation = notationOf(cells, layout);
    if (notation && notation.length > 1) found.push(...parseBrackets(notation, first, last, names));
  };
  for (let row = 0; row < table.rows.length; row++) read(table.rows[row], row, row);
  for (const cells of table.emptyNodes) read(cells, Number.parseInt(cells[0], 10), Number.parseInt(cells[0], 10) - 1);
  return found.sort((a, b) => a.first + a.last - b.first - b.last);
}
