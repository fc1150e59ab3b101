// The one statement of the shapes of events and triples. Their types and the server's OpenAPI come from here.
import * as v from "valibot";
import { entitySchema, STATUSES } from "../document/schema.js";
import { anyJson, count, excerptSchema, offset, optionalText, record, share } from "../document/shape.js";
import type { RoleFunction } from "../lexicon/meanings.js";

export const entityReferenceSchema = v.pick(entitySchema, ["id", "name", "type"]);
const entity = v.optional(entityReferenceSchema);

export const sourceSchema = record({ ...excerptSchema.entries, entity });

export const mentionSchema = record({
  ...excerptSchema.entries,
  /** The head with the rest of its name or compound: "brick house" in "the old brick house that we built". */
  core: v.string(),
  entity,
});

export const circumstanceSchema = record({
  /** As the model names it, without `R-` or `C-`. */
  role: v.string(),
  /** The role in words, such as "seller" or "when". */
  meaning: v.string(),
  /** What introduces the phrase, or follows it as a postposition. It is no part of `text`. */
  preposition: optionalText,
  ...excerptSchema.entries,
  /** The pieces of a phrase that other words interrupt. `text` joins them, and the offsets enclose them all. */
  parts: v.optional(v.array(excerptSchema)),
  entity,
});

export const participantSchema = record({
  ...circumstanceSchema.entries,
  ...mentionSchema.entries,
  function: v.string() as v.GenericSchema<RoleFunction>,
  /** Each of "Ann and Bo". */
  conjuncts: v.optional(v.array(mentionSchema)),
  /** Whose it is, or what it is a part of: the firm in "the firm, whose founder died". */
  of: v.optional(mentionSchema),
});

export const originSchema = record({
  /** The document's id, or else its number from zero. */
  document: anyJson,
  /** The document's `file`, if it has one. */
  file: optionalText,
  /** The sentence's number in the document, from zero. */
  sentence: count,
});

/** What an event and a triple both say of how far the text vouches for them. */
const standing = {
  status: v.picklist(STATUSES),
  /** From 0, the text says that it did not happen, to 1, that it did or does. Only from a model that judges that. */
  happened: v.optional(share),
  /** Who says, thinks, wants or denies it, where that is not the writer. */
  source: v.optional(sourceSchema),
  /** The value of its "when". */
  date: optionalText,
  /** Where its "when" is a stretch of time, the end of it. The event lies within `date` to `until`, or lasts that long. */
  until: optionalText,
};

export const eventSchema = record({
  ...originSchema.entries,
  ...excerptSchema.entries,
  roleset: v.string(),
  /** The roleset in words, if the frame files have it. */
  meaning: optionalText,
  /** Its FrameNet frames and VerbNet classes. */
  classes: v.optional(v.array(v.string())),
  kind: v.picklist(["verb", "noun", "adjective"]),
  /** Whether a word of its own clause negates it. */
  negated: v.boolean(),
  /** That word. */
  negation: v.optional(excerptSchema),
  ...standing,
  /** Only from a model that gives confidences. */
  confidence: v.optional(share),
  participants: v.array(participantSchema),
  circumstances: v.array(circumstanceSchema),
});

const place = record({ start: offset, end: offset });

export const tripleSchema = record({
  ...originSchema.entries,
  subject: v.string(),
  relation: v.string(),
  /** Empty when the statement has none, as in "The firm closed". */
  object: v.string(),
  /** The further phrases, with their prepositions. */
  extras: v.array(v.string()),
  /** Where its parts stand in the text. One that is empty, or that the text only implies, has none. */
  offsets: record({ subject: v.optional(place), relation: v.optional(place), object: v.optional(place) }),
  ...standing,
  subjectEntity: entity,
  objectEntity: entity,
  confidence: share,
});
