import type { RunningText } from "../running-text.js";
import type { Material } from "./material.js";

export type Halves = readonly [left: string, right: string, areOneWord: boolean];

/** In typeset text, most hyphens at a line's end are the typesetter's. */
const BREAKS_A_COMPOUND = 4;
const SYLLABLE_START = /^[^aeiouy][hlr]?[aeiouy]/;

/** The corpus's compounds parted at their hyphen, and its words parted where a syllable may start. */
export function brokenWords(texts: readonly RunningText[], from: Material, least: number): Halves[] {
  const compounds = texts.flatMap(({ text }) =>
    Array.from(text.matchAll(/(?<!\p{L})(\p{L}+)-(?=(\p{Ll}+))/gu), ([, left, right]): Halves => [left, right, false]),
  );
  const running = texts.flatMap(({ sentences }) => sentences.flat().map(({ text }) => text));
  const pools = [from.words, running].map((words) => words.filter((word) => /^\p{L}{5,}$/u.test(word)));
  if (pools[0].length === 0) return compounds;
  const broken = Array.from({ length: Math.max(least, BREAKS_A_COMPOUND * compounds.length) }, (): Halves => {
    const word = from.pick(from.pick(pools));
    const places = Array.from({ length: word.length - 3 }, (_, at) => at + 2);
    const syllables = places.filter((place) => SYLLABLE_START.test(word.slice(place)));
    const place = from.pick(syllables.length > 0 && from.chance(0.6) ? syllables : places);
    return [word.slice(0, place), word.slice(place), true];
  });
  return [...compounds, ...broken];
}
