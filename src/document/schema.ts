// The one statement of a document's shape. Its types, its checks and the server's OpenAPI all come from here.
import * as v from "valibot";
import type { Role } from "./roles.js";
import { anyJson, count, excerptSchema, mark, offset, optionalText, record, share, tokenIndex } from "./shape.js";

export const FRAME_KINDS = ["verb", "auxiliary", "noun", "adjective"] as const;
export const MENTION_KINDS = ["name", "noun", "pronoun"] as const;
export const ENTITY_TYPES = [
  ...["person", "organization", "place", "time", "event"],
  ...["object", "abstract", "substance", "animal", "plant"],
] as const;
export const STATUSES = [
  ...["fact", "denied", "reported", "possible", "planned", "wanted"],
  ...["required", "allowed", "forbidden", "conditional", "asked", "unclear"],
] as const;

const role: v.GenericSchema<Role> = v.pipe(v.string(), v.nonEmpty("expected a role, found an empty string"));

export const tokenSchema = record({
  text: v.pipe(v.string(), v.nonEmpty("expected a word, found an empty string")),
  start: offset,
  end: offset,
  /**
   * The multiword token of a corpus, such as "del", whose letters are not just those of its words, "de" and "el". The
   * offsets are then those of the word's part of that token.
   */
  partOf: optionalText,
  lemma: optionalText,
  /** The coarse tag: UPOS in CoNLL-U, the only tag in other formats. */
  pos: optionalText,
  /** The treebank's own, finer tag: XPOS in CoNLL-U. */
  xpos: optionalText,
  /** The index of the word's head in its sentence, from zero; `null` for the root. */
  head: v.optional(v.nullable(tokenIndex)),
  relation: optionalText,
});

export const argumentSchema = record({
  role,
  /** The index of the argument's head word. */
  head: tokenIndex,
  /** Further words of the same phrase that bear the role, as "finish" in "let the porter finish". */
  otherHeads: v.optional(v.array(tokenIndex)),
  /** The phrase and its offsets. Absent when a corpus gives heads alone. */
  text: optionalText,
  start: v.optional(offset),
  end: v.optional(offset),
  confidence: v.optional(share),
  /** Set when a person has given its role or phrase. */
  corrected: mark,
  /** What the role means in this roleset, from the frame files. */
  description: optionalText,
});

export const frameSchema = record({
  /** The index of the predicate word. */
  predicate: tokenIndex,
  /** The sense, such as `sell.01`; empty when a corpus marks a predicate and gives it none. */
  roleset: v.optional(v.string(), ""),
  kind: v.optional(v.picklist(FRAME_KINDS)),
  confidence: v.optional(share),
  /** Set when the model has never seen the roleset and named it after the lemma. */
  unknown: mark,
  /** From 0, the text says that it did not happen, to 1, that it did or does. On the kinds of predicate that the model learnt it for. */
  happened: v.optional(share),
  /** Only where a person has given it. Events and triples follow it. */
  status: v.optional(v.picklist(STATUSES)),
  /** Set when a person has given its predicate or roleset. */
  corrected: mark,
  /** What the roleset means, from the frame files. */
  description: optionalText,
  arguments: v.optional(v.array(argumentSchema), () => []),
});

export const sentenceSchema = record({
  /** Its stretch of the document's text. A labeler always gives these three; a corpus does not. */
  start: v.optional(offset),
  end: v.optional(offset),
  text: optionalText,
  tokens: v.array(tokenSchema),
  /** In the order of their predicates. */
  frames: v.optional(v.array(frameSchema), () => []),
  /** Set when a person has corrected or accepted its frames. */
  corrected: mark,
});

export const entityMentionSchema = record({
  /** The sentence's number in the document, from zero. */
  sentence: count,
  head: tokenIndex,
  start: offset,
  end: offset,
  kind: v.picklist(MENTION_KINDS),
  /** That it belongs to this entity. */
  confidence: v.optional(share),
  /** Set when a person has put it in this entity. */
  corrected: mark,
});

export const entitySchema = record({
  /** The same in all pieces of a document. */
  id: count,
  name: v.string(),
  /** Absent only where a corpus gives none. */
  type: v.optional(v.picklist(ENTITY_TYPES)),
  /** The number of the mention that gives `name`, or of the best one where the name stands elsewhere. */
  main: count,
  mentions: v.array(entityMentionSchema),
});

export const dateSchema = record({
  ...excerptSchema.entries,
  /** As precise as the text: `2026`, `2026-03`, `2026-03-09` or `--03-09`. Absent with nothing to count from. */
  value: optionalText,
  /** The end of a stretch of time. */
  until: optionalText,
  /** Set when a person has given its value. */
  corrected: mark,
});

export const warningSchema = record({
  code: v.string(),
  message: v.string(),
  /** Where in the document's text the trouble begins, and where it ends, if that is known. */
  start: v.optional(offset),
  end: v.optional(offset),
});

/** The fields of an input that come back on its document. */
export const originSchema = record({
  id: v.optional(anyJson),
  /** The input file, where the command read one by name. */
  file: optionalText,
  /** When it was written, in ISO 8601. */
  date: optionalText,
  /** Who "I" is outside quotations and turns. */
  speaker: optionalText,
  /** In a piece of a longer document: its number there, from zero, and where its text starts in the whole. */
  piece: v.optional(record({ number: count, offset: count })),
});

export const documentSchema = record({
  ...originSchema.entries,
  /** The model that labelled it, as `name@version`. */
  model: optionalText,
  text: v.string(),
  sentences: v.array(sentenceSchema),
  /** Who and what the text speaks of, from a model that can tell. */
  entities: v.optional(v.array(entitySchema)),
  dates: v.optional(v.array(dateSchema)),
  warnings: v.optional(v.array(warningSchema)),
});
