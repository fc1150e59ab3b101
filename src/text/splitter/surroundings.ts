import { abbreviationUses } from "./abbreviations.js";
import type { Features } from "./hashing.js";
import { listMarkers, type Marker, startsLine } from "./list-markers.js";
import { Part, partsOf } from "./parts.js";
import { CAPITAL, EDGE, type Piece, SMALL } from "./pieces.js";
import { kindOf, type Words } from "./words.js";

const Group = { marks: 1, dot: 2, speaker: 3, itemStart: 4, inMarker: 5, itemLine: 6, marksAlone: 7 } as const;
const MARKER_KINDS = { bullet: 1, label: 2, heading: 3 } as const;
const DOT_CLASS = 46;
/** How many tokens after a quotation may hold its speaker and verb. */
const SPEAKER_TOKENS = 7;

/** The features of a gap that look past its neighbours: over trailing marks, back to a quotation's start, along a list. */
export class Surroundings {
  private readonly parts: Uint8Array;
  /** For each token, the index of the last such token up to it, or -1. */
  private readonly lastWord: Int32Array;
  private readonly lastStop: Int32Array;
  private readonly lastOpeningQuote: Int32Array;
  /** For each token, the index of the first word from it on. */
  private readonly nextWord: Int32Array;
  /** For each token, the last marker that starts at or before it. */
  private readonly markerOf: (Marker | undefined)[];

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Piece[],
    private readonly words: Words,
  ) {
    const markers = listMarkers(text, tokens);
    this.parts = partsOf(text, tokens, markers);
    this.lastWord = this.latest(Part.word);
    this.lastStop = this.latest(Part.stop);
    this.lastOpeningQuote = this.latest(Part.openingQuote);
    this.nextWord = new Int32Array(tokens.length);
    for (let index = tokens.length - 1, next = tokens.length; index >= 0; index--) {
      if (this.parts[index] === Part.word) next = index;
      this.nextWord[index] = next;
    }
    this.markerOf = new Array(tokens.length);
    for (const [at, marker] of markers.entries()) this.markerOf.fill(marker, marker.token, markers[at + 1]?.token);
  }

  /** Whether a list's item starts at this token. */
  startsItem(index: number): boolean {
    return this.markerOf[index]?.token === index;
  }

  /** Adds the features of the gap before a token, in the sentence that began at `start`. */
  addFeatures(features: Features, index: number, start: number): void {
    const { tokens, parts } = this;
    const marker = this.markerOf[index];
    if (marker?.token === index || parts[index - 1] === Part.marker) {
      // The neighbours of a marker say little, and prose has taught much about them that is wrong here.
      features.clear();
      features.group(marker?.token === index ? Group.itemStart : Group.inMarker);
      features.add(0);
      features.add(parts[index - 1]);
      features.add(marker ? MARKER_KINDS[marker.kind] : 0);
      return;
    }
    if (this.isUnlikeProse(index - 1) || this.isUnlikeProse(index)) {
      features.clear();
      this.addMarks(features, Group.marksAlone, index, start);
      if (this.followsQuotation(index)) this.addSpeaker(features, index, start);
      return;
    }
    if (marker && this.lastWord[index - 1] >= start && startsLine(this.text, tokens, index)) {
      this.addItemLine(features, index, marker);
    }
    if (parts[index - 1] !== Part.word || parts[index] !== Part.word)
      this.addMarks(features, Group.marks, index, start);
    if (parts[index - 1] === Part.word && tokens[index - 1].last === DOT_CLASS) this.addDot(features, index);
    if (this.followsQuotation(index)) this.addSpeaker(features, index, start);
  }

  /** A note, or a quotation mark with a space on each side: only its part says which way it leans. */
  private isUnlikeProse(index: number): boolean {
    const part = this.parts[index];
    if (part !== Part.openingQuote && part !== Part.closingQuote) return part === Part.note;
    return !this.tokens[index].attached && !this.token(index + 1).attached;
  }

  private followsQuotation(index: number): boolean {
    const { parts } = this;
    return parts[index - 1] === Part.closingQuote && parts[index - 2] === Part.stop && parts[index] === Part.word;
  }

  private latest(part: number): Int32Array {
    const indices = new Int32Array(this.parts.length);
    for (let index = 0, last = -1; index < indices.length; index++) {
      if (this.parts[index] === part) last = index;
      indices[index] = last;
    }
    return indices;
  }

  private token(index: number): Piece {
    return index >= 0 && index < this.tokens.length ? this.tokens[index] : EDGE;
  }

  private kind(index: number): number {
    return kindOf(this.words, this.token(index));
  }

  /** A new line in an item is either its own next line or the prose after the list. */
  private addItemLine(features: Features, index: number, marker: Marker): void {
    const [kind, first] = [MARKER_KINDS[marker.kind], this.tokens[index].first];
    features.group(Group.itemLine);
    features.add(kind, first);
    features.add(first, this.parts[index - 1]);
    features.add(first, this.kind(index - 1));
    features.add(this.kind(index));
  }

  private addMarks(features: Features, group: number, index: number, start: number): void {
    const [word, stop, next] = [this.lastWord[index - 1], this.lastStop[index - 1], this.nextWord[index]];
    const dotted = this.token(word).last === DOT_CLASS;
    // 1 before the first word; after the last, 2 for its own dot or else the class of a stop.
    const ended = word < start ? 1 : stop > word ? this.tokens[stop].last : dotted ? 2 : 0;
    const [left, right] = [this.parts[index - 1], this.parts[index]];
    const sides = 16 * left + right + (this.tokens[index].attached ? 256 : 0);
    const first = this.token(next).first;
    features.group(group);
    features.add(Math.min(ended, 3), right, this.tokens[index].attached ? 1 : 0);
    features.add(Math.min(ended, 3), sides);
    features.add(Math.min(ended, 3), sides, first);
    features.add(ended, sides, first);
    features.add(ended, sides, this.kind(next));
    features.add(ended, sides, this.kind(word));
    features.add(Math.min(ended, 3), first, right);
    features.add(word < start ? 1 : 0, first === EDGE.first ? 1 : 0);
  }

  /** After an abbreviation, a sentence starts where a word has a capital that it usually lacks. */
  private addDot(features: Features, index: number): void {
    const [left, right] = [this.tokens[index - 1], this.tokens[index]];
    const uses = abbreviationUses(left.word);
    features.group(Group.dot);
    features.add(right.first);
    features.add(this.kind(index));
    features.add(right.word, right.first);
    features.add(uses, right.first);
    features.add(uses, this.kind(index));
    features.add(uses, left.shape, right.first);
    features.add(this.kind(index), this.token(index + 1).first);
  }

  /** A quotation that ends in a stop is followed either by who said it or by a new sentence. */
  private addSpeaker(features: Features, index: number, start: number): void {
    const opened = this.lastOpeningQuote[index];
    // 1 where the sentence has words before the quotation, and so has its speaker already.
    const introduced = opened > 0 && this.lastWord[opened] >= start ? 1 : 0;
    const stop = this.tokens[index - 2].last === DOT_CLASS ? 1 : 0;
    const setting = 2 * introduced + stop;
    let [clauseEnd, verb, afterName] = [index, -1, index + 1];
    for (; clauseEnd < index + SPEAKER_TOKENS && clauseEnd < this.tokens.length; clauseEnd++) {
      if (this.parts[clauseEnd] !== Part.word) break;
      if (verb < 0 && this.words.reporting.has(this.tokens[clauseEnd].word)) verb = clauseEnd;
    }
    while (afterName < clauseEnd && this.tokens[afterName].first === CAPITAL) afterName++;
    features.group(Group.speaker);
    features.add(setting, this.tokens[index].first === SMALL ? 1 : 0);
    features.add(setting, clauseEnd - index, this.token(clauseEnd).first);
    features.add(setting, clauseEnd - afterName, this.token(clauseEnd).first);
    features.add(setting, verb < 0 ? -1 : verb - index);
    features.add(setting, verb < 0 ? -1 : this.kind(verb + 1));
    features.add(setting, verb < 0 ? -1 : clauseEnd - verb);
    features.add(setting, this.kind(index));
    features.add(setting, this.kind(afterName));
    features.add(setting, this.token(afterName).ending);
    features.add(setting, this.kind(afterName + 1));
    features.add(setting, this.token(afterName + 1).ending);
    features.add(setting, clauseEnd - afterName, this.kind(afterName));
    features.add(setting, this.kind(afterName), this.kind(afterName + 1));
    features.add(setting, this.kind(index), this.kind(afterName + 1));
    features.add(setting, this.kind(afterName + 1), this.kind(afterName + 2));
    features.add(setting, clauseEnd - index, this.kind(clauseEnd - 1));
  }
}
