import { abbreviationKind } from "./abbreviations.js";
import { type Decide, hashText, mix } from "./hashing.js";
import { DIGIT, EDGE, type Piece, SMALL } from "./pieces.js";
import { Surroundings } from "./surroundings.js";
import { featuresFor, kindOf, type Words } from "./words.js";

export const SENTENCE_BITS = 18;

const [QUOTE, OPENING, CLOSING] = ['"', "(", ")"].map(hashText);
const STOPS: ReadonlySet<number> = new Set([".", "!", "?"].map(hashText));

/**
 * A sentence shorter than this never ends between a word and a small letter or a digit. Web text does so at times,
 * but a wrong cut there parts a predicate from its arguments.
 */
const RUN_ON_LENGTH = 60;

function bucket(count: number): number {
  return count < 5 ? count : Math.min(34 - Math.clz32(count), 9);
}

/** The index of each sentence's first token in a paragraph, decided from left to right. */
export function sentenceStarts(text: string, tokens: readonly Piece[], words: Words, decide: Decide): number[] {
  const features = featuresFor(SENTENCE_BITS, words);
  const surroundings = words.version > 1 ? new Surroundings(text, tokens, words) : undefined;
  const toStop = new Int32Array(tokens.length + 1);
  for (let index = tokens.length - 1; index >= 0; index--) {
    toStop[index] = STOPS.has(tokens[index].word) ? 0 : toStop[index + 1] + 1;
  }
  const starts = [0];
  let [start, quoted, bracketed] = [0, 0, 0];
  for (let index = 1; index < tokens.length; index++) {
    const l3 = index > 2 ? tokens[index - 3] : EDGE;
    const l2 = index > 1 ? tokens[index - 2] : EDGE;
    const l1 = tokens[index - 1];
    const r1 = tokens[index];
    const r2 = tokens.at(index + 1) ?? EDGE;
    const r3 = tokens.at(index + 2) ?? EDGE;
    const kl2 = kindOf(words, l2);
    const kl1 = kindOf(words, l1);
    const kr1 = kindOf(words, r1);
    const kr2 = kindOf(words, r2);
    if (l1.word === QUOTE) quoted = l1.attached ? 0 : 1;
    if (l1.word === OPENING || l1.word === CLOSING) bracketed = l1.word === OPENING ? 1 : 0;
    const runsOn = l1.last === SMALL && (r1.first === SMALL || r1.first === DIGIT);
    if (runsOn && index - start < RUN_ON_LENGTH && !surroundings?.startsItem(index)) continue;
    const gaps = (r1.attached ? 1 : 0) + (l1.attached ? 2 : 0) + (r2.attached ? 4 : 0);
    const shapes = mix(mix(l1.shape, r1.shape), gaps & 1);
    const casedRight = mix(r1.word, r1.shape);
    const length = bucket(index - start);
    features.clear();
    features.add(gaps);
    features.add(l1.shape);
    features.add(r1.shape, gaps);
    features.add(shapes);
    features.add(shapes, gaps);
    features.add(shapes, l2.shape);
    features.add(shapes, r2.shape);
    features.add(shapes, l2.shape, r2.shape);
    features.add(shapes, l2.shape, l3.shape);
    features.add(shapes, r2.shape, r3.shape);
    features.add(l1.word, l1.shape);
    features.add(casedRight);
    features.add(r1.word);
    features.add(l1.word, r1.shape);
    features.add(l1.shape, casedRight);
    features.add(l1.word, r1.word);
    features.add(l2.word, l1.word);
    features.add(r1.word, r2.word);
    features.add(shapes, l2.word);
    features.add(shapes, r2.word);
    features.add(l1.ending, r1.shape);
    features.add(r1.ending, r1.shape);
    features.add(kl1);
    features.add(kr1);
    features.add(kl1, kr1);
    features.add(kl2, kl1);
    features.add(kr1, kr2);
    features.add(kl1, casedRight);
    features.add(l1.word, kr1);
    features.add(casedRight, kr2);
    features.add(kl2, l1.word);
    features.add(kl2, kl1, kr1);
    features.add(kl1, kr1, kr2);
    features.add(kindOf(words, l3), kl2, kl1);
    features.add(kr1, kr2, kindOf(words, r3));
    features.add(l1.shape, gaps, r2.shape);
    features.add(l1.last, kr1);
    features.add(l1.last, casedRight);
    features.add(length);
    features.add(length, shapes);
    features.add(length, kindOf(words, tokens[start]), l1.shape);
    features.add(tokens[start].word, shapes);
    features.add(tokens[start].shape, shapes);
    features.add(bucket(toStop[index]), shapes);
    features.add(quoted, bracketed, shapes);
    features.add(bracketed);
    features.add(abbreviationKind(l1.word), r1.shape);
    features.add(abbreviationKind(l2.word), l1.shape);
    surroundings?.addFeatures(features, index, start);
    if (decide(features, r1.start)) {
      starts.push(index);
      [start, bracketed] = [index, 0];
    }
  }
  return starts;
}
