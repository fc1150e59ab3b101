import { RolecastError } from "../document/error.js";
import { withoutSpaces } from "../document/spacing.js";
import { quoted } from "../formats/lines.js";
import { type Aligned, type Cursor, type Entries, type Located, placeOf, SystemSentences, walk } from "./align.js";

function opening({ sentence }: Located): string {
  return quoted(
    sentence.tokens
      .slice(0, 20)
      .map(({ text }) => text)
      .join(" "),
  );
}

/** The first word at which two sentences differ, or -1. */
function firstDifference({ sentence: a }: Located, { sentence: b }: Located): number {
  for (let word = 0; word < Math.max(a.tokens.length, b.tokens.length); word++) {
    const [own, other] = [a.tokens[word]?.text ?? "", b.tokens[word]?.text ?? ""];
    if (own !== other && withoutSpaces(own) !== withoutSpaces(other)) return word;
  }
  return -1;
}

class WordCursor implements Cursor<Located> {
  readonly sentences: SystemSentences;
  private ahead?: Located;

  constructor(entries: Entries) {
    this.sentences = new SystemSentences(entries);
  }

  async skip(gold: Located): Promise<void> {
    const next = await this.peek();
    if (next && firstDifference(gold, next) < 0) this.ahead = undefined;
  }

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
      throw new RolecastError("misaligned", message, { file: this.sentences.last?.entry.file });
    }
    const word = firstDifference(gold, passed);
    const [found, expected] = [passed, gold].map(({ sentence }) => sentence.tokens[word]?.text);
    const [has, wants] = [found, expected].map((text) => (text === undefined ? "the sentence's end" : quoted(text)));
    const isSplit = !found || !expected || found.startsWith(expected) || expected.startsWith(found);
    const remedy = isSplit ? "; if the system split the text itself, use --align characters" : "";
    const message = `the files do not line up: sentence ${number} has ${has} at word ${word + 1}, where gold (${placeOf(gold)}) has ${wants}`;
    throw new RolecastError("misaligned", message + remedy, passed.entry);
  }

  async requireEnd(): Promise<void> {
    for (let next = await this.peek(); next; next = await this.peek()) {
      this.ahead = undefined;
      if (!next.entry.annotated) continue;
      throw new RolecastError("misaligned", `gold ends before this sentence, ${opening(next)}`, next.entry);
    }
  }

  private async peek(): Promise<Located | undefined> {
    this.ahead ??= await this.sentences.next();
    return this.ahead;
  }
}

/** Lines up systems that have gold's own sentences and words. */
export async function* alignByWords(
  gold: Entries,
  systems: readonly Entries[],
  chains: boolean,
): AsyncGenerator<Aligned> {
  for await (const [truth, others] of walk(
    gold,
    systems.map((entries) => new WordCursor(entries)),
    chains,
  )) {
    const versions = [truth, ...others];
    const words = truth.sentence.tokens.map(({ text }) => text);
    yield {
      versions,
      words,
      frames: (read) => versions.map(({ sentence }) => read(sentence)),
      mentions: () => versions.map(({ mentions }) => mentions),
    };
  }
}
