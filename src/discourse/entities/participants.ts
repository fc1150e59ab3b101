/** "I" and "you", where the text says who speaks and to whom. */
import type { Document } from "../../document/document.js";
import { turnsOf } from "../../text/turns.js";
import type { Quotation } from "../speakers/quotations.js";
import type { Link } from "./choice.js";
import type { Mention } from "./mentions.js";
import type { Name } from "./names.js";
import { PERSON, type Reading } from "./reading.js";
import { Referent } from "./referent.js";

/** The rules' confidence. */
const BY_RULE = { speaker: 0.98, quoted: 0.9, addressed: 0.9, hearer: 0.7 } as const;
/** Among more, a part of a name tells too little, and the search would not be linear. */
const FEW_SPEAKERS = 50;

type Ruling = Pick<Link, "referent" | "confidence">;

/** Follows one piece of a document. `speakers` holds those of the earlier pieces, by name. */
export class Participants {
  private readonly quoted = new Map<Quotation, Referent>();
  private readonly byPlace = new Map<string, Link>();
  private readonly writer?: Referent;

  constructor(
    document: Document,
    private readonly speakers: Map<string, Referent>,
  ) {
    for (const { speaker } of turnsOf(document.text)) this.named(speaker.text);
    this.writer = document.speaker?.trim() ? this.named(document.speaker.trim()) : undefined;
  }

  /** Is told each link as it is made. */
  note(link: Link): void {
    const { sentence, head, isGroup } = link.reading.mention;
    if (!isGroup) this.byPlace.set(`${sentence} ${head}`, link);
  }

  /** Who says a mention, if that is known by now. A quoted fragment may speak of its speaker: he was "proud of his team". */
  speakerAt({ turn, quotation, syntax }: Mention): Referent | undefined {
    if (!quotation) return turn ? this.named(turn.speaker.text) : this.writer;
    const isWhole = /^.\s?\p{Lu}/u.test(syntax.text.slice(quotation.start, quotation.start + 3));
    return isWhole ? this.sourceOf(quotation)?.referent.whole : undefined;
  }

  /** The entity of an "I" whose speaker is known, or of a speaker's name. */
  ruling({ mention, name, types }: Reading): Ruling | undefined {
    const called = name && types[PERSON] > 0.5 && this.called(name);
    if (called) return { referent: called, confidence: BY_RULE.addressed };
    if (mention.form !== "i") return undefined;
    const { quotation } = mention;
    const speaker = quotation ? this.quoted.get(quotation) : this.speakerAt(mention);
    if (speaker) return { referent: speaker, confidence: BY_RULE.speaker };
    if (!quotation) return undefined;
    const referent = new Referent();
    this.quoted.set(quotation, referent);
    return { referent };
  }

  /** Once all mentions have entities: a quotation's speaker, or the one addressed, may be named after the pronoun. */
  settle(links: readonly Link[]): void {
    const members = new Map<Referent, Link[]>();
    const addressed = new Map<number, Link>();
    for (const link of links) {
      const { sentence, head, syntax } = link.reading.mention;
      if (syntax.relation(head) === "vocative" && link.reading.kind !== "pronoun") addressed.set(sentence, link);
      members.get(link.referent)?.push(link) ?? members.set(link.referent, [link]);
    }
    const merge = (from: Referent, into: Referent, confidence: number): void => {
      const own = members.get(from) ?? [];
      from.become(
        into.whole,
        own.map(({ reading }) => reading),
      );
      for (const link of own) link.confidence = Math.min(link.confidence ?? 1, confidence);
    };
    for (const [quotation, referent] of this.quoted) {
      const source = this.sourceOf(quotation);
      if (source && !referent.isNamed) merge(referent, source.referent, BY_RULE.quoted * (source.confidence ?? 1));
    }
    for (const link of links) {
      const { mention } = link.reading;
      if (mention.form !== "you") continue;
      const called = addressed.get(mention.sentence);
      const isCalled = called && called.reading.mention.quotation === mention.quotation;
      const hearer = isCalled ? called.referent.whole : this.hearerAt(mention);
      if (!hearer || (!isCalled && link.referent.whole.isKnown)) continue;
      [link.referent, link.confidence] = [hearer, isCalled ? BY_RULE.addressed : BY_RULE.hearer];
      hearer.add(link.reading);
    }
  }

  private sourceOf({ speaker }: Quotation): Link | undefined {
    return speaker && this.byPlace.get(`${speaker.sentence} ${speaker.head}`);
  }

  /** The one speaker who has a name, in full or in part. */
  private called(name: Name): Referent | undefined {
    const exact = this.speakers.get(name.text.toLowerCase());
    if (exact || this.speakers.size === 0 || this.speakers.size > FEW_SPEAKERS) return exact;
    const found = [...this.speakers.values()].filter((speaker) => speaker.isCalled(name));
    return found.length === 1 ? found[0] : undefined;
  }

  /** In a talk between two, the other. */
  private hearerAt(mention: Mention): Referent | undefined {
    if (!mention.turn || mention.quotation || this.speakers.size !== 2) return undefined;
    return [...this.speakers.values()].find((other) => other !== this.speakerAt(mention));
  }

  private named(name: string): Referent {
    const referent = this.speakers.get(name.toLowerCase()) ?? Referent.speaker(name);
    this.speakers.set(name.toLowerCase(), referent);
    return referent;
  }
}
