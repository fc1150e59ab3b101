import type { Phrase } from "../../grammar/mentions.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import type { FilledFrame } from "../fillers.js";
import type { EntityReference, Source, Status } from "../types.js";

/** How far the text vouches for something. */
export interface Standing {
  readonly status: Status;
  readonly happened: number;
  readonly source?: Source;
}

/** The earlier sentence that a list's item goes on from. All the words are those of its `reading`. */
export interface LeadIn {
  readonly reading: Reading;
  readonly party?: Phrase;
  /** What stands between the party and the item's verb: "shall not", "agrees not to". */
  readonly words: readonly number[];
  readonly negation?: Span;
}

/** One sentence, read in the light of its document. A `word` is any token: a verb, a copula, a noun or an adjective. */
export interface Reading {
  readonly number: number;
  readonly syntax: Syntax;
  /** With the addressee of a request as its agent. */
  readonly frames: readonly FilledFrame[];
  standing(word: number): Standing;
  /** What negates the word in its own clause. */
  negation(word: number): Span | undefined;
  /** Whether a statement of the word is true: it keeps every word that qualifies it, and those of its `leadIn`. */
  holdsAsWorded(word: number, includes: (word: number) => boolean): boolean;
  /** For the verb of a list's item that has no subject, and for its conjuncts. */
  leadIn(word: number): LeadIn | undefined;
  /** The entity of the phrase that a word heads. For "Ann and Bo", `covering` is "Bo"; without it this gives Ann. */
  entityAt(head: number, covering?: number): EntityReference | undefined;
}
