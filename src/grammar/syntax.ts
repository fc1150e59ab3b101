import type { Excerpt, Token } from "../document/document.js";
import { onOneLine } from "../document/spacing.js";
import { type PartOfSpeech, partOfSpeech } from "../lexicon/word-class.js";
import { plainForm } from "../text/splitter/plain-form.js";
import { PREPOSITIONS } from "./english.js";

/** A run of words, both ends included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

const NONE: readonly number[] = [];
const LONGEST_ENTRY = 3;

const firstWords = new WeakMap<ReadonlySet<string>, ReadonlySet<string>>();

/** The words that start a list's entries. Most words start none, and need no closer look. */
function firstWordsOf(list: ReadonlySet<string>): ReadonlySet<string> {
  let found = firstWords.get(list);
  if (!found) {
    found = new Set([...list].map((entry) => entry.split(" ")[0]));
    firstWords.set(list, found);
  }
  return found;
}

function classOfToken({ pos, xpos, text }: Token): PartOfSpeech {
  const tag = pos ?? xpos;
  if (tag !== undefined) return partOfSpeech(tag);
  if (PREPOSITIONS.has(text.toLowerCase())) return "preposition";
  return /^[,.;:!?()"]$/.test(text) ? "punctuation" : "other";
}

/** One sentence's words and tree, in Universal Dependencies. Every question has an answer where either is missing. */
export class Syntax {
  private readonly dependents: (number[] | undefined)[];
  /** Each is worked out when it is first asked for. */
  private readonly lowered: (string | undefined)[];
  private readonly classes: (PartOfSpeech | undefined)[];
  readonly hasTree: boolean;

  constructor(
    readonly text: string,
    readonly tokens: readonly Token[],
  ) {
    this.dependents = new Array(tokens.length);
    this.lowered = new Array(tokens.length);
    this.classes = new Array(tokens.length);
    let hasTree = false;
    for (let word = 0; word < tokens.length; word++) {
      const { head, relation } = tokens[word];
      hasTree ||= relation === "root";
      if (typeof head !== "number") continue;
      const siblings = this.dependents[head];
      if (siblings) siblings.push(word);
      else this.dependents[head] = [word];
    }
    this.hasTree = hasTree;
  }

  /** Reading past an array's ends is slow, and rules ask about -1 all the time. */
  private has(word: number): boolean {
    return word >= 0 && word < this.tokens.length;
  }

  /** In lower case; empty past the sentence's ends. */
  lower(word: number): string {
    if (!this.has(word)) return "";
    this.lowered[word] ??= this.tokens[word].text.toLowerCase();
    return this.lowered[word];
  }

  /** How many words from this one on are an entry of a list: one, two or three, or else none. */
  matchAt(word: number, list: ReadonlySet<string>): number {
    let phrase = this.lower(word);
    if (!firstWordsOf(list).has(phrase)) return 0;
    for (let length = 1; length <= LONGEST_ENTRY; length++) {
      if (list.has(phrase)) return length;
      phrase += ` ${this.lower(word + length)}`;
    }
    return 0;
  }

  classOf(word: number): PartOfSpeech {
    if (!this.has(word)) return "other";
    this.classes[word] ??= classOfToken(this.tokens[word]);
    return this.classes[word];
  }

  isVerb(word: number): boolean {
    const wordClass = this.classOf(word);
    return wordClass === "verb" || wordClass === "auxiliary";
  }

  /** The Penn Treebank's tag, wherever the document keeps it. */
  tag(word: number): string {
    return this.has(word) ? (this.tokens[word].xpos ?? this.tokens[word].pos ?? "") : "";
  }

  /** Empty where there is none. */
  relation(word: number): string {
    return this.has(word) ? (this.tokens[word].relation ?? "") : "";
  }

  /** -1 where there is none. */
  head(word: number): number {
    return this.has(word) ? (this.tokens[word].head ?? -1) : -1;
  }

  children(word: number): readonly number[] {
    return this.has(word) ? (this.dependents[word] ?? NONE) : NONE;
  }

  /** The first dependent with this relation or a subtype of it, or -1. */
  child(word: number, relation: string): number {
    const children = this.children(word);
    for (let at = 0; at < children.length; at++) {
      const own = this.relation(children[at]);
      if (own.charCodeAt(0) === relation.charCodeAt(0) && own.startsWith(relation)) return children[at];
    }
    return -1;
  }

  /** The word that a clause hangs from: the predicate, or for a copula what it links to its subject. */
  clauseHead(predicate: number): number {
    return this.relation(predicate) === "cop" && this.head(predicate) >= 0 ? this.head(predicate) : predicate;
  }

  /** The first word of a subtree. */
  leftEdge(word: number): number {
    let edge = word;
    while (this.children(edge).length > 0 && this.children(edge)[0] < edge) edge = this.children(edge)[0];
    return edge;
  }

  /** The last word of a subtree. */
  rightEdge(word: number): number {
    for (let edge = word; ; ) {
      const last = this.children(edge).at(-1) ?? edge;
      if (last <= edge) return edge;
      edge = last;
    }
  }

  /** A run without the commas, dashes and conjunctions at its ends, or a bracket or quote that has no partner in it. */
  trimmed(from: number, to: number): Span {
    let first = from;
    let last = to;
    while (first < last && this.isLoose(first, first, last)) first++;
    while (last > first && this.isLoose(last, first, last)) last--;
    return { first, last };
  }

  private isLoose(word: number, first: number, last: number): boolean {
    const relation = this.relation(word);
    if (relation.startsWith("cc") || (relation === "fixed" && this.relation(this.head(word)) === "cc")) return true;
    return this.classOf(word) === "punctuation" && !this.closes(word, first + 1, last - 1);
  }

  /** Whether a word is a bracket or a quote that an odd number of partners in a run are waiting for. */
  closes(word: number, first: number, last: number): boolean {
    const { text } = this.tokens[word];
    const partner = PARTNERS.get(text);
    let open = 0;
    for (let at = first; partner && at <= last; at++) {
      if (this.tokens[at].text === partner) open++;
      else if (this.tokens[at].text === text) open--;
    }
    return open % 2 === 1;
  }

  /** Whether a word is a hyphen with no space on either side. */
  isHyphen(word: number): boolean {
    const { text, start, end } = this.tokens[word];
    return text === "-" && this.tokens[word - 1]?.end === start && this.tokens[word + 1]?.start === end;
  }

  words(first: number, last: number): string {
    return this.text.slice(this.tokens[first].start, this.tokens[last].end);
  }

  /** The same, with lines joined and a word that a line's end broke made whole. */
  line({ first, last }: Span): string {
    const words = this.words(first, last);
    return words.includes("\n") ? onOneLine(plainForm(words)) : words;
  }

  excerpt({ first, last }: Span): Excerpt {
    return { text: this.words(first, last), start: this.tokens[first].start, end: this.tokens[last].end };
  }
}

const PARTNERS: ReadonlyMap<string, string> = new Map(
  ["( )", "[ ]", "“ ”", "‘ ’", '" "', "`` ''"].flatMap((pair): [string, string][] => {
    const [opening, closing] = pair.split(" ");
    return [
      [opening, closing],
      [closing, opening],
    ];
  }),
);
