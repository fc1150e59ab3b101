// The years in brackets after a person's name, as in "Ito (1890–1961)".
import type { DateMention, Entity, EntityMention } from "../../document/document.js";

const SHORTEST_LIFE = 12;
const LONGEST_LIFE = 120;
/** The bracket, and whatever stands in it before the date: other names, a place, or "c.". */
const OPENING = /\((?:[^()]|\([^()]*\))*$/;
const LONGEST_OPENING = 200;
/** What makes the years those of a reign or an office. */
const OFFICE = /\b(?:r|fl|ca?p|reign\w*|ruled?|served?|office|term|active|m|married)\b\.?[\s:]*(?:c\.\s*)?$/i;

export interface Bearer {
  readonly entity: Entity;
  readonly mention: EntityMention;
}

export function isLifeLong(born: string = "", died: string = ""): boolean {
  const years = Number.parseInt(died, 10) - Number.parseInt(born, 10);
  return years >= SHORTEST_LIFE && years <= LONGEST_LIFE;
}

/** The offset at which a name ends, if a date stands in brackets right after it and may be of its bearer's life. */
export function nameEndBefore(text: string, date: Pick<DateMention, "start">): number | undefined {
  const from = Math.max(0, date.start - LONGEST_OPENING);
  const before = text.slice(from, date.start);
  const opening = OPENING.exec(before);
  if (!opening || OFFICE.test(opening[0])) return undefined;
  const name = before.slice(0, opening.index).trimEnd();
  return /\p{Lu}[\p{L}\p{M}.'’-]*$/u.test(name) ? from + name.length : undefined;
}
