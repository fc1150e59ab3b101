import fc from "fast-check";

/** Gives lists of numbers within ±scale, the same lists for the same seed. */
export function seededNoise(seed: number): (count: number, scale: number) => number[] {
  let draws = 0;
  return (numRuns, scale) =>
    fc
      .sample(fc.noBias(fc.integer({ min: -1e6, max: 1e6 })), { seed: (seed % 1e6) * 1000 + draws++, numRuns })
      .map((value) => Math.fround((value * scale) / 1e6));
}
