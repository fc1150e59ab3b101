// A corpus gives each sentence as a document. The stage sees them joined, and each gets its share of the result.
import type { DateMention, Document, EntityMention, LabelledEntity, Sentence } from "../document/document.js";
import { MENTION_KINDS } from "../document/schema.js";
import type { Layers } from "./stage.js";

/** Stands between the texts of two pieces. */
export const JOINT = " ";

interface Placed {
  readonly start?: number;
  readonly end?: number;
}

function moved<Part extends Placed>(part: Part, by: number): Part {
  const { start, end } = part;
  return start === undefined || end === undefined ? part : { ...part, start: start + by, end: end + by };
}

function movedSentence(sentence: Sentence, by: number): Sentence {
  return {
    ...moved(sentence, by),
    tokens: sentence.tokens.map((token) => moved(token, by)),
    frames: sentence.frames.map((frame) => ({ ...frame, arguments: frame.arguments.map((one) => moved(one, by)) })),
  };
}

/** An entity with some of its mentions. Where the main one is not among them, the most telling takes its place. */
function narrowed(entity: LabelledEntity, own: readonly EntityMention[], place: Place): LabelledEntity {
  const ranks = own.map((one) => (one === entity.mentions[entity.main] ? -1 : MENTION_KINDS.indexOf(one.kind)));
  const mentions = own.map((one) => ({ ...moved(one, -place.offset), sentence: one.sentence - place.sentence }));
  return { ...entity, main: ranks.indexOf(Math.min(...ranks)), mentions };
}

/** Where a piece starts in the whole. */
interface Place {
  readonly offset: number;
  readonly sentence: number;
}

/** Several pieces as one document, under the first one's `date`, `speaker` and `piece`. */
export class JoinedPieces {
  readonly document: Document;
  private readonly places: Place[] = [];
  /** The piece that each sentence of the whole came from. */
  private readonly owners: number[] = [];

  constructor(pieces: readonly Document[]) {
    const sentences: Sentence[] = [];
    let offset = 0;
    for (const [number, piece] of pieces.entries()) {
      this.places.push({ offset, sentence: sentences.length });
      for (const sentence of piece.sentences) this.owners[sentences.push(movedSentence(sentence, offset)) - 1] = number;
      offset += piece.text.length + JOINT.length;
    }
    const { file, date, speaker, piece } = pieces[0];
    this.document = { file, date, speaker, piece, text: pieces.map(({ text }) => text).join(JOINT), sentences };
  }

  /** Each piece's share of the whole's layers, in its own offsets. */
  shares({ entities, dates = [] }: Layers): Layers[] {
    const [ownEntities, ownDates] = [entities && this.entitiesByPiece(entities), this.datesByPiece(dates)];
    return ownDates.map((own, number) =>
      ownEntities ? { entities: ownEntities[number], dates: own } : { dates: own },
    );
  }

  private entitiesByPiece(entities: readonly LabelledEntity[]): LabelledEntity[][] {
    const shares = this.places.map((): LabelledEntity[] => []);
    for (const entity of entities) {
      const byPiece = new Map<number, EntityMention[]>();
      for (const mention of entity.mentions) {
        const number = this.owners[mention.sentence];
        byPiece.set(number, [...(byPiece.get(number) ?? []), mention]);
      }
      for (const [number, own] of byPiece) shares[number].push(narrowed(entity, own, this.places[number]));
    }
    return shares;
  }

  private datesByPiece(dates: readonly DateMention[]): DateMention[][] {
    const shares = this.places.map((): DateMention[] => []);
    let number = 0;
    for (const date of dates) {
      while (this.places[number + 1]?.offset <= date.start) number++;
      shares[number].push(moved(date, -this.places[number].offset));
    }
    return shares;
  }
}
