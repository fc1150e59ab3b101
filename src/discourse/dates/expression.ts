// What a text says of a date, before the calendar is consulted.
import type { Frame } from "../../document/document.js";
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
  /** The last two figures of the year. */
  readonly shortYear?: number;
  readonly month?: number;
  readonly day?: number;
  /** From 0, Monday. It counts only without a day. */
  readonly weekday?: number;
  /** How many months or days it lasts, if more than one: a quarter, a season, a weekend or "3–5 May". */
  readonly length?: number;
  /** Set where the months are a guess, as a season's are, so that only the year is given. */
  readonly yearOnly?: boolean;
  readonly pointer?: Pointer;
  /** Set for "the 12th of May last", which in a story counts from the story. */
  readonly mayBeTold?: boolean;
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

/** Where a pattern has matched. */
export interface Place {
  readonly syntax: Syntax;
  readonly frames: readonly Frame[];
  /** The sentence's text on either side, as patterns read it. */
  readonly before: string;
  readonly after: string;
  /** The match as it is written. */
  readonly written: string;
  /** The tokens that it touches. */
  readonly first: number;
  readonly last: number;
}
