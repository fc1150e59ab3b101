import type { Json, Sentence } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import type { Entry } from "../formats/entry.js";
import type { ScoredFrame } from "./metrics.js";

export type Entries = Iterable<Entry> | AsyncIterable<Entry>;

/** A sentence with the entry that holds it. */
export interface Located {
  readonly sentence: Sentence;
  readonly entry: Entry;
}

/** One sentence of gold, lined up with each system. */
export interface Aligned {
  /** Gold's sentence, then the first of each system's that overlaps it. */
  readonly versions: readonly Located[];
  /** What the indices in the frames stand for. */
  readonly words: readonly string[];
  /** Gold's frames, then each system's, given how to read a sentence's own. */
  frames(read: (sentence: Sentence) => ScoredFrame[]): ScoredFrame[][];
}

export function idOf({ entry }: Located): { id?: Json } {
  return entry.document.id === undefined ? {} : { id: entry.document.id };
}

export function placeOf({ entry: { file, line } }: Located): string {
  return file === undefined ? `line ${line}` : `${file}:${line}`;
}

async function* sentencesOf(entries: Entries): AsyncGenerator<Located> {
  for await (const entry of entries) {
    if (entry.error) throw new RolecastError(entry.error.code, entry.error.message);
    for (const sentence of entry.document.sentences) yield { sentence, entry };
  }
}

/** One system's sentences, and what has been seen of them. */
export class SystemSentences {
  private readonly sentences: AsyncGenerator<Located>;
  last?: Located;
  hasRoles = false;

  constructor(entries: Entries) {
    this.sentences = sentencesOf(entries);
  }

  async next(): Promise<Located | undefined> {
    const next: Located | undefined = (await this.sentences.next()).value;
    this.last = next ?? this.last;
    this.hasRoles ||= next?.entry.predicatesGiven ?? false;
    return next;
  }

  async close(): Promise<void> {
    await this.sentences.return(undefined);
  }
}

/** Walks through one system's output as gold's sentences go by, and refuses the first difference. */
export interface Cursor<Version> {
  readonly sentences: SystemSentences;
  /** Passes over a sentence that gold leaves unannotated, if the system has it too. */
  skip(gold: Located): Promise<void>;
  /** The system's version of gold's next sentence. Unannotated sentences that gold lacks are passed over. */
  take(gold: Located, number: number): Promise<Version>;
  requireEnd(): Promise<void>;
}

/** Each annotated sentence of gold, with each system's version of it. */
export async function* walk<Version>(
  gold: Entries,
  cursors: readonly Cursor<Version>[],
): AsyncGenerator<[Located, Version[]]> {
  let [number, annotated] = [0, 0];
  let file: string | undefined;
  try {
    for await (const truth of sentencesOf(gold)) {
      number++;
      file = truth.entry.file;
      const versions: Version[] = [];
      for (const cursor of cursors) {
        if (truth.entry.annotated) versions.push(await cursor.take(truth, number));
        else await cursor.skip(truth);
      }
      if (!truth.entry.annotated) continue;
      annotated++;
      yield [truth, versions];
    }
    if (annotated === 0)
      throw new RolecastError("invalid-input", "gold has no sentence annotated with roles", { file });
    for (const cursor of cursors) {
      await cursor.requireEnd();
      if (cursor.sentences.hasRoles) continue;
      const message = "the system has no predicates or roles to score; label it first";
      throw new RolecastError("invalid-input", message, { file: cursor.sentences.last?.entry.file });
    }
  } finally {
    for (const cursor of cursors) await cursor.sentences.close();
  }
}
