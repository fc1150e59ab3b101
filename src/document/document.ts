import type { Role } from "./roles.js";

/** A word and its syntax, as far as it is known. */
export interface Word {
  readonly text: string;
  readonly lemma?: string;
  /** The coarse tag: UPOS in CoNLL-U, the only tag in other formats. */
  readonly pos?: string;
  /** The treebank's own, finer tag: XPOS in CoNLL-U. */
  readonly xpos?: string;
  /** The index of the word's head in its sentence, from zero; `null` for the root. */
  readonly head?: number | null;
  readonly relation?: string;
}

/** A word at its place in the document: `text.slice(start, end)` is the word. */
export interface Token extends Word {
  readonly start: number;
  readonly end: number;
  /**
   * The multiword token of a corpus, such as "del", whose letters are not just those of its words, "de" and "el". The
   * offsets are then those of the word's part of that token.
   */
  readonly partOf?: string;
}

/** One participant or circumstance of a frame. */
export interface Argument {
  readonly role: Role;
  /** The index of the argument's head word. */
  readonly head: number;
  /** Further words of the same phrase that bear the role, as "finish" in "let the porter finish". */
  readonly otherHeads?: readonly number[];
  /** The phrase and its offsets. Absent when a corpus gives heads alone. */
  readonly text?: string;
  readonly start?: number;
  readonly end?: number;
  readonly confidence?: number;
  /** Set when a person has given its role or phrase. */
  readonly corrected?: true;
  /** What the role means in this roleset, from the frame files. */
  readonly description?: string;
}

export type FrameKind = "verb" | "auxiliary" | "noun" | "adjective";

/** A predicate, its sense and its arguments. */
export interface Frame {
  /** The index of the predicate word. */
  readonly predicate: number;
  /** The sense, such as `sell.01`; empty when a corpus marks a predicate and gives it none. */
  readonly roleset: string;
  readonly kind?: FrameKind;
  readonly confidence?: number;
  /** Set when the model has never seen the roleset and named it after the lemma. */
  readonly unknown?: true;
  /** From 0, the text says that it did not happen, to 1, that it did or does. On the kinds of predicate that the model learnt it for. */
  readonly happened?: number;
  /** Set when a person has given its predicate or roleset. */
  readonly corrected?: true;
  /** What the roleset means, from the frame files. */
  readonly description?: string;
  readonly arguments: readonly Argument[];
}

export interface Sentence {
  /** Its stretch of the document's text. A labeler always gives these three; a corpus does not. */
  readonly start?: number;
  readonly end?: number;
  readonly text?: string;
  readonly tokens: readonly Token[];
  /** In the order of their predicates. */
  readonly frames: readonly Frame[];
  /** Set when a person has corrected or accepted its frames. */
  readonly corrected?: true;
}

export interface Warning {
  readonly code: string;
  readonly message: string;
  /** Where in the document's text the trouble begins. */
  readonly start?: number;
}

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** A text with its sentences and frames. Plain data, the same as the JSON output. */
export interface Document {
  readonly id?: Json;
  /** The input file, where the command read one by name. */
  readonly file?: string;
  /** The model that labelled it, as `name@version`. */
  readonly model?: string;
  readonly text: string;
  readonly sentences: readonly Sentence[];
  readonly warnings?: readonly Warning[];
}

/** An argument from a labeler, which always has its phrase and a confidence. */
export interface LabelledArgument extends Argument {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly confidence: number;
}

export interface LabelledFrame extends Frame {
  readonly kind: FrameKind;
  readonly confidence: number;
  readonly arguments: readonly LabelledArgument[];
}

/** Its tokens' syntax stays optional, as a model trained without a parser gives none. */
export interface LabelledSentence extends Sentence {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly frames: readonly LabelledFrame[];
}

/** A document in which all that a labeler always gives is required. */
export interface LabelledDocument extends Document {
  readonly model: string;
  readonly sentences: readonly LabelledSentence[];
}
