import { Features } from "./hashing.js";
import { describe, wordHash } from "./pieces.js";
import { kindOf, type Words } from "./words.js";

export const BREAK_BITS = 15;

/** The features that tell one word broken at a line's end from a compound broken at its own hyphen. */
export function breakFeatures(leftHalf: string, rightHalf: string, words: Words): Features {
  const [left, right] = [leftHalf, rightHalf].map((half) => describe(half, 0, half.length, false));
  const [leftLength, rightLength] = [Math.min(leftHalf.length, 6), Math.min(rightHalf.length, 6)];
  const known = (word: string): number => (words.known.has(wordHash(word)) ? 1 : 0);
  const whole = leftHalf + rightHalf;
  const knownStem = [1, 2, 3].some((cut) => cut < rightHalf.length - 1 && known(whole.slice(0, -cut))) ? 1 : 0;
  const halves = 2 * known(leftHalf) + known(rightHalf);
  const features = new Features(BREAK_BITS);
  features.add(known(whole));
  features.add(known(whole), halves);
  features.add(known(whole), knownStem, halves);
  features.add(known(whole), left.shape, right.shape);
  features.add(halves, leftLength);
  features.add(halves, rightLength);
  features.add(halves, leftLength, rightLength);
  features.add(halves, kindOf(words, left));
  features.add(halves, kindOf(words, right));
  features.add(left.word);
  features.add(right.word);
  features.add(left.ending);
  return features;
}
