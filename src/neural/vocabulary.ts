import * as v from "valibot";
import type { Word } from "../document/document.js";
import { labelsSchema, stringPairs } from "../lexicon/labels.js";
import { encoderShapeSchema } from "./encoders/pretrained.js";

export const VOCABULARY_FILE = "vocabulary.json";

export const vocabularySchema = v.object({
  /** Id 0 is the null role. A word's several roles make one label, joined by `|`. */
  roles: labelsSchema,
  /** Whether a predicate's own word may bear one of its roles. */
  ownRoles: v.boolean(),
  senses: labelsSchema,
  /** What frame files say of rolesets, in a model whose scorers see that. */
  traits: v.optional(labelsSchema),
  tags: labelsSchema,
  relations: labelsSchema,
  /** The relation of all roots and no other words, in a corpus that has one. */
  rootRelation: v.optional(v.string()),
  words: labelsSchema,
  /** Characters for a BiLSTM's input; shapes and endings beside a transformer. */
  spellings: labelsSchema,
  lemmaRules: labelsSchema,
  lemmas: stringPairs,
  irregular: v.optional(v.record(v.string(), stringPairs), {}),
  /** The coarse tags of the predicates that it has learnt `happened` for. */
  happened: v.optional(v.array(v.string()), []),
  /** Whether the corpus had phrases to train the boundary scorer on. */
  boundaries: v.boolean(),
  vectors: v.optional(v.object({ words: labelsSchema, size: v.number() })),
  encoder: v.optional(encoderShapeSchema),
});

/** All that a network takes from its corpus and its pretrained parts, but the weights. */
export type Vocabulary = v.InferOutput<typeof vocabularySchema>;

/** The tag that a BiLSTM reads: the finer one. */
export const inputTag = ({ xpos, pos }: Word): string | undefined => xpos ?? pos;
