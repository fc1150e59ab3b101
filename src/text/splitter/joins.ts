/** Words of several units: characters in a script without spaces, and syllables in a language that spaces them. */
import type { Decide } from "./hashing.js";
import { describe, EDGE, isAlphanumeric, isUnspaced, type Piece, wordHash } from "./pieces.js";
import { classSlot, featuresFor, JOINS_BY_CLASS, type Words } from "./words.js";

export const JOIN_BITS = 18;

/** The most units of a word that is looked up. */
const REACH = 4;
const SCRIPTS = [/^\p{sc=Han}/u, /^\p{sc=Hiragana}/u, /^[\p{sc=Katakana}ー]/u, /^\p{sc=Latin}/u, /^\p{N}/u, /^\p{L}/u];
/** The platform's segmenter takes quadratic time, so it gets a clause at a time. */
const CLAUSE = /[\p{L}\p{M}\p{N}]{1,200}/gu;

let segmenter: Intl.Segmenter | undefined;

/** For each offset inside unspaced text, where it stands in a word of the platform's dictionary, and that word's length. */
function dictionaryPlaces(text: string): Uint8Array {
  const places = new Uint8Array(text.length + 1);
  for (const { 0: clause, index: start } of text.matchAll(CLAUSE)) {
    if (!isUnspaced(clause)) continue;
    segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
    for (const { segment, index } of segmenter.segment(clause)) {
      for (let at = 0; at < segment.length; at++)
        places[start + index + at] = 8 * Math.min(segment.length, 5) + Math.min(at, 4);
    }
  }
  return places;
}

/** Joins a paragraph's units into words, with one decision wherever a word may go on. */
export function joinUnits(text: string, units: readonly Piece[], words: Words, decide: Decide): Piece[] {
  if (!words.spacesSyllables && !isUnspaced(text)) return [...units];
  const features = featuresFor(JOIN_BITS, words);
  const places = dictionaryPlaces(text);
  const written = units.map(({ start, end }) => text.slice(start, end));
  const scripts = written.map((unit) => SCRIPTS.findIndex((script) => script.test(unit)));
  const unit = (index: number): Piece => units[index] ?? EDGE;
  const hashOf = (first: number, last: number): number => wordHash(text.slice(units[first].start, units[last].end));
  const isKnown = (first: number, last: number): number =>
    Number(first >= 0 && last < units.length && words.known.has(hashOf(first, last)));
  const classOf = (first: number, last: number): number =>
    last < units.length && last - first < REACH ? words.classes[classSlot(hashOf(first, last))] : 0;
  /** A bit for each length of known word that starts at each unit. */
  const known = units.map((_, first) =>
    Array.from({ length: REACH }, (_, more) => isKnown(first, first + more) << more).reduce((a, b) => a | b),
  );
  const mayJoin = (index: number): boolean => {
    const [left, right] = [units[index - 1], units[index]];
    if (right.attached) return isUnspaced(written[index - 1]) || isUnspaced(written[index]);
    const areWords = isAlphanumeric(left.last) && isAlphanumeric(right.first);
    return Boolean(words.spacesSyllables) && areWords && text.slice(left.end, right.start) === " ";
  };

  const joined: Piece[] = [];
  let opened = 0;
  const emit = (last: number): void => {
    const { start, attached } = units[opened];
    joined.push(last === opened ? units[last] : describe(text, start, units[last].end, attached));
    opened = last + 1;
  };
  for (let index = 1; index < units.length; index++) {
    if (!mayJoin(index)) {
      emit(index - 1);
      continue;
    }
    const [l2, l1, r1, r2] = [unit(index - 2), unit(index - 1), unit(index), unit(index + 1)];
    const [s2, s1, t1, t2] = [-2, -1, 0, 1].map((step) => scripts[index + step] ?? -1);
    const [before, here, after] = [l1, r1, r2].map(({ start }) => places[start]);
    const [k3, k2, k1, k0] = [-3, -2, -1, 0].map((step) => known[index + step] ?? 0);
    const spanning = (k1 >> 1) | ((k2 >> 2) << 3) | ((k3 >> 3) << 5);
    const ending = (k1 & 1) | (k2 & 2) | (k3 & 4);
    const length = Math.min(index - opened, REACH);
    const soFar = length < REACH ? isKnown(opened, index - 1) + 2 * isKnown(opened, index) : -1;
    const breaks = Number(here % 8 === 0);
    features.clear();
    features.add(s1, t1);
    features.add(s2, s1, t1, t2);
    features.add(l1.shape, r1.shape);
    features.add(l2.shape, l1.shape, r1.shape, r2.shape);
    features.add(l1.word);
    features.add(r1.word);
    features.add(l2.word);
    features.add(r2.word);
    features.add(l1.word, r1.word);
    features.add(l2.word, l1.word);
    features.add(r1.word, r2.word);
    features.add(l2.word, l1.word, r1.word);
    features.add(l1.word, r1.word, r2.word);
    features.add(l1.word, t1, length);
    features.add(r1.word, s1, length);
    features.add(Number(l1.word === r1.word), Number(l2.word === r1.word));
    features.add(breaks);
    features.add(breaks, s1, t1);
    features.add(before, here);
    features.add(before, here, after, length);
    features.add(before, here, l1.word);
    features.add(before, here, r1.word);
    features.add(breaks, l1.word);
    features.add(breaks, r1.word);
    features.add(spanning);
    features.add(spanning, ending, k0);
    features.add(spanning, here);
    features.add(ending, k0, breaks);
    features.add(spanning > 0 ? 1 : 0, k1 & 1, k0 & 1, k0 >> 1 > 0 ? 1 : 0);
    features.add(soFar, length, breaks);
    features.add(soFar, length, k0);
    features.add(soFar, length, l1.shape, r1.shape);
    if (words.version >= JOINS_BY_CLASS) {
      const [ended, continued] = [classOf(opened, index - 1), classOf(opened, index)];
      const [next, nextPair] = [classOf(index, index), classOf(index, index + 1)];
      features.add(ended, length, breaks);
      features.add(ended, next, nextPair);
      features.add(continued, length, breaks);
      features.add(ended, continued, Number(nextPair > 0));
      features.add(ended, length, r1.word);
      features.add(next, nextPair, l1.word);
      features.add(classOf(index - 1, index - 1), next, breaks);
      features.add(next, length, soFar);
      features.add(next, here, after);
      // A rare word of one unit shows by what follows it, as a verb does by its particle.
      features.add(r2.word, breaks, Number(spanning > 0));
      features.add(r2.word, breaks, length);
      features.add(next, r2.word);
      features.add(next, length, classOf(index + 1, index + 1), Number(nextPair > 0));
    }
    if (decide(features, r1.start)) emit(index - 1);
  }
  if (units.length > 0) emit(units.length - 1);
  return joined;
}
