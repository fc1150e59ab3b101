import type * as schema from "./schema.js";
import type { excerptSchema, Shape } from "./shape.js";

export type { Json } from "./shape.js";

export type FrameKind = (typeof schema.FRAME_KINDS)[number];
export type EntityType = (typeof schema.ENTITY_TYPES)[number];

/** Words of a document and their offsets in its text. */
export interface Excerpt extends Shape<typeof excerptSchema> {}

/** A word at its place in the document: `text.slice(start, end)` is the word. */
export interface Token extends Shape<typeof schema.tokenSchema> {}

/** A word and its syntax, as far as it is known. */
export interface Word extends Omit<Token, "start" | "end" | "partOf"> {}

/** One participant or circumstance of a frame. */
export interface Argument extends Shape<typeof schema.argumentSchema> {}

/** A predicate, its sense and its arguments. */
export interface Frame extends Shape<typeof schema.frameSchema> {}

export interface Sentence extends Shape<typeof schema.sentenceSchema> {}

/** A name, description or pronoun that stands for an entity. */
export interface EntityMention extends Shape<typeof schema.entityMentionSchema> {}

/** A person or thing, with all its mentions. */
export interface Entity extends Shape<typeof schema.entitySchema> {}

/** A date or a stretch of time in the text. */
export interface DateMention extends Shape<typeof schema.dateSchema> {}

export interface Warning extends Shape<typeof schema.warningSchema> {}

/** A text with its sentences and frames. Plain data, the same as the JSON output. */
export interface Document extends Shape<typeof schema.documentSchema> {}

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

export interface LabelledEntity extends Entity {
  readonly type: EntityType;
}

/** A document in which all that a labeler always gives is required. */
export interface LabelledDocument extends Document {
  readonly model: string;
  readonly sentences: readonly LabelledSentence[];
  readonly entities?: readonly LabelledEntity[];
}
