import type { Document, Entity } from "../document/document.js";
import type { EntityReference } from "./types.js";

const referenceTo = ({ id, name, type }: Entity): EntityReference => (type ? { id, name, type } : { id, name });

/** Finds the entity of a phrase among a document's. */
export class EntityIndex {
  private readonly bySentence: ({ head: number; end: number; entity: Entity }[] | undefined)[] = [];
  private readonly byName = new Map<string, Entity>();

  constructor({ entities = [] }: Document) {
    for (const entity of entities) {
      if (!this.byName.has(entity.name)) this.byName.set(entity.name, entity);
      for (const { sentence, head, end } of entity.mentions) {
        this.bySentence[sentence] ??= [];
        this.bySentence[sentence].push({ head, end, entity });
      }
    }
  }

  /**
   * That of the shortest mention which a word heads.
   * @param reaching - An offset that the mention must pass. "Ann" and "Ann and Bo" have the same head.
   */
  at(sentence: number, head: number, reaching = 0): EntityReference | undefined {
    let best: { end: number; entity: Entity } | undefined;
    for (const mention of this.bySentence[sentence] ?? []) {
      if (mention.head === head && mention.end > reaching && (!best || mention.end < best.end)) best = mention;
    }
    return best && referenceTo(best.entity);
  }

  /** For a turn's label, which is in no sentence. */
  named(name: string): EntityReference | undefined {
    const entity = this.byName.get(name);
    return entity && referenceTo(entity);
  }
}
