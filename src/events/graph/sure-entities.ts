import type { Document, Entity, EntityMention } from "../../document/document.js";

/** A name or a description can stand by itself, so it needs more confidence than a pronoun to be put under another. */
const LEAST_CONFIDENCE = 0.7;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function isDoubtful(text: string, { name, main, mentions }: Entity, mention: EntityMention): boolean {
  const { kind, confidence = 1, corrected, start, end } = mention;
  if (kind === "pronoun" || corrected || confidence >= LEAST_CONFIDENCE || mention === mentions[main]) return false;
  // "Ortiz" and "the ghetto" say nothing that "Lena Ortiz" and "Warsaw Ghetto" do not.
  const own = wordsOf(name);
  return (
    !wordsOf(text.slice(start, end)).every((word) => word === "the" || own.includes(word)) ||
    mentions[main]?.kind !== "name"
  );
}

/** The document with each doubtful mention as an entity of its own, whose id no other piece has. */
export function withSureEntities(document: Document): Document {
  const { text, entities, piece } = document;
  const split = (entity: Entity): Entity[] => {
    const doubtful = new Set(entity.mentions.filter((mention) => isDoubtful(text, entity, mention)));
    const mentions = entity.mentions.filter((mention) => !doubtful.has(mention));
    const alone = (mention: EntityMention): Entity => ({
      id: -1 - (piece?.offset ?? 0) - document.sentences[mention.sentence].tokens[mention.head].start,
      name: text.slice(mention.start, mention.end),
      type: entity.type,
      main: 0,
      mentions: [mention],
    });
    return [{ ...entity, mentions, main: mentions.indexOf(entity.mentions[entity.main]) }, ...[...doubtful].map(alone)];
  };
  return entities ? { ...document, entities: entities.flatMap(split) } : document;
}
