/** Reads words and frames off the scores of a batch, each field by its own head. */
import type { AnalyseOptions, HeadFrame } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import type { Lemmatizer } from "../lexicon/lemmas.js";
import { bestClass, row } from "../structures/best-class.js";
import type { Batch } from "../tensor/program.js";
import type { Predicate, Sentences } from "./batches.js";
import { withoutForeignAuxiliaries } from "./foreign-auxiliaries.js";
import { decodeHappened } from "./heads/happened.js";
import { lemmaDecoder } from "./heads/lemmas.js";
import { decodePredicate } from "./heads/predicates.js";
import { RoleDecoder } from "./heads/roles.js";
import { decodeSense } from "./heads/senses.js";
import { TagDecoder } from "./heads/tags.js";
import { decodeRelation, decodeTree } from "./heads/tree.js";
import { MissedVerbs } from "./missed-verbs.js";
import type { NeuralModel } from "./model.js";
import type { FrameValues, WordValues } from "./programs.js";

/** One predicate's log-probabilities after one step. An auxiliary has senses only. */
export interface PredicateScores {
  readonly senses: Float32Array;
  readonly roles?: Float32Array;
  readonly boundaries?: Float32Array;
  readonly happened?: Float32Array;
}

/** The scores of the predicate that is `q` among all and `p` among those with roles, in a sentence of `length` words. */
export function predicateScores(
  values: FrameValues,
  { T, M, P }: Batch["sizes"],
  [q, p]: readonly [number, number],
  length: number,
  step: number,
): PredicateScores {
  const senses = values[`senses${p < 0 ? 0 : step}`] as Float32Array;
  if (p < 0) return { senses: row(senses, q, M) };
  const byWord = (all?: Float32Array): Float32Array | undefined =>
    all && row(all, p, all.length / P).subarray(0, (length * all.length) / (P * T));
  return {
    senses: row(senses, step === 0 ? q : p, M),
    roles: byWord(values[`roles${step}`]),
    boundaries: byWord(values.boundaries),
    happened: values.happened && row(values.happened, p, 2),
  };
}

export class Decoder {
  private readonly tags: TagDecoder;
  private readonly verbs: MissedVerbs;
  private readonly lemmatizer: Lemmatizer;
  private readonly roles: RoleDecoder;

  constructor(private readonly model: NeuralModel) {
    this.tags = new TagDecoder(model);
    this.lemmatizer = lemmaDecoder(model);
    this.verbs = new MissedVerbs(model.inventory, this.tags, this.lemmatizer);
    this.roles = new RoleDecoder(model);
  }

  /** The words with what they lacked. */
  words(sentences: Sentences, T: number, scores: WordValues): Word[][] {
    const { model } = this;
    const { tags, relations, lemmaRules } = model.vocabulary;
    return sentences.map((words, b) => {
      const heads = decodeTree(model, words, row(scores.arcs, b, T * T), T);
      return words.map((given, t): Word => {
        const [place, head] = [b * T + t, heads[t]];
        const rows = {
          tags: row(scores.tags, place, tags.size),
          lemmas: row(scores.lemmas, place, lemmaRules.size),
          isPredicate: decodePredicate(scores.predicates, place) > 0.5,
        };
        const { pos, xpos } = this.tags.best(rows.tags);
        const isMoved = (head ?? t) !== bestClass(row(scores.arcs, place, T));
        const logits = row(isMoved ? scores.secondRelations : scores.relations, place, relations.size);
        const relation = given.relation ?? decodeRelation(model, logits, head === null);
        const word = {
          text: given.text,
          lemma: given.lemma,
          pos: given.pos ?? pos,
          xpos: given.xpos ?? xpos,
          head,
          relation,
        };
        word.lemma ??= this.lemmatizer.lemma(word, rows.lemmas);
        return (given.pos ?? given.xpos ?? given.lemma) === undefined ? this.verbs.mended(word, rows) : word;
      });
    });
  }

  /** `presence` is the probability that the word is a predicate at all. */
  frame(
    words: readonly Word[],
    { word, candidates }: Predicate,
    presence: number,
    { senses, roles, boundaries, happened }: PredicateScores,
    { uniqueCoreRoles }: AnalyseOptions,
  ): HeadFrame {
    const { roleset, confidence, unknown } = decodeSense(this.model, words[word], candidates, senses);
    const found = roles ? this.roles.decode(roles, word, roleset, uniqueCoreRoles) : [];
    const isJudged = happened && this.model.vocabulary.happened.includes(words[word].pos ?? "");
    return {
      predicate: word,
      roleset,
      confidence: presence * confidence,
      arguments: withoutForeignAuxiliaries(this.model.recipe, words, found),
      ...(unknown && { unknown }),
      ...(isJudged && { happened: decodeHappened(happened) }),
      ...(boundaries && { boundaries }),
    };
  }
}
