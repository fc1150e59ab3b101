import type { FrameKind, Json } from "../document/document.js";
import type { RoleFunction } from "../lexicon/meanings.js";

/** Words of a document and their offsets in its text. */
export interface Excerpt {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A phrase, with the few words that name what it is about. */
export interface Mention extends Excerpt {
  /** The head with the rest of its name or compound: "brick house" in "the old brick house that we built". */
  readonly core: string;
}

/** When, where, why or how something happens. */
export interface Circumstance extends Excerpt {
  /** As the model names it, without `R-` or `C-`. */
  readonly role: string;
  /** The role in words, such as "seller" or "when". */
  readonly meaning: string;
  /** What introduces the phrase, or follows it as a postposition. It is no part of `text`. */
  readonly preposition?: string;
  /** The pieces of a phrase that other words interrupt. `text` joins them, and the offsets enclose them all. */
  readonly parts?: readonly Excerpt[];
}

/** Who or what takes part in an event. */
export interface Participant extends Circumstance, Mention {
  readonly function: RoleFunction;
  /** Each of "Ann and Bo". */
  readonly conjuncts?: readonly Mention[];
  /** Whose it is, or what it is a part of: the firm in "the firm, whose founder died". */
  readonly of?: Mention;
}

/** Where an event or a triple was found. */
export interface Origin {
  /** The document's id, or else its number from zero. */
  readonly document: Json;
  /** The document's `file`, if it has one. */
  readonly file?: string;
  /** The sentence's number in the document, from zero. */
  readonly sentence: number;
}

/** Something that happens or holds. `text` and the offsets are those of the word that names it. */
export interface DocumentEvent extends Origin, Excerpt {
  readonly roleset: string;
  /** The roleset in words, if the frame files have it. */
  readonly meaning?: string;
  readonly kind: Exclude<FrameKind, "auxiliary">;
  /** Whether a word of its own clause negates it. */
  readonly negated: boolean;
  /** From 0, the text says that it did not happen, to 1, that it did or does. Only from a model that judges that. */
  readonly happened?: number;
  /** Only from a model that gives confidences. */
  readonly confidence?: number;
  readonly participants: readonly Participant[];
  readonly circumstances: readonly Circumstance[];
}

/** A statement in the text's own words. */
export interface Triple extends Origin {
  readonly subject: string;
  readonly relation: string;
  /** Empty when the statement has none, as in "The firm closed". */
  readonly object: string;
  /** The further phrases, with their prepositions. */
  readonly extras: readonly string[];
  /** As on an event. */
  readonly happened?: number;
  /** From 0 to 1; it ranks triples, and is no probability. */
  readonly confidence: number;
}
