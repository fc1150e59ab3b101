import type { Document, Excerpt } from "../../document/document.js";
import { QUOTING_VERBS } from "../../grammar/english.js";
import type { Phrase } from "../../grammar/mentions.js";
import { Syntax } from "../../grammar/syntax.js";
import { type Quoted, quotedStretches } from "./quote-marks.js";
import { namePhrase, sayerOf } from "./sayers.js";

/** A phrase that names who speaks, with its sentence's number and its head there. */
export interface Speaker extends Excerpt {
  readonly sentence: number;
  readonly head: number;
}

/** Words between quotation marks. The offsets enclose the marks. */
export interface Quotation {
  readonly start: number;
  readonly end: number;
  readonly speaker?: Speaker;
}

/** A sentence with its stretch of the text. */
interface Place {
  readonly number: number;
  readonly start: number;
  readonly end: number;
}

const DASH_BEFORE_NAME = /^[.,]?\s*(?:[—–―~]|--?)\s*(?=\p{Lu})/u;
const ENDS_A_CLAUSE = /[,.!?…。]\s*['"’”»」]+$|['"’”»」],$/;
/** Enough for a dash and the blank lines around it. */
const GAP = 12;

/** Finds who speaks in each quotation of one document. */
class SpeakerFinder {
  private readonly places: Place[];
  private readonly syntaxes = new Map<number, Syntax>();

  constructor(
    private readonly document: Document,
    private readonly stretches: readonly Quoted[],
  ) {
    this.places = document.sentences.flatMap(({ tokens }, number) =>
      tokens.length > 0 ? [{ number, start: tokens[0].start, end: tokens[tokens.length - 1].end }] : [],
    );
  }

  private syntaxOf({ number }: Place): Syntax {
    const syntax = this.syntaxes.get(number) ?? new Syntax(this.document.text, this.document.sentences[number].tokens);
    this.syntaxes.set(number, syntax);
    return syntax;
  }

  private speaker(place: Place, phrase: Phrase | undefined): Speaker | undefined {
    return phrase && { ...this.syntaxOf(place).excerpt(phrase), sentence: place.number, head: phrase.head };
  }

  private isQuoted(offset: number): boolean {
    return this.stretches[firstEndingAfter(this.stretches, offset)]?.start <= offset;
  }

  private isOneParagraph(from: number, to: number): boolean {
    return !/[.!?"'”’]\s*\n/.test(this.document.text.slice(from - 1, to));
  }

  /** The sayer of the nearest verb outside the marks that quotes, by its word or by taking the quotation as its clause. */
  private sayerIn(place: Place, { start, end }: Quoted, isWhole: boolean): Speaker | undefined {
    const syntax = this.syntaxOf(place);
    const sentence = this.document.sentences[place.number];
    const isInside = (word: number): boolean => syntax.tokens[word]?.start >= start && syntax.tokens[word].start < end;
    let best: { phrase: Phrase; cost: number } | undefined;
    for (const frame of sentence.frames) {
      const { predicate, roleset } = frame;
      const token = syntax.tokens[predicate];
      if (this.isQuoted(token.start)) continue;
      const quotes = QUOTING_VERBS.has(roleset.slice(0, roleset.indexOf(".")));
      const isTied =
        syntax
          .children(predicate)
          .some((child) => isInside(child) && /^(?:ccomp|parat)/.test(syntax.relation(child))) ||
        (isWhole && (isInside(syntax.head(predicate)) || (syntax.head(predicate) < 0 && place.end > end + 1)));
      const phrase =
        (quotes || (isTied && isWhole)) && syntax.isVerb(predicate) && sayerOf(syntax, sentence, predicate, frame);
      if (!phrase || this.isQuoted(syntax.tokens[phrase.head].start)) continue;
      const cost = Math.max(start - token.end, token.start - end) + (quotes ? 0 : 60) + (isTied ? 0 : 30);
      if (!best || cost < best.cost) best = { phrase, cost };
    }
    return this.speaker(place, best?.phrase ?? this.accordingTo(syntax));
  }

  private accordingTo(syntax: Syntax): Phrase | undefined {
    const word = syntax.tokens.findIndex(({ start }, at) => syntax.lower(at) === "according" && !this.isQuoted(start));
    return syntax.head(word) > word ? namePhrase(syntax, syntax.head(word)) : undefined;
  }

  /** “We repaired the roof.” — Mayor Lena Ortiz */
  private signer({ end }: Quoted): Speaker | undefined {
    const dash = DASH_BEFORE_NAME.exec(this.document.text.slice(end, end + GAP));
    const place = dash && this.places[firstEndingAfter(this.places, end + dash[0].length)];
    if (!place) return undefined;
    const syntax = this.syntaxOf(place);
    const first = syntax.tokens.findIndex(({ start }) => start >= end + dash[0].length);
    if (first < 0) return undefined;
    let last = first;
    while (last + 1 < syntax.tokens.length && /^[\p{L}&]/u.test(syntax.tokens[last + 1].text)) last++;
    let head = last;
    for (let word = last; word >= first; word--) {
      if (syntax.isVerb(word)) return undefined;
      if (syntax.head(word) < first || syntax.head(word) > last) head = word;
    }
    return this.speaker(place, { first, last, head });
  }

  /** Lena Ortiz: “We repaired the roof.” */
  private announcer(place: Place, { start }: Quoted): Speaker | undefined {
    const syntax = this.syntaxOf(place);
    const colon = syntax.tokens.findLastIndex((token) => token.start < start);
    const isLabel = syntax.lower(colon) === ":" && syntax.classOf(colon - 1) === "name";
    if (!isLabel || syntax.tokens.some((_, word) => word < colon && syntax.isVerb(word))) return undefined;
    const head = syntax.tokens.findIndex((_, word) => syntax.head(word) < 0 || syntax.head(word) >= colon);
    return head < colon ? this.speaker(place, { first: 0, last: colon - 1, head }) : undefined;
  }

  /** Looks in the quotation's own sentences, then at the quotation before it, then in the sentences beside it. */
  speakerOf(quoted: Quoted, earlier?: Quoted & Quotation): Speaker | undefined {
    const { text } = this.document;
    const { start, end } = quoted;
    const [opensIn, closesIn] = [start, end - 1].map((offset) => firstEndingAfter(this.places, offset));
    const [before, opening, closing, after] = [opensIn - 1, opensIn, closesIn, closesIn + 1].map(
      (at) => this.places[at],
    );
    if (!opening || !closing) return undefined;
    const isWhole =
      opening !== closing || opening.start === start || ENDS_A_CLAUSE.test(text.slice(start, end + 1).trim());
    const own =
      this.sayerIn(opening, quoted, isWhole) ??
      (closing === opening ? undefined : this.sayerIn(closing, quoted, true)) ??
      this.announcer(opening, quoted);
    if (own || !isWhole) return own ?? this.signer(quoted);
    const isTagged =
      after && closing.end <= end && /[!?,]/.test(text[end - 2]) && this.isOneParagraph(end, after.start);
    const follows = before && opening.start === start;
    const isIntroduced = follows && text[before.end - 1] === ":";
    const goesOn = earlier && (earlier.isOpen ? start - earlier.end < GAP : this.isOneParagraph(earlier.end, start));
    return (
      this.signer(quoted) ??
      (isTagged ? this.sayerIn(after, quoted, true) : undefined) ??
      (isIntroduced ? (this.sayerIn(before, quoted, false) ?? this.announcer(before, quoted)) : undefined) ??
      (goesOn && earlier.end > (before?.start ?? 0) ? earlier.speaker : undefined) ??
      (follows && this.isOneParagraph(before.end, start) ? this.sayerIn(before, quoted, false) : undefined) ??
      (after && this.isOneParagraph(end, after.start) ? this.sayerIn(after, quoted, false) : undefined)
    );
  }
}

/** The place of the first of some ordered stretches that ends after an offset; their number if there is none. */
export function firstEndingAfter(stretches: readonly { readonly end: number }[], offset: number): number {
  let low = 0;
  for (let high = stretches.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (stretches[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The outermost quotations of a document, in order, each with its speaker where the text names one. */
export function quotationsOf(document: Document): Quotation[] {
  const stretches = quotedStretches(document.text);
  if (stretches.length === 0) return [];
  const finder = new SpeakerFinder(document, stretches);
  const found: (Quoted & Quotation)[] = [];
  for (const quoted of stretches) found.push({ ...quoted, speaker: finder.speakerOf(quoted, found.at(-1)) });
  // Where a speaker goes on for paragraphs, only the last may name them.
  for (let at = found.length - 2; at >= 0; at--) {
    const { isOpen, speaker, end } = found[at];
    if (isOpen && !speaker && found[at + 1].start - end < GAP)
      found[at] = { ...found[at], speaker: found[at + 1].speaker };
  }
  return found.map(({ start, end, speaker }) => (speaker ? { start, end, speaker } : { start, end }));
}
