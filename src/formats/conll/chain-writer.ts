import type { Document, EntityMention, EntityType, Sentence } from "../../document/document.js";
import { tokenRange } from "../../document/heads.js";
import { hasChainColumn } from "./chain-brackets.js";
import type { Layout } from "./layout.js";
import { type Cells, isBlank } from "./table.js";

export const WRITTEN_HEADER = "# global.Entity = eid-etype-head-other\n";

/** The items of MISC that name entities by their ids. */
const CHAIN_ITEM = /^(?:Entity|SplitAnte|Split|Bridge)=/;

/** A mention on its sentence's words, under the number that its entity has in the output. */
export interface Marked {
  readonly number: number;
  readonly type?: EntityType;
  readonly first: number;
  readonly last: number;
  readonly head: number;
}

function wordsOf(sentence: Sentence, mention: EntityMention): Pick<Marked, "first" | "last" | "head"> {
  const { head } = mention;
  const [first, last] = tokenRange(sentence, mention) ?? [head, head];
  return { first: Math.min(first, head), last: Math.max(last, head), head };
}

/** Numbers the entities of one output, so that no two documents share a number. */
export class EntityNumbers {
  private first = 0;
  private next = 1;

  /** Each sentence's mentions; `undefined` for a document that does not say. */
  mark({ entities, sentences, piece }: Document): Marked[][] | undefined {
    if (!piece?.number) this.first = this.next;
    if (!entities) return undefined;
    const marked = sentences.map((): Marked[] => []);
    for (const { id, type, mentions } of entities) {
      const number = this.first + id;
      this.next = Math.max(this.next, number + 1);
      for (const mention of mentions) {
        const sentence = sentences[mention.sentence];
        if (sentence?.tokens[mention.head])
          marked[mention.sentence].push({ number, type, ...wordsOf(sentence, mention) });
      }
    }
    return marked;
  }
}

/** One word's brackets, in the order that CorefUD requires: those that close come before those that open. */
function bracketsAt(word: number, mentions: readonly Marked[], isCorefUd: boolean): string[] {
  const id = ({ number }: Marked): string => (isCorefUd ? `e${number}` : String(number));
  const open = (mention: Marked): string =>
    `(${id(mention)}${isCorefUd ? `-${mention.type ?? ""}-${mention.head - mention.first + 1}` : ""}`;
  const opening = mentions.filter(({ first, last }) => first === word && last > word).map(open);
  const alone = mentions.filter(({ first, last }) => first === word && last === word).map((own) => `${open(own)})`);
  const closing = mentions.filter(({ first, last }) => first < word && last === word).map((own) => `${id(own)})`);
  closing.reverse();
  return opening.length > 0 ? [...closing, ...opening, ...alone] : [...alone, ...closing];
}

/** A MISC cell with these brackets in the place of any that it holds. */
export function withBrackets(misc: string, brackets: readonly string[] = []): string {
  const kept = misc.split("|").filter((item) => !isBlank(item) && !CHAIN_ITEM.test(item));
  return [...(brackets.length > 0 ? [`Entity=${brackets.join("")}`] : []), ...kept].join("|") || "_";
}

/** Puts mentions into word rows that have their frames already, if the layout has room for them. */
export function writeChains(rows: Cells[], mentions: readonly Marked[], layout: Layout): void {
  if (!hasChainColumn(layout)) return;
  const misc = layout.fields.misc?.[0];
  const outerFirst = mentions.toSorted((a, b) => a.first - b.first || b.last - a.last);
  for (const [word, cells] of rows.entries()) {
    const brackets = bracketsAt(word, outerFirst, misc !== undefined);
    if (misc === undefined) cells[cells.length - 1] = brackets.join("|") || "-";
    else cells[misc] = withBrackets(cells[misc], brackets);
  }
}
