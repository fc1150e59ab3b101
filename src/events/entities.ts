import type { Document, Entity } from "../document/document.js";
import type { EntityReference } from "./types.js";

const referenceTo = ({ id, name, type }: Entity): EntityReference => (type ? { id, name, type } : { id, name });

/** Finds the entity of a phrase among a document's. */
export class EntityIndex {
  private readonly bySentence: (Map<number, Entity> | undefined)[] = [];
  private readonly byName = new Map<string, Entity>();

  constructor({ entities = [] }: Document) {
    for (const entity of entities) {
      if (!this.byName.has(entity.name)) this.byName.set(entity.name, entity);
      for (const { sentence, head } of entity.mentions) {
        this.bySentence[sentence] ??= new Map();
        this.bySentence[sentence].set(head, entity);
      }
    }
  }

  /** That of the mention which a word heads. */
  at(sentence: number, head: number): EntityReference | undefined {
    const entity = this.bySentence[sentence]?.get(head);
    return entity && referenceTo(entity);
  }

  /** For a turn's label, which is in no sentence. */
  named(name: string): EntityReference | undefined {
    const entity = this.byName.get(name);
    return entity && referenceTo(entity);
  }
}
