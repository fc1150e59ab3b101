import type { Document, Entity, EntityMention, EntityType } from "../../document/document.js";
import { MENTION_KINDS } from "../../document/schema.js";
import type { Bracket } from "./chain-brackets.js";
import { mentionHead, mentionKind } from "./mentions.js";
import type { Table } from "./table.js";

/** A mention's words. */
interface Span {
  readonly opening: Bracket;
  last: number;
}

/** What is known of an entity so far in its document. */
interface Known {
  readonly id: number;
  type?: EntityType;
  name: string;
  /** That of the mention that gave the name; the lower the better. */
  rank: number;
}

const rankOf = ({ kind }: EntityMention): number => MENTION_KINDS.indexOf(kind);

/** Turns the brackets of one corpus document, sentence by sentence, into entities whose ids hold through it. */
export class ChainReader {
  private readonly known = new Map<string, Known>();
  /** The mentions that an earlier sentence left open, each with the error for never closing it. */
  private readonly overrunning: { entity: string; unclosed: Error }[] = [];

  read(brackets: readonly Bracket[], table: Table, { text, sentences: [{ tokens }] }: Document): Entity[] {
    const mentions = new Map<Known, EntityMention[]>();
    for (const { opening, last } of this.spans(brackets, table)) {
      const { entity, first, type } = opening;
      if (first > last) continue;
      const known = this.known.get(entity) ?? { id: this.known.size, name: "", rank: MENTION_KINDS.length };
      this.known.set(entity, known);
      known.type ??= type;
      // A stated head counts empty nodes too.
      const stated = opening.head && table.emptyNodes.length === 0 ? first + opening.head - 1 : -1;
      const head = first <= stated && stated <= last ? stated : mentionHead(tokens, first, last);
      const mention = { sentence: 0, head, start: tokens[first].start, end: tokens[last].end };
      mentions.set(known, [...(mentions.get(known) ?? []), { ...mention, kind: mentionKind(tokens[head]) }]);
    }
    return Array.from(mentions, ([known, own]) => {
      const best = own.reduce((leader, mention) => (rankOf(mention) < rankOf(leader) ? mention : leader));
      if (rankOf(best) < known.rank)
        Object.assign(known, { name: text.slice(best.start, best.end), rank: rankOf(best) });
      const { id, name, type } = known;
      return { id, name, ...(type && { type }), main: own.indexOf(best), mentions: own };
    });
  }

  /** Refuses a document that ends inside a mention. */
  finish(): void {
    if (this.overrunning.length > 0) throw this.overrunning[0].unclosed;
  }

  /** A mention that has gaps covers them, and one that runs on into the next sentence ends with its first. */
  private spans(brackets: readonly Bracket[], table: Table): Span[] {
    const spans: Span[] = [];
    const open: Span[] = [];
    for (const bracket of brackets) {
      const { entity } = bracket;
      const isOwn = ({ opening }: Span): boolean => opening.entity === entity;
      if (bracket.opens) {
        const earlier = bracket.continues ? spans.findLast(isOwn) : undefined;
        const span = earlier ?? { opening: bracket, last: table.rows.length - 1 };
        if (!earlier) spans.push(span);
        open.push(span);
      }
      if (!bracket.closes) continue;
      const index = open.findLastIndex(isOwn);
      const overrun = this.overrunning.findIndex((mention) => mention.entity === entity);
      if (index >= 0) open.splice(index, 1)[0].last = bracket.last;
      else if (overrun >= 0) this.overrunning.splice(overrun, 1);
      else throw table.error(bracket.last, `expected a (${entity} to open the mention that ${entity}) closes`);
    }
    for (const { entity, first } of open.map(({ opening }) => opening)) {
      this.overrunning.push({ entity, unclosed: table.error(first, `expected a ${entity}) to close (${entity}`) });
    }
    return spans;
  }
}
