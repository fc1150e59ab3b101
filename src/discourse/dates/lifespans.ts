// The years in brackets after a person's name, as in "Ito (1890–1961)".
import type { DateMention, Document, Entity, EntityMention } from "../../document/document.js";

/** Fewer years are likelier those of a post. */
const [SHORTEST_LIFE, LONGEST_LIFE] = [20, 120];
/** The bracket, and whatever stands in it before the date: other names, a place, or "c.". */
const OPENING = /\((?:[^()]|\([^()]*\))*$/;
const LONGEST_OPENING = 200;
/** What makes the years those of a reign, an office or a marriage. */
const OFFICE = /\b(?:r|fl|reign\w*|ruled?|served?|office|term|active|m|married|from|between)\b\.?[\s:]*(?:c\.\s*)?$/i;
const NAME = /\p{Lu}[\p{L}\p{M}.'’-]*$/u;

export function isLifeLong(born: string = "", died: string = ""): boolean {
  const years = Number.parseInt(died, 10) - Number.parseInt(born, 10);
  return years >= SHORTEST_LIFE && years <= LONGEST_LIFE;
}

/** The offset at which a name ends, if a date stands in brackets right after it and may be of its bearer's life. */
export function nameEndBefore(text: string, { start }: Pick<DateMention, "start">): number | undefined {
  const from = Math.max(0, start - LONGEST_OPENING);
  const before = text.slice(from, start);
  const opening = OPENING.exec(before);
  if (!opening || OFFICE.test(opening[0])) return undefined;
  const name = before.slice(0, opening.index).trimEnd();
  return NAME.test(name) ? from + name.length : undefined;
}

export interface Bearer {
  readonly entity: Entity;
  readonly mention: EntityMention;
}

const people = new WeakMap<readonly Entity[], Map<number, Bearer[]>>();

/** The names of people, by sentence. */
function peopleOf(entities: readonly Entity[]): Map<number, Bearer[]> {
  const known = people.get(entities);
  if (known) return known;
  const bySentence = new Map<number, Bearer[]>();
  for (const entity of entities.filter(({ type }) => type === "person")) {
    for (const mention of entity.mentions.filter(({ kind }) => kind === "name"))
      bySentence.set(mention.sentence, [...(bySentence.get(mention.sentence) ?? []), { entity, mention }]);
  }
  people.set(entities, bySentence);
  return bySentence;
}

/** The person whose name ends at an offset. Of "Ito of Kyoto" and "the Duchy of Kyoto" only the first is one. */
export function bearerAt({ entities = [], sentences }: Document, sentence: number, end: number): Bearer | undefined {
  const { tokens } = sentences[sentence];
  return peopleOf(entities)
    .get(sentence)
    ?.findLast(({ mention }) => tokens[mention.head].start < end && mention.end >= end - 1);
}
