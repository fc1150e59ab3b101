import type { Distribution } from "./tensor.js";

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

const OFFSETS = 1 << 20;

/** Noise as windows onto long, fixed streams of draws: a fresh mask costs one random offset. */
export class NoisePool {
  private readonly streams = new Map<Distribution, Float32Array>();

  draw(distribution: Distribution, length: number, random: Random): Float32Array {
    let stream = this.streams.get(distribution);
    if (!stream || stream.length < OFFSETS + length) {
      const source = new Random("noise", distribution);
      stream = new Float32Array(OFFSETS + 2 * length);
      for (let i = 0; i < stream.length; i++) {
        if (distribution === "gumbel") stream[i] = source.gumbel();
        else if (source.uniform() >= distribution) stream[i] = 1 / (1 - distribution);
      }
      this.streams.set(distribution, stream);
    }
    const offset = random.below(OFFSETS);
    return stream.subarray(offset, offset + length);
  }
}
