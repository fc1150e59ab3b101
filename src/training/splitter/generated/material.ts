import type { Token } from "../../../document/document.js";
import type { Random } from "../../../document/random.js";
import type { RunningText } from "../running-text.js";

/** A token of a generated text, with the white space before it. */
export interface Written {
  readonly text: string;
  readonly gap: string;
  /** Set on what the generator added. Only the decisions beside these are learnt from. */
  readonly added?: boolean;
}

export type Phrase = readonly Written[];

/** Added tokens, written with `|` between two that touch and a space between others. */
export function added(tokens: string, gap: string = " "): Written[] {
  const gaps = [gap, ...(tokens.match(/[ |]/g) ?? [])];
  return tokens.split(/[ |]/).map((text, at) => ({ text, gap: gaps[at] === "|" ? "" : gaps[at], added: true }));
}

export function withGap([first, ...rest]: Phrase, gap: string): Written[] {
  return [{ ...first, gap }, ...rest];
}

/** Makes the gap before a phrase one to learn from. */
export function noted([first, ...rest]: Phrase): Written[] {
  return [{ ...first, added: true }, ...rest];
}

export function capital(word: string): string {
  return word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function recased(phrase: Phrase, recase: (word: string) => string): Written[] {
  return phrase.map((token, at) => (at === 0 ? { ...token, text: recase(token.text) } : token));
}

/** Puts marks round a phrase. */
export function enclosed(opening: string, phrase: Phrase, closing: string): Written[] {
  return [...added(opening), ...withGap(phrase, ""), ...added(closing, "")];
}

function phraseOf(tokens: readonly Token[]): Phrase {
  return tokens.map(({ text, start }, at) => ({ text, gap: start === tokens[at - 1]?.end ? "" : " " }));
}

const LONGEST_SENTENCE = 30;
const LONGEST_PARTICIPANT = 4;
const LONGEST_ADJUNCT = 7;
const LETTERS = /^\p{L}+$/u;

/** The tokens from the first to the last that hang from a word. */
function subtree(tokens: readonly Token[], top: number): Token[] {
  const isBelow = (index: number | null | undefined): boolean => {
    for (let steps = 0; typeof index === "number" && steps < tokens.length; steps++) {
      if (index === top) return true;
      index = tokens[index]?.head;
    }
    return false;
  };
  const below = [...tokens.keys()].filter(isBelow);
  return tokens.slice(below[0], below[below.length - 1] + 1);
}

/** What generated texts are made of: a corpus's own sentences, words and phrases. A list may be empty. */
export class Material {
  /** Short sentences that start with no small letter and end in a stop. */
  readonly sentences: Phrase[] = [];
  /** Each word once, so that rare ones are drawn as often as common ones. */
  readonly words: string[];
  readonly names: string[] = [];
  readonly initialisms: string[] = [];
  readonly subjects: Phrase[] = [];
  readonly objects: Phrase[] = [];
  readonly adjuncts: Phrase[] = [];
  /** Each verb that has a subject and no auxiliary, once for each time that it does. */
  readonly finiteVerbs: string[] = [];

  constructor(
    texts: readonly RunningText[],
    private readonly random: Random,
  ) {
    const all = texts.flatMap(({ sentences }) => sentences);
    this.words = [...new Set(all.flatMap((tokens) => tokens.map(({ text }) => text)))].filter((word) =>
      LETTERS.test(word),
    );
    for (const tokens of all.filter(({ length }) => length > 1 && length <= LONGEST_SENTENCE)) {
      const isWhole = /^[^\P{L}\p{Ll}]/u.test(tokens[0].text) && /^\p{STerm}$/u.test(tokens[tokens.length - 1].text);
      if (!isWhole) continue;
      this.sentences.push(phraseOf(tokens));
      this.gatherPhrases(tokens);
    }
  }

  private gatherPhrases(tokens: readonly Token[]): void {
    tokens.forEach(({ text, pos, head, relation }, index) => {
      if (index > 0 && /^\p{Lu}\p{Ll}+$/u.test(text) && (pos ?? "PROPN") === "PROPN") this.names.push(text);
      if (/^(?:\p{L}\.){2,}$/u.test(text)) this.initialisms.push(text);
      if (typeof head !== "number" || tokens[head]?.pos !== "VERB") return;
      const phrase = subtree(tokens, index);
      if (!phrase.every((token) => LETTERS.test(token.text))) return;
      if (relation === "nsubj" && phrase.length <= LONGEST_PARTICIPANT) {
        if (tokens[head].head === null) this.subjects.push(phraseOf(phrase));
        const hasAuxiliary = tokens.some((token) => token.head === head && token.pos === "AUX");
        if (!hasAuxiliary) this.finiteVerbs.push(tokens[head].text.toLowerCase());
      }
      if (relation === "obj" && phrase.length <= LONGEST_PARTICIPANT) this.objects.push(phraseOf(phrase));
      if (/^(?:obl|advmod)/.test(relation ?? "") && index > head && phrase.length <= LONGEST_ADJUNCT) {
        this.adjuncts.push(phraseOf(phrase));
      }
    });
  }

  chance(probability: number): boolean {
    return this.random.uniform() < probability;
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  /** One of some alternatives, written with spaces between them. */
  oneOf(alternatives: string): string {
    return this.pick(alternatives.split(" "));
  }

  number(): string {
    return String(this.between(1, this.pick([9, 9, 40, 40, 400])));
  }

  year(): string {
    return String(this.between(1700, 2040));
  }

  name(): string {
    return capital(this.pick(this.names.length > 0 && this.chance(0.7) ? this.names : this.words));
  }

  sentence(): Phrase {
    return this.pick(this.sentences);
  }

  /** A sentence with other tokens between two of its words. */
  interrupted(insertion: Phrase): Phrase {
    const sentence = this.sentence();
    const places = [...sentence.keys()].filter(
      (at) => at > 0 && sentence[at].gap && /^\p{Ll}/u.test(sentence[at].text),
    );
    const place = places.length > 0 ? this.pick(places) : sentence.length - 1;
    return [...sentence.slice(0, place), ...insertion, ...sentence.slice(place)];
  }
}
