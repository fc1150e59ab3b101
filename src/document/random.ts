/** A seeded generator: a counter passed through an integer hash. */
export class Random {
  private state = 0;

  /** Equal keys give equal streams, so each use names its own and none depends on another's draws. */
  constructor(...key: readonly (string | number)[]) {
    for (const character of key.join("/")) {
      this.state ^= character.charCodeAt(0);
      this.state = (this.uniform() * 2 ** 32) | 0;
    }
  }

  static fromSeed(seed: number): Random {
    const random = new Random();
    random.state = Math.imul(seed, 0x2c1b3c6d);
    return random;
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.uniform() * bound);
  }

  gumbel(): number {
    return -Math.log(-Math.log(this.uniform()));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
