/** How a word is written, for encoders that fold case and know no letters. */

const SHAPES = [
  /^\p{Ll}+$/u,
  /^\p{Lu}\p{Ll}+$/u,
  /^\p{Lu}$/u,
  /^\p{Lu}+$/u,
  /^\p{N}+$/u,
  /\p{N}/u,
  /^\p{Lu}/u,
  /\p{Lu}/u,
  /\p{L}/u,
];

/** The shapes, one for a word that has none of them, and one for a piece that continues a word. */
export const SHAPE_COUNT = SHAPES.length + 2;
export const CONTINUATION = SHAPE_COUNT - 1;

export function shapeOf(word: string): number {
  const shape = SHAPES.findIndex((pattern) => pattern.test(word));
  return shape < 0 ? SHAPES.length : shape;
}

export const SPELLING_FEATURES = 5;

/** The word's shape and its last one to four letters. */
export function spellingOf(word: string): string[] {
  const ending = word.slice(-4).toLowerCase();
  return [`0${shapeOf(word)}`, `1${ending.slice(-1)}`, `2${ending.slice(-2)}`, `3${ending.slice(-3)}`, `4${ending}`];
}
