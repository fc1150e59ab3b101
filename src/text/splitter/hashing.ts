/** Combines two 32-bit hashes. Trained weights depend on it, so it must never change. */
export function mix(left: number, right: number): number {
  const product = Math.imul(left ^ (left >>> 15), 0x2c1b3c6d) ^ right;
  return Math.imul(product ^ (product >>> 13), 0x297a2d39);
}

/** FNV-1a over UTF-16 units. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

export const MOST_FEATURES = 96;
export const MOST_SLOTS: number = 2 * MOST_FEATURES;

/** The features of one decision, as places in a table of weights. Reused from decision to decision. */
export class Features {
  readonly slots: Int32Array = new Int32Array(MOST_SLOTS);
  count: number = 0;
  private name: number = 0;

  /** With a `language`, each feature has a weight of that language's own beside the one that all share. */
  constructor(
    private readonly bits: number,
    private readonly language?: number,
  ) {}

  clear(): void {
    this.count = 0;
    this.name = 0;
  }

  /** Starts a group of features that only some decisions have. Groups are numbered from 1. */
  group(number: number): void {
    this.name = number * MOST_FEATURES;
  }

  /** Adds the conjunction of up to four hashes. A feature is named by its place in its group, so the order of calls is fixed. */
  add(a: number, b: number = 0, c: number = 0, d: number = 0): void {
    const hash = mix(mix(mix(mix(++this.name, a), b), c), d);
    this.slots[this.count++] = hash >>> (32 - this.bits);
    if (this.language !== undefined) this.slots[this.count++] = mix(hash, this.language) >>> (32 - this.bits);
  }

  score(weights: Int8Array): number {
    let sum = 0;
    for (let index = 0; index < this.count; index++) sum += weights[this.slots[index]];
    return sum;
  }
}

/** Says whether there is a boundary at an offset: a trained model, or the corpus while examples are gathered. */
export type Decide = (features: Features, offset: number) => boolean;
