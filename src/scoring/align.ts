import type { Json, Sentence } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import type { Entry } from "../formats/entry.js";
import { quoted } from "../formats/lines.js";

export type Entries = Iterable<Entry> | AsyncIterable<Entry>;

/** A sentence with the entry that holds it. */
export interface Located {
  readonly sentence: Sentence;
  readonly entry: Entry;
}

export function idOf({ entry }: Located): { id?: Json } {
  return entry.document.id === undefined ? {} : { id: entry.document.id };
}

function placeOf({ entry: { file, line } }: Located): string {
  return file === undefined ? `line ${line}` : `${file}:${line}`;
}

function opening({ sentence }: Located): string {
  return quoted(
    sentence.tokens
      .slice(0, 20)
      .map(({ text }) => text)
      .join(" "),
  );
}

async function* sentencesOf(entries: Entries): AsyncGenerator<Located> {
  for await (const entry of entries) {
    if (entry.error) throw new RolecastError(entry.error.code, entry.error.message);
    for (const sentence of entry.document.sentences) yield { sentence, entry };
  }
}

/** The first word at which two sentences differ, or -1. */
function firstDifference({ sentence: a }: Located, { sentence: b }: Located): number {
  for (let word = 0; word < Math.max(a.tokens.length, b.tokens.length); word++) {
    if (a.tokens[word]?.text !== b.tokens[word]?.text) return word;
  }
  return -1;
}

/** Walks through one system's sentences as gold's go by. */
class Cursor {
  private readonly sentences: AsyncGenerator<Located>;
  private ahead?: Located;
  private last?: Located;
  private hasRoles = false;

  constructor(entries: Entries) {
    this.sentences = sentencesOf(entries);
  }

  /** Passes over a sentence that gold leaves unannotated, if the system has it too. */
  async skip(gold: Located): Promise<void> {
    const next = await this.peek();
    if (next && firstDifference(gold, next) < 0) this.ahead = undefined;
  }

  /** The system's version of gold's next sentence. Unannotated sentences that gold lacks are passed over. */
  async take(gold: Located, number: number): Promise<Located> {
    let passed: Located | undefined;
    for (let next = await this.peek(); next; next = await this.peek()) {
      this.ahead = undefined;
      if (firstDifference(gold, next) < 0) return next;
      passed ??= next;
      if (next.entry.annotated) break;
    }
    if (!passed) {
      const message = `the system ends before sentence ${number}, ${opening(gold)} at ${placeOf(gold)}`;
      throw new RolecastError("misaligned", message, { file: this.last?.entry.file });
    }
    const word = firstDifference(gold, passed);
    const [found, expected] = [passed, gold].map(({ sentence }) => sentence.tokens[word]?.text);
    const [has, wants] = [found, expected].map((text) => (text === undefined ? "the sentence's end" : quoted(text)));
    const message = `the files do not line up: sentence ${number} has ${has} at word ${word + 1}, where gold (${placeOf(gold)}) has ${wants}`;
    throw new RolecastError("misaligned", message, passed.entry);
  }

  async requireEnd(): Promise<void> {
    for (let next = await this.peek(); next; next = await this.peek()) {
      this.ahead = undefined;
      if (!next.entry.annotated) continue;
      throw new RolecastError("misaligned", `gold ends before this sentence, ${opening(next)}`, next.entry);
    }
    if (this.hasRoles) return;
    const message = "the system has no predicates or roles to score; label it first";
    throw new RolecastError("invalid-input", message, { file: this.last?.entry.file });
  }

  async close(): Promise<void> {
    await this.sentences.return(undefined);
  }

  private async peek(): Promise<Located | undefined> {
    this.ahead ??= (await this.sentences.next()).value;
    this.last = this.ahead ?? this.last;
    this.hasRoles ||= this.ahead?.entry.predicatesGiven ?? false;
    return this.ahead;
  }
}

/** Each annotated sentence of gold, followed by each system's version of it. Refuses the first that differs in its words. */
export async function* align(gold: Entries, systems: readonly Entries[]): AsyncGenerator<Located[]> {
  const cursors = systems.map((entries) => new Cursor(entries));
  let [number, annotated] = [0, 0];
  let file: string | undefined;
  try {
    for await (const truth of sentencesOf(gold)) {
      number++;
      file = truth.entry.file;
      const versions = [truth];
      for (const cursor of cursors) {
        if (truth.entry.annotated) versions.push(await cursor.take(truth, number));
        else await cursor.skip(truth);
      }
      if (!truth.entry.annotated) continue;
      annotated++;
      yield versions;
    }
    if (annotated === 0)
      throw new RolecastError("invalid-input", "gold has no sentence annotated with roles", { file });
    for (const cursor of cursors) await cursor.requireEnd();
  } finally {
    for (const cursor of cursors) await cursor.close();
  }
}
