import * as v from "valibot";
import type { Analysis, HeadFrame } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { Labels, labelsSchema } from "../lexicon/labels.js";
import { learnLemmas, lemmaRule, tagOf } from "../lexicon/lemmas.js";
import { spellingOf } from "./encoders/spelling.js";
import { encoderShapeSchema } from "./encoders/transformer.js";
import type { NeuralRecipe } from "./recipe.js";

export const VOCABULARY_FILE = "vocabulary.json";

export const vocabularySchema = v.object({
  /** Id 0 is the null role. A word's several roles make one label, joined by `|`. */
  roles: labelsSchema,
  /** Whether a predicate's own word may bear one of its roles. */
  ownRoles: v.boolean(),
  senses: labelsSchema,
  tags: labelsSchema,
  relations: labelsSchema,
  /** The relation of all roots and no other words, in a corpus that has one. */
  rootRelation: v.optional(v.string()),
  words: labelsSchema,
  /** Characters for a BiLSTM's input; shapes and endings beside a transformer. */
  spellings: labelsSchema,
  lemmaRules: labelsSchema,
  lemmas: v.array(v.tuple([v.string(), v.string()])),
  /** Whether the corpus had phrases to train the boundary scorer on. */
  boundaries: v.boolean(),
  vectors: v.optional(v.object({ words: labelsSchema, size: v.number() })),
  encoder: v.optional(encoderShapeSchema),
});

/** All that a network takes from its corpus and its pretrained parts, but the weights. */
export type Vocabulary = v.InferOutput<typeof vocabularySchema>;

export const ROLE_JOINER = "|";

/** The label of each word that bears a role. */
export function roleLabels(frame: HeadFrame): Map<number, string> {
  const labels = new Map<number, string>();
  for (const { head, role } of frame.arguments) {
    const earlier = labels.get(head)?.split(ROLE_JOINER) ?? [];
    labels.set(head, [...new Set([...earlier, role])].sort().join(ROLE_JOINER));
  }
  return labels;
}

/** The tag that a BiLSTM reads: the finer one. */
export const inputTag = ({ xpos, pos }: Word): string | undefined => xpos ?? pos;

export function learnVocabulary(recipe: NeuralRecipe, corpus: readonly Analysis[]): Vocabulary {
  const words = corpus.flatMap((sentence) => sentence.words);
  const frames = corpus.flatMap((sentence) => sentence.frames);
  const parses = recipe.architecture === "transformer";
  const forms = Labels.count(words.map(({ text }) => text)).known;
  const spelt = parses || recipe.input.characters > 0 ? forms : [];
  const rootRelation = words.find(({ head }) => head === null)?.relation;
  return {
    rootRelation: words.every(({ head, relation }) => (head === null) === (relation === rootRelation))
      ? rootRelation
      : undefined,
    roles: Labels.count(frames.flatMap((frame) => [...roleLabels(frame).values()])),
    ownRoles: frames.filter((frame) => roleLabels(frame).has(frame.predicate)).length > frames.length / 1000,
    // Rolesets seen once share id 0, which teaches the model what to make of one that it never saw.
    senses: Labels.count(
      frames.map(({ roleset }) => roleset),
      2,
    ),
    tags: Labels.count(words.map(parses ? tagOf : inputTag)),
    relations: Labels.count(words.map(({ relation }) => relation)),
    words: Labels.count(parses ? [] : words.map(({ text }) => text.toLowerCase()), recipe.input.leastCount),
    spellings: Labels.count(
      spelt.flatMap((form) => (parses ? spellingOf(form) : [...form])),
      parses ? 4 : 2,
    ),
    lemmaRules: Labels.count(parses ? words.map(lemmaRule) : [], 4),
    lemmas: parses ? learnLemmas(words) : [],
    boundaries: parses && recipe.scorer.pairs > 0 && frames.some(({ phrases }) => phrases),
  };
}
