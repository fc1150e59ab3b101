import { Random } from "../document/random.js";
import type { Distribution } from "./tensor.js";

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
