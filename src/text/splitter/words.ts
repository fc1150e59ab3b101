import { Features, mix } from "./hashing.js";
import type { Piece } from "./pieces.js";

export const CLASS_BITS = 18;

/** Where a token may start inside a run of letters: for each key, how many letters from the run's end. */
export type Cuts = ReadonlyMap<number, number>;

/** What a splitter knows of its corpus's words, each by the hash of its plain form in lower case. */
export interface Words {
  /** Which features the weights were fitted to. Version 1 has no groups of features, and no `known` or `reporting`. */
  readonly version: number;
  readonly cuts: Cuts;
  /** At `classSlot`, a word's usual tag, or 0 for a rare word. */
  readonly classes: Uint8Array;
  readonly known: ReadonlySet<number>;
  /** The verbs that often report a clause. */
  readonly reporting: ReadonlySet<number>;
  /** In a splitter of many languages: the hash of the one that it is reading, if that is one of its own. */
  readonly language?: number;
  /** Whether that language puts spaces inside its words. */
  readonly spacesSyllables?: boolean;
}

/** Only a splitter of many languages has this version or a later one. It joins units into words, and has larger tables. */
export const MANY_LANGUAGES = 3;
/** From this version, a join also goes by the usual tags of the words that it would make. */
export const JOINS_BY_CLASS = 4;

export const tableBits = (bits: number, version: number): number => (version >= MANY_LANGUAGES ? bits + 2 : bits);

export function featuresFor(bits: number, { version, language }: Words): Features {
  return new Features(tableBits(bits, version), language);
}

export function classSlot(word: number): number {
  return mix(word, 0) >>> (32 - CLASS_BITS);
}

/** A piece's usual tag together with its shape. */
export function kindOf({ classes }: Words, { word, shape }: Piece): number {
  return mix(classes[classSlot(word)], shape);
}
