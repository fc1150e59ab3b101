/** An entity while its document is read: what is known of it so far, and which mentions it cannot take. */
import type { EntityType } from "../../document/document.js";
import { ENTITY_TYPES } from "../../document/schema.js";
import { type Form, isPronoun } from "./forms.js";
import { hashWord } from "./mentions.js";
import { abbreviates, areAlike, areNamesakes, descriptionOf, holds, type Name } from "./names.js";
import { PERSON, type Reading } from "./reading.js";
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
const isNeuter = (form: Form): boolean => form === "it" || form === "they";
const LEAST_AGREEMENT = 0.01;
const SURE = 0.9;
const MOST_NAMES = 16;
/** How far each kind of mention is trusted on the type. */
const VOTES = { name: 1, noun: 0.7, pronoun: 0.3 };
/** Added to each chance, so that no one mention rules a type out. */
const DOUBT = 0.02;

interface Use {
  readonly name: Name;
  count: number;
  /** Its first mention. A speaker's label has none. */
  reading?: Reading;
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
    referent.types[PERSON] = 10;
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

  /** The mention that gives its name. A speaker may have none. */
  get main(): Reading | undefined {
    return this.isNamed ? this.bestUse()?.reading : this.first;
  }

  get name(): string {
    return this.bestUse()?.name.text ?? descriptionOf((this.first as Reading).mention);
  }

  add(reading: Reading): void {
    const { kind, name, mention } = reading;
    this.size++;
    for (const [type, chance] of reading.types.entries()) this.types[type] += VOTES[kind] * Math.log(chance + DOUBT);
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
    if (this.agrees(form) < LEAST_AGREEMENT && !this.hasPronoun(form)) return false;
    // A firm is "it" in one sentence and "they" in the next.
    const isEither = (other: Form): boolean => isNeuter(form) && isNeuter(other) && this.type === "organization";
    return !CLASHES[form]?.some((other) => this.pronouns.includes(other) && !isEither(other));
  }

  /** "Mr Lind" is not "Mrs Lind". */
  takesSex({ agreement: [he, she] }: Reading): boolean {
    const isSurely = (form: Form): boolean =>
      this.hasPronoun(form) || (this.first?.kind !== "pronoun" && this.size > 0 && this.agrees(form) > SURE);
    return !(he > SURE && isSurely("she")) && !(she > SURE && isSurely("he"));
  }

  /** A further name has a word of one that it has, or its initials. */
  takesName(name: Name): boolean {
    if (!this.isNamed) return true;
    if (this.uses.some((use) => areNamesakes(name, use.name))) return false;
    return this.uses.some((use) => areAlike(name, use.name));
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
