import type { Document } from "../../../document/document.js";

/** A file's text, with what the file says of it and what could not be read. */
export type Content = Pick<Document, "text" | "date" | "speaker" | "warnings">;

/** A stretch of a text, in UTF-16 units. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** What a reader sees of a marked-up text, with a blank line between blocks. */
export interface Prose extends Content {
  /**
   * Where a stretch of the prose stands in the source, from its first character to its last, with any markup between.
   * An e-mail is decoded, so there it is the whole source.
   * @param stretch A token, an argument, a sentence, or any other offsets into `text`.
   * @example
   * const { start, end } = prose.toSource(frame.arguments[0]);
   */
  toSource(stretch: Stretch): Stretch;
}

/** Characters of the prose, from `at`, that come from one stretch of the source. */
interface Run extends Stretch {
  readonly at: number;
  readonly length: number;
}

/** Words with single spaces between them are one run, which saves memory. */
const SPACE_OR_WORDS = /([ \t\r\n\f]+)|[^ \t\r\n\f]+(?: [^ \t\r\n\f]+){0,100}/g;

/** What can stand between two words, from the weakest. */
const GAPS = ["", " ", "\n", "\n\n"] as const;
type Gap = (typeof GAPS)[number];

/** Whether a run is the source's own characters, and not an entity or an escape. */
const isLiteral = ({ start, end, length }: Run): boolean => end - start === length;

function lastRunFrom(runs: readonly Run[], offset: number): number {
  let [low, high] = [0, runs.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (runs[middle].at <= offset) low = middle;
    else high = middle;
  }
  return low;
}

function sourceStart(runs: readonly Run[], offset: number): number {
  const run = runs[lastRunFrom(runs, offset)];
  if (offset >= run.at + run.length) return run.end;
  return isLiteral(run) ? run.start + offset - run.at : run.start;
}

function sourceEnd(runs: readonly Run[], offset: number): number {
  const run = runs[lastRunFrom(runs, offset - 1)];
  return isLiteral(run) ? Math.min(run.end, run.start + offset - run.at) : run.end;
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** Collects prose, with one gap in the place of each run of white space, and remembers where it came from. */
export class ProseBuilder {
  private text = "";
  private gap: Gap = "";
  private readonly runs: Run[] = [];

  /** Adds text that is the source's from `start` on or, where the lengths differ, stands for all of it up to `end`. */
  add(text: string, start: number, end: number = start + text.length): void {
    const literal = end - start === text.length;
    for (const { 0: word, 1: space, index } of text.matchAll(SPACE_OR_WORDS)) {
      if (space) this.separate(" ");
      else if (literal) this.addWord(word, start + index, start + index + word.length);
      else this.addWord(word, start, end);
    }
  }

  /** The same for text whose line breaks show. */
  addLines(text: string, start: number, end: number): void {
    const literal = end - start === text.length;
    for (const { 0: line, index } of text.matchAll(/[^\n]+|\n/g)) {
      if (line === "\n") this.breakLine();
      else if (literal) this.add(line, start + index);
      else this.add(line, start, end);
    }
  }

  /** Adds a paragraph that is not in the source. */
  addParagraph(text: string): void {
    const end = this.runs.at(-1)?.end ?? 0;
    this.separate("\n\n");
    this.add(text, end, end);
    this.separate("\n\n");
  }

  /** Sets what comes before the next word, unless a stronger gap is there. */
  separate(gap: Gap): void {
    if (GAPS.indexOf(gap) > GAPS.indexOf(this.gap)) this.gap = gap;
  }

  /** Two line breaks in a row end a block, as they do to the eye. */
  breakLine(): void {
    this.separate(this.gap === "\n" ? "\n\n" : "\n");
  }

  finish(): Prose {
    const { text, runs } = this;
    return {
      text,
      toSource({ start, end }) {
        if (runs.length === 0) return { start: 0, end: 0 };
        const first = sourceStart(runs, start);
        return { start: first, end: Math.max(first, sourceEnd(runs, end)) };
      },
    };
  }

  private addWord(word: string, start: number, end: number): void {
    if (this.runs.length > 0) this.text += this.gap;
    this.gap = "";
    this.runs.push({ at: this.text.length, length: word.length, start, end });
    this.text += word;
  }
}
