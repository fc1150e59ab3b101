/** An entity while its document is read: what is known of it so far, and which mentions it cannot take. */
import type { EntityType } from "../../document/document.js";
import { ENTITY_TYPES } from "../../document/schema.js";
import { type Form, isPronoun } from "./forms.js";
import { hashWord } from "./mentions.js";
import type { Name, Reading } from "./reading.js";
import { AGREEMENTS } from "./vector.js";

/** The pronouns that never stand for the same entity as each. */
const CLASHES: Readonly<Partial<Record<Form, readonly Form[]>>> = {
  i: ["we", "it", "they"],
  we: ["i", "he", "she"],
  he: ["she", "it", "they", "we"],
  she: ["he", "it", "they", "we"],
  it: ["he", "she", "they", "i"],
  they: ["he", "she", "it", "i"],
};
const MOST_NAMES = 16;
/** How far each kind of mention is trusted on the type. */
const VOTES = { name: 1, noun: 0.7, pronoun: 0.3 };

interface Use {
  readonly name: Name;
  count: number;
  /** Its first mention. A speaker's label has none. */
  reading?: Reading;
}

const abbreviates = (short: Name, long: Name): boolean => short.words.length === 1 && short.words[0] === long.initials;
const holds = (long: Name, short: Name): boolean => short.words.every((word) => long.words.includes(word));

/** "Ann Lind" and "Bo Lind". */
function areKin(one: Name, other: Name): boolean {
  return (
    one.words.at(-1) === other.words.at(-1) && one.text[0] !== other.text[0] && !holds(one, other) && !holds(other, one)
  );
}

export class Referent {
  id?: number;
  size = 0;
  private into?: Referent;
  private readonly uses: Use[] = [];
  private readonly pronouns: Form[] = [];
  private readonly types: number[] = ENTITY_TYPES.map(() => 0);
  /** Summed over its names and descriptions. */
  private readonly agreement: number[] = AGREEMENTS.map(() => 0);
  /** Its first description or, without one, its first mention. */
  private first?: Reading;

  /** Someone known from a turn's label or as the document's speaker. */
  static speaker(text: string): Referent {
    const referent = new Referent();
    const words = text.toLowerCase().split(/\s+/).map(hashWord);
    referent.uses.push({ name: { text, words }, count: Number.MAX_SAFE_INTEGER / 4 });
    referent.types[ENTITY_TYPES.indexOf("person")] = 2;
    return referent;
  }

  /** Itself, or the one that it turned out to be. */
  get whole(): Referent {
    return this.into?.whole ?? this;
  }

  get type(): EntityType {
    return ENTITY_TYPES[this.types.indexOf(Math.max(...this.types))];
  }

  get isNamed(): boolean {
    return this.uses.length > 0;
  }

  /** Whether anything but pronouns stands for it. */
  get isKnown(): boolean {
    return this.isNamed || (this.first !== undefined && this.first.kind !== "pronoun");
  }

  /** Its name, and the mention that gave it. */
  get main(): { name: string; reading?: Reading } {
    const best = this.bestUse();
    if (best) return { name: best.name.text, reading: best.reading };
    const { mention } = this.first as Reading;
    return { name: mention.syntax.line(mention), reading: this.first };
  }

  add(reading: Reading): void {
    const { kind, name, mention } = reading;
    this.size++;
    for (const [type, chance] of reading.types.entries()) this.types[type] += VOTES[kind] * chance;
    if (!this.first || (this.first.kind === "pronoun" && kind !== "pronoun")) this.first = reading;
    if (!isPronoun(mention.form)) for (const [at, chance] of reading.agreement.entries()) this.agreement[at] += chance;
    else if (!this.pronouns.includes(mention.form)) this.pronouns.push(mention.form);
    if (!name) return;
    const use = this.uses.find((known) => known.name.text === name.text);
    if (use) [use.count, use.reading] = [use.count + 1, use.reading ?? reading];
    else if (this.uses.length < MOST_NAMES) this.uses.push({ name, count: 1, reading });
  }

  /** Hands its `readings` over to another. */
  become(other: Referent, readings: readonly Reading[]): void {
    if (other === this) return;
    this.into = other;
    for (const reading of readings) other.add(reading);
  }

  /** The chance that a pronoun of this form could stand for it. */
  agrees(form: Form): number {
    const [at, sum] = [(AGREEMENTS as readonly Form[]).indexOf(form), this.agreement.reduce((a, b) => a + b)];
    return at < 0 || sum === 0 ? 1 : this.agreement[at] / sum;
  }

  hasPronoun(form: Form): boolean {
    return this.pronouns.includes(form);
  }

  takesPronoun(form: Form): boolean {
    // A firm is "it" in one sentence and "they" in the next.
    const isEither = (other: Form): boolean => `${form}${other}`.length === 6 && this.type === "organization";
    return !CLASHES[form]?.some((other) => this.pronouns.includes(other) && !isEither(other));
  }

  /** A further name has a word of one that it has, or its initials. */
  takesName(name: Name): boolean {
    if (!this.isNamed) return true;
    const isAlike = ({ name: known }: Use): boolean =>
      abbreviates(name, known) || abbreviates(known, name) || name.words.some((word) => known.words.includes(word));
    return this.uses.some(isAlike) && !(this.type === "person" && this.uses.some((use) => areKin(name, use.name)));
  }

  /** Whether one of its names is this one, in full or in part. */
  isCalled(name: Name): boolean {
    return this.uses.some((use) => holds(use.name, name) || holds(name, use.name)) && this.takesName(name);
  }

  /** The most frequent name. A short form counts for its long one, if that came first or is a person's. */
  private bestUse(): Use | undefined {
    if (this.uses.length < 2) return this.uses[0];
    const isPerson = this.type === "person";
    const support = this.uses.map(({ name }, at) =>
      this.uses.reduce((sum, other, later) => {
        const counts = abbreviates(other.name, name) || ((isPerson || later >= at) && holds(name, other.name));
        return sum + (counts ? other.count : 0);
      }, 0),
    );
    return this.uses[support.indexOf(Math.max(...support))];
  }
}
