// The second interface beside `Analyser`: what needs a whole document, once its sentences are labelled.
import type { MentionHead } from "../document/analysis.js";
import type { DateMention, Document, LabelledEntity } from "../document/document.js";
import { type DateMemory, findDates } from "./dates/index.js";
import type { EntityMemory, Linker } from "./entities/index.js";

/** What the stage adds to a document. */
export interface Layers {
  readonly entities?: readonly LabelledEntity[];
  readonly dates?: readonly DateMention[];
}

/** For each sentence, the heads of its mentions. */
export type Heads = readonly (readonly MentionHead[])[];

interface Memory {
  readonly document: string;
  readonly piece: number;
  readonly dates: DateMemory;
  readonly entities?: EntityMemory;
}

const identity = ({ id, file }: Document): string => JSON.stringify([id, file]);

/** Reads documents one after another, and remembers enough of each piece for the next one of its document. */
export class DocumentStage {
  private memory?: Memory;

  constructor(private readonly linker?: Linker) {}

  /** Without `heads`, as for stored JSON, it gives only what needs no vectors. */
  read(document: Document, heads?: Heads): Layers {
    if (document.warnings?.some(({ code }) => code === "wrong-language")) return {};
    const earlier = this.before(document);
    const linked = heads && this.linker?.link(document, heads, earlier?.entities);
    const { dates, memory } = findDates(linked ? { ...document, entities: linked.entities } : document, earlier?.dates);
    this.memory = document.piece && {
      document: identity(document),
      piece: document.piece.number,
      dates: memory,
      entities: linked?.memory,
    };
    return linked ? { entities: linked.entities, dates } : { dates };
  }

  private before(document: Document): Memory | undefined {
    const { memory } = this;
    const goesOn = memory && memory.piece < (document.piece?.number ?? 0) && memory.document === identity(document);
    return goesOn ? memory : undefined;
  }
}

/**
 * Works out again, without a model, what follows from a document's frames and `date`. Entities and corrections stay.
 * @param document - One that was stored, corrected or given another `date`.
 * @example
 * refresh({ ...stored, date: "2026-03-10" }).dates; // [{ text: "yesterday", value: "2026-03-09", ... }]
 */
export function refresh<Stored extends Document>(document: Stored): Stored {
  return { ...document, ...new DocumentStage().read(document) };
}
