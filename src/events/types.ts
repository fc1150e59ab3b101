import type { STATUSES } from "../document/schema.js";
import type { Shape } from "../document/shape.js";
import type * as schema from "./schema.js";

export type { Excerpt } from "../document/document.js";

/** How far the text vouches for an event. Only a `fact` is true if the writer is right. */
export type Status = (typeof STATUSES)[number];

/** Names one of a document's `entities`. */
export interface EntityReference extends Shape<typeof schema.entityReferenceSchema> {}

/** Who says, thinks, wants or denies something. */
export interface Source extends Shape<typeof schema.sourceSchema> {}

/** A phrase, with the few words that name what it is about. */
export interface Mention extends Shape<typeof schema.mentionSchema> {}

/** When, where, why or how something happens. */
export interface Circumstance extends Shape<typeof schema.circumstanceSchema> {}

/** Who or what takes part in an event. */
export interface Participant extends Shape<typeof schema.participantSchema> {}

/** Where an event or a triple was found. */
export interface Origin extends Shape<typeof schema.originSchema> {}

/** Something that happens or holds. `text` and the offsets are those of the word that names it. */
export interface DocumentEvent extends Shape<typeof schema.eventSchema> {}

/** A statement in the text's own words. */
export interface Triple extends Shape<typeof schema.tripleSchema> {}
