import type { EntityMention, Json, Sentence } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { tokenRange } from "../document/heads.js";
import { type Entry, isTableFormat } from "../formats/entry.js";
import type { ScoredFrame } from "./metrics.js";

export type Entries = Iterable<Entry> | AsyncIterable<Entry>;

/** A sentence with the entry that holds it. */
export interface Located {
  readonly sentence: Sentence;
  readonly entry: Entry;
  /** The number of the document through which its entities' ids hold. */
  readonly document: number;
  /** On its own words; `undefined` when the entry does not say. */
  readonly mentions?: readonly Mention[];
}

/** A stretch of a sentence that stands for an entity, in words or in characters. */
export interface Mention {
  /** Unique in its file. */
  readonly entity: string;
  readonly start: number;
  readonly end: number;
  readonly head: number;
}

/** One sentence of gold, lined up with each system. */
export interface Aligned {
  /** Gold's sentence, then the first of each system's that overlaps it. */
  readonly versions: readonly Located[];
  /** What the indices in the frames stand for. */
  readonly words: readonly string[];
  /** Gold's frames, then each system's, given how to read a sentence's own. */
  frames(read: (sentence: Sentence) => ScoredFrame[]): ScoredFrame[][];
  /** Gold's mentions, then each system's, in one unit. */
  mentions(): (readonly Mention[] | undefined)[];
}

export function idOf({ entry }: Located): { id?: Json } {
  return entry.document.id === undefined ? {} : { id: entry.document.id };
}

export function placeOf({ entry: { file, line } }: Located): string {
  return file === undefined ? `line ${line}` : `${file}:${line}`;
}

function mentionsBySentence({ document: { sentences, entities } }: Entry, document: number): Mention[][] | undefined {
  if (!entities) return undefined;
  const found = sentences.map((): Mention[] => []);
  const place = (id: number, mention: EntityMention): void => {
    const { sentence, head } = mention;
    if (!sentences[sentence]?.tokens[head]) return;
    const [start, last] = tokenRange(sentences[sentence], mention) ?? [head, head];
    found[sentence].push({ entity: `${document} ${id}`, start, end: last + 1, head });
  };
  for (const { id, mentions } of entities) for (const mention of mentions) place(id, mention);
  return found;
}

async function* sentencesOf(entries: Entries): AsyncGenerator<Located> {
  let document = 0;
  for await (const entry of entries) {
    if (entry.error) throw new RolecastError(entry.error.code, entry.error.message);
    if (isTableFormat(entry.format) ? entry.startsDocument : !entry.document.piece?.number) document++;
    const mentions = mentionsBySentence(entry, document);
    for (const [index, sentence] of entry.document.sentences.entries()) {
      yield { sentence, entry, document, mentions: mentions?.[index] };
    }
  }
}

/** One system's sentences, and what has been seen of them. */
export class SystemSentences {
  private readonly sentences: AsyncGenerator<Located>;
  last?: Located;
  hasRoles = false;
  hasChains = false;

  constructor(entries: Entries) {
    this.sentences = sentencesOf(entries);
  }

  async next(): Promise<Located | undefined> {
    const next: Located | undefined = (await this.sentences.next()).value;
    this.last = next ?? this.last;
    this.hasRoles ||= next?.entry.predicatesGiven ?? false;
    this.hasChains ||= next?.mentions !== undefined;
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

/** Whether a sentence is of a corpus of chains alone. In CoNLL-2012, nothing marks its first ones but their format. */
const hasChainsAlone = ({ entry, mentions }: Located): boolean =>
  !entry.predicatesGiven && (mentions !== undefined || entry.format === "conll12");

/** Each sentence of gold that is annotated with roles or, under `chains`, with chains, and each system's version of it. */
export async function* walk<Version>(
  gold: Entries,
  cursors: readonly Cursor<Version>[],
  chains: boolean,
): AsyncGenerator<[Located, Version[]]> {
  let number = 0;
  let [hasRoles, hasChains] = [false, false];
  let file: string | undefined;
  try {
    for await (const truth of sentencesOf(gold)) {
      number++;
      file = truth.entry.file;
      const isScored = truth.entry.annotated || (chains && hasChainsAlone(truth));
      const versions: Version[] = [];
      for (const cursor of cursors) {
        if (isScored) versions.push(await cursor.take(truth, number));
        else await cursor.skip(truth);
      }
      if (!isScored) continue;
      hasRoles ||= truth.entry.annotated;
      hasChains ||= chains && truth.mentions !== undefined;
      yield [truth, versions];
    }
    if (!hasRoles && !hasChains) {
      const message = `gold has no sentence annotated with roles${chains ? " or entities" : ""}`;
      throw new RolecastError("invalid-input", message, { file });
    }
    for (const cursor of cursors) {
      await cursor.requireEnd();
      const { sentences } = cursor;
      if ((hasRoles && sentences.hasRoles) || (hasChains && sentences.hasChains)) continue;
      const message = `the system has no ${hasRoles ? "predicates or roles" : "entities"} to score; label it first`;
      throw new RolecastError("invalid-input", message, { file: sentences.last?.entry.file });
    }
  } finally {
    for (const cursor of cursors) await cursor.sentences.close();
  }
}
