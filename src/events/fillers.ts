import type { Frame } from "../document/document.js";
import { type RoleName, readRole } from "../document/roles.js";
import type { Phrase } from "../grammar/mentions.js";
import type { Span } from "../grammar/syntax.js";

/** The phrase that fills one role of a frame. */
export interface Filler extends Phrase {
  readonly name: RoleName;
  readonly confidence?: number;
  /** Its later pieces, where other words interrupt it. */
  readonly rest?: readonly Span[];
  /** A preposition that stands apart from it, as in "the man to whom she sold it". */
  readonly preposition?: Span;
  /** The relative pronoun's antecedent, where the phrase is "whose founder" or "the founder of which". */
  readonly owner?: Phrase;
  /** Set where the predicate only describes the phrase, in a relative clause. */
  readonly isAntecedent?: true;
  /** Set where it is the doer of a gerund, which only the verb above names. */
  readonly isDoer?: true;
  /** Set where a person has given its role or phrase. */
  readonly corrected?: true;
}

/** A frame whose `R-` and `C-` roles are resolved. Its fillers are in the order of the text. */
export interface FilledFrame {
  readonly frame: Frame;
  readonly fillers: readonly Filler[];
  /** Where the predicate is an auxiliary whose verb is left out, as in "but Bo did not": the frame of that verb. */
  readonly standsFor?: Frame;
}

/** Whether a person has had a hand in a frame. Its roles then stand as they are. */
export const isCorrected = (frame: Frame): boolean =>
  frame.corrected === true || frame.arguments.some(({ corrected }) => corrected);

export const inTextOrder = (fillers: readonly Filler[]): Filler[] => fillers.toSorted((a, b) => a.first - b.first);

export const holds = ({ first, last }: Span, word: number): boolean => first <= word && word <= last;
export const overlaps = (a: Span, b: Span): boolean => a.first <= b.last && b.first <= a.last;

const ROLE_NAMES = new Map<string, RoleName>();
const MOST_ROLE_NAMES = 1000;

/** `readRole`, remembered: a corpus has few roles. */
export function roleName(role: string): RoleName {
  const known = ROLE_NAMES.get(role);
  if (known) return known;
  const name = readRole(role);
  if (ROLE_NAMES.size < MOST_ROLE_NAMES) ROLE_NAMES.set(role, name);
  return name;
}

/** The name of the role that an `R-` or `C-` role belongs to. */
export const baseName = (name: RoleName): RoleName => roleName(name.base);
