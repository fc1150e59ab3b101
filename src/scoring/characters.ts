import type { Sentence } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { quoted } from "../formats/lines.js";
import {
  type Aligned,
  type Cursor,
  type Entries,
  type Located,
  type Mention,
  placeOf,
  SystemSentences,
  walk,
} from "./align.js";
import type { ScoredFrame } from "./metrics.js";

/** A sentence's characters less white space, and where among them each word starts and ends. */
interface Spelt extends Located {
  readonly characters: string;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** Whether the characters start with those between the last sentence and this one. */
  readonly hasLead?: boolean;
}

/** A system's sentence that overlaps one of gold's, and how far after that one it starts. */
interface Overlap {
  readonly spelt: Spelt;
  readonly shift: number;
}

function spell(located: Located): Spelt {
  const [starts, ends]: number[][] = [[], []];
  let characters = "";
  let reached = 0;
  for (const { start, end } of located.sentence.tokens) {
    starts.push(characters.length);
    characters += located.entry.document.text.slice(Math.max(start, reached), end).replace(/\s/g, "");
    ends.push(characters.length);
    reached = end;
  }
  return { ...located, characters, starts, ends };
}

/** With what stands before the sentence and is in none, such as a turn's label. */
function withLead(spelt: Spelt): Spelt {
  const { text, sentences } = spelt.entry.document;
  const from = sentences[sentences.indexOf(spelt.sentence) - 1]?.tokens.at(-1)?.end ?? 0;
  const lead = text.slice(from, spelt.sentence.tokens[0]?.start ?? from).replace(/\s/g, "");
  const [starts, ends] = [spelt.starts, spelt.ends].map((offsets) => offsets.map((offset) => offset + lead.length));
  return { ...spelt, characters: lead + spelt.characters, starts, ends, hasLead: true };
}

/** Walks through one system's characters as gold's go by. */
class CharacterCursor implements Cursor<Overlap[]> {
  readonly sentences: SystemSentences;
  /** The sentences that are read and not yet used up, and how many characters of the first are. */
  private readonly ahead: Spelt[] = [];
  private used = 0;

  constructor(entries: Entries) {
    this.sentences = new SystemSentences(entries);
  }

  async skip(gold: Located): Promise<void> {
    const { characters } = spell(gold);
    if ((await this.peek(characters.length)) === characters) this.advance(characters.length);
  }

  async take(located: Located): Promise<Overlap[]> {
    const gold = spell(located);
    const { characters } = gold;
    for (
      let found = await this.peek(characters.length);
      found !== characters;
      found = await this.peek(characters.length)
    ) {
      if (this.tryLead()) continue;
      const [next] = this.ahead;
      if (!next || next.entry.annotated || this.used > 0) throw this.difference(gold, found);
      this.ahead.shift();
    }
    return this.advance(characters.length);
  }

  async requireEnd(): Promise<void> {
    for (let rest = await this.peek(1); rest; rest = await this.peek(1)) {
      const { entry, characters } = this.ahead.shift() as Spelt;
      const message = `gold ends before ${quoted(characters.slice(this.used))}`;
      if (entry.annotated && characters) throw new RolecastError("misaligned", message, entry);
      this.used = 0;
    }
  }

  /** Gold may have as words what the system left out of its sentences. Gives the next unread one its lead, if any lacks it. */
  private tryLead(): boolean {
    const at = this.ahead.findIndex(({ hasLead }, index) => !hasLead && (index > 0 || this.used === 0));
    if (at >= 0) this.ahead[at] = withLead(this.ahead[at]);
    return at >= 0;
  }

  /** The next characters, or as many as are left. */
  private async peek(length: number): Promise<string> {
    let characters = this.ahead.map((spelt) => spelt.characters).join("");
    while (characters.length < this.used + length) {
      const next = await this.sentences.next();
      if (!next) break;
      const spelt = spell(next);
      this.ahead.push(spelt);
      characters += spelt.characters;
    }
    return characters.slice(this.used, this.used + length);
  }

  private advance(length: number): Overlap[] {
    const overlaps: Overlap[] = [];
    let shift = -this.used;
    for (const spelt of [...this.ahead]) {
      if (shift >= length) break;
      overlaps.push({ spelt, shift });
      const end = shift + spelt.characters.length;
      if (end <= length) this.ahead.shift();
      this.used = end <= length ? 0 : length - shift;
      shift = end;
    }
    return overlaps;
  }

  private difference(gold: Spelt, found: string): RolecastError {
    let at = 0;
    while (found[at] === gold.characters[at]) at++;
    const has = at < found.length ? `has ${quoted(found.slice(at))}` : "ends";
    const where = `gold (${placeOf(gold)}) has ${quoted(gold.characters.slice(at))}`;
    const message = `the texts differ in more than white space: the system ${has} where ${where}`;
    return new RolecastError("misaligned", message, (this.ahead[0] ?? this.sentences.last)?.entry);
  }
}

/** Puts systems' frames onto gold's words. What starts or ends elsewhere than one of those becomes a further word. */
class Projection {
  readonly words: string[];
  private readonly further = new Map<string, number>();

  constructor(private readonly gold: Spelt) {
    this.words = gold.sentence.tokens.map(({ text }) => text);
  }

  /** The frames whose predicate starts inside gold's sentence. */
  frames(overlap: Overlap, read: (sentence: Sentence) => ScoredFrame[]): ScoredFrame[] {
    return read(overlap.spelt.sentence).flatMap(({ predicate, roleset, arguments: found }) => {
      const start = overlap.shift + overlap.spelt.starts[predicate];
      if (start < 0 || start >= this.gold.characters.length) return [];
      const [first, last] = this.place(overlap, predicate, predicate);
      return {
        predicate: first === last ? first : this.furtherWord(overlap, predicate, predicate),
        roleset,
        arguments: found.map(({ role, ...own }) => {
          const [first, last] = this.place(overlap, own.first, own.last);
          return { role, first, last };
        }),
      };
    });
  }

  private place(overlap: Overlap, from: number, to: number): [first: number, last: number] {
    const { spelt, shift } = overlap;
    const [start, end] = [shift + spelt.starts[from], shift + spelt.ends[to]];
    const first = this.gold.starts.findIndex(
      (own, word) => own === start && (start === end) === (own === this.gold.ends[word]),
    );
    const last = first < 0 ? -1 : this.gold.ends.indexOf(end, first);
    if (last >= 0) return [first, last];
    const word = this.furtherWord(overlap, from, to);
    return [word, word];
  }

  private furtherWord({ spelt, shift }: Overlap, from: number, to: number): number {
    const key = `${shift + spelt.starts[from]} ${shift + spelt.ends[to]}`;
    if (!this.further.has(key)) {
      const { tokens } = spelt.sentence;
      this.further.set(key, this.words.length);
      this.words.push(`[${spelt.entry.document.text.slice(tokens[from].start, tokens[to].end)}]`);
    }
    return this.further.get(key) as number;
  }
}

function inCharacters({ spelt: { mentions = [], starts, ends }, shift }: Overlap): Mention[] {
  return mentions.map(({ entity, start, end, head }) => ({
    entity,
    start: shift + starts[start],
    end: shift + ends[end - 1],
    head: shift + starts[head],
  }));
}

/** Lines systems up with gold by their characters, so that they may split words and sentences in their own way. */
export async function* alignByCharacters(
  gold: Entries,
  systems: readonly Entries[],
  chains: boolean,
): AsyncGenerator<Aligned> {
  const cursors = systems.map((entries) => new CharacterCursor(entries));
  for await (const [located, overlaps] of walk(gold, cursors, chains)) {
    const spelt = spell(located);
    const projection = new Projection(spelt);
    const isInside = ({ head }: Mention): boolean => head >= 0 && head < spelt.characters.length;
    yield {
      versions: [located, ...overlaps.map((own) => own[0]?.spelt ?? located)],
      words: projection.words,
      frames: (read) => [
        read(located.sentence),
        ...overlaps.map((own) => own.flatMap((overlap) => projection.frames(overlap, read))),
      ],
      mentions: () => [
        located.mentions && inCharacters({ spelt, shift: 0 }),
        ...overlaps.map((own) =>
          own.some(({ spelt }) => spelt.mentions) ? own.flatMap(inCharacters).filter(isInside) : undefined,
        ),
      ],
    };
  }
}
