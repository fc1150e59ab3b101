/** A document as the inputs and targets of the head and the linker. */
import { Antecedents } from "../../discourse/entities/antecedents.js";
import { formOf, isPronoun } from "../../discourse/entities/forms.js";
import { mentionsOf } from "../../discourse/entities/mentions.js";
import { pairFeatures } from "../../discourse/entities/pairs.js";
import type { PairScorer } from "../../discourse/entities/scorer.js";
import { chancesOf, partsOf } from "../../discourse/entities/vector.js";
import type { MentionHead } from "../../document/analysis.js";
import { Syntax } from "../../grammar/syntax.js";
import { IMPOSSIBLE } from "../../layers/loss.js";
import { candidatesOf, mentionInputs, type StateSizes } from "../../neural/heads/mentions.js";
import type { Batch } from "../../tensor/program.js";
import { Gold } from "./gold.js";
import type { Marked } from "./marked.js";
import type { ReadDocument } from "./states.js";

export const DECISIONS = ["types", "named", "title", "agreement"] as const;
export type Decision = (typeof DECISIONS)[number];
export const CLASSES: Readonly<Record<Decision, number>> = partsOf(0);

/** A mention whose antecedent is asked for. Mentions are given by their rows in the head's input. */
export interface Question {
  readonly row: number;
  readonly antecedents: readonly number[];
  readonly features: Uint8Array;
  /** For each antecedent and last for none. From marks: whether it is right, if that is known. */
  readonly verdicts?: readonly (boolean | undefined)[];
  /** Or a teacher's scores. */
  readonly taught?: Float32Array;
}

export interface Lesson {
  readonly rows: Batch;
  /** A distribution for each row; zeros where nothing is known. */
  readonly targets: Readonly<Record<Decision, Float32Array>>;
  readonly questions: readonly Question[];
}

/** A better model's reading of the same tokens. */
export interface Taught {
  readonly heads: readonly (readonly MentionHead[])[];
  readonly scorer: PairScorer;
}

/** Stands in for the mentions that a corpus leaves unmarked. */
function looksLikeMention(syntax: Syntax, word: number): boolean {
  const isNoun = syntax.classOf(word) === "noun" || syntax.classOf(word) === "name";
  return isNoun ? !/^(?:flat|compound)/.test(syntax.relation(word)) : isPronoun(formOf(syntax, word));
}

const vectorAt = (taught: Taught | undefined, sentence: number, word: number): Float32Array | undefined =>
  taught?.heads[sentence].find(({ head }) => head === word)?.vector;

function targetsOf(gold: Gold, words: readonly (readonly number[])[], taught?: Taught): Lesson["targets"] {
  const places = words.flatMap((own, sentence) => own.map((word) => [sentence, word]));
  const targets = Object.fromEntries(DECISIONS.map((name) => [name, new Float32Array(places.length * CLASSES[name])]));
  for (const [row, [sentence, word]] of places.entries()) {
    const [labels, vector] = [gold.labels(sentence, word), vectorAt(taught, sentence, word)];
    if (taught && !vector && !gold.at(sentence, word)) labels.types ??= 0;
    for (const name of DECISIONS) {
      const [label, start] = [labels[name], row * CLASSES[name]];
      if (label !== undefined) targets[name][start + label] = 1;
      else if (taught && vector) targets[name].set(chancesOf(vector, taught.scorer.layout[name], CLASSES[name]), start);
    }
  }
  return targets as Lesson["targets"];
}

export function lessonOf(
  marked: Marked,
  { document, sentences }: ReadDocument,
  sizes: StateSizes,
  taught?: Taught,
): Lesson {
  const gold = new Gold(marked, document);
  const candidates = sentences.map(({ words }) => candidatesOf(words));
  const heads = candidates.map((own, sentence) => {
    const syntax = new Syntax(document.text, document.sentences[sentence].tokens);
    const isGuessed = (word: number): boolean =>
      taught ? vectorAt(taught, sentence, word) !== undefined : looksLikeMention(syntax, word);
    return own.filter((word) => gold.at(sentence, word) || (marked.covers !== "all" && isGuessed(word)));
  });
  // Nothing is known of the other words.
  const words = marked.covers === "all" || taught ? candidates : heads;
  const firstRows = [0];
  for (const [sentence, { length }] of words.entries()) firstRows.push(firstRows[sentence] + length);
  const antecedents = new Antecedents<{ row: number; vector?: Float32Array }>();
  const questions: Question[] = [];
  for (const mention of mentionsOf(document, heads, { sentences: 0, paragraphs: 0 })) {
    const { sentence, head } = mention;
    const [row, vector] = [firstRows[sentence] + words[sentence].indexOf(head), vectorAt(taught, sentence, head)];
    const earlier = mention.isGroup ? [] : antecedents.of(mention);
    if (earlier.length > 0) {
      const asked = { row, antecedents: earlier.map(({ own }) => own.row), features: pairFeatures(mention, earlier) };
      const known = gold.verdicts(
        mention,
        earlier.map((other) => other.mention),
      );
      if (known) questions.push({ ...asked, verdicts: [...known, !known.includes(true)] });
      else if (taught && vector) {
        const scores = taught.scorer.scores(
          vector,
          earlier.map(({ own }) => own.vector ?? vector),
          asked.features,
        );
        questions.push({
          ...asked,
          taught: scores.map((score, at) => (at < earlier.length && !earlier[at].own.vector ? IMPOSSIBLE : score)),
        });
      }
    }
    antecedents.add(mention, { row, vector });
  }
  return { rows: mentionInputs(sentences, words, sizes), targets: targetsOf(gold, words, taught), questions };
}
