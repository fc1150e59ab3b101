// What a text says of a date, before the calendar is consulted.
import type { Syntax } from "../../grammar/syntax.js";
import type { Period, Unit } from "./periods.js";

/** Which one is meant: "last May", "next May", "this May", or "that May" and "the following May" of a story. */
export type Pointer = "last" | "next" | "this" | "previous" | "following" | "that";

/** So many units from the time of writing or from where the story stands. Without `by` the text is vague. */
export interface Shift {
  readonly kind: "shift";
  readonly from: "now" | "story";
  readonly unit: Unit;
  readonly by?: number;
  /** Set for all the time between, as in "the past three years". */
  readonly through?: boolean;
}

/** A date by its names and numbers, of which any may be missing. */
export interface Named {
  readonly kind: "named";
  readonly year?: number;
  readonly month?: number;
  readonly day?: number;
  /** From 0, Monday. It counts only without a day. */
  readonly weekday?: number;
  /** How many months or days it lasts, if more than one: a quarter, a season, a weekend or "3–5 May". */
  readonly length?: number;
  /** Set where the months are a guess, as a season's are, so that only the year is given. */
  readonly yearOnly?: boolean;
  readonly pointer?: Pointer;
  /** The year or week that holds it, as in "in May last year". */
  readonly within?: Shift;
  /** Set for a number that may as well be a count, such as 1500, and so needs another date near it. */
  readonly doubtful?: boolean;
}

/** A period or a stretch that needs nothing to count from. */
export interface Fixed {
  readonly kind: "fixed";
  readonly from: Period;
  readonly to?: Period;
}

export type Expression = Shift | Named | Fixed;

export type Groups = Readonly<Record<string, string | undefined>>;

/** One way to write a date. Its pattern reads text in lower case, with plain hyphens and apostrophes. */
export interface Form {
  readonly pattern: RegExp;
  read(groups: Groups, place: Place): Expression | undefined;
}

/** Where a pattern has matched. */
export interface Place {
  readonly syntax: Syntax;
  /** The sentence's text on either side, as patterns read it. */
  readonly before: string;
  readonly after: string;
  /** The match as it is written. */
  readonly written: string;
  /** The tokens that it touches. */
  readonly first: number;
  readonly last: number;
  /** The model's judgement of a predicate of the sentence. */
  happened(word: number): number | undefined;
}

/** A form of whole words. A space in `source` stands for any run of white space. */
export function form(source: string, read: Form["read"]): Form {
  return { pattern: new RegExp(`(?<![a-z\\d])(?:${source.replaceAll(" ", "\\s+")})(?![a-z\\d])`, "g"), read };
}
