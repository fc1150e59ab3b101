import { Random } from "../document/random.js";
import { type Counts, f1Of, rounded, sumCounts } from "./scores.js";

/** How far B's F1 lies above A's, in points. */
export interface Difference {
  readonly difference: number;
  /** The middle 95% of the resampled differences. */
  readonly interval: readonly [low: number, high: number];
  /** Two-sided: how often chance alone would give a difference this large. */
  readonly pValue: number;
}

/** The paired bootstrap: both systems are scored on the same sentences, drawn with replacement. */
export function pairedBootstrap(a: readonly Counts[], b: readonly Counts[], samples: number, seed: number): Difference {
  const observed = f1Of(sumCounts(b)) - f1Of(sumCounts(a));
  // F1 is twice the right ones over the sum of both sides' sizes, so a sentence needs four numbers.
  const table = Int32Array.from(
    a.flatMap((own, i) => [own, b[i]].flatMap(({ right, system, gold }) => [right, system + gold])),
  );
  const random = Random.fromSeed(seed);
  const draw = (): number => random.below(a.length);
  const differences = Float64Array.from({ length: samples }, () => {
    let [rightA, sizeA, rightB, sizeB] = [0, 0, 0, 0];
    for (let drawn = 0; drawn < a.length; drawn++) {
      const row = 4 * draw();
      rightA += table[row];
      sizeA += table[row + 1];
      rightB += table[row + 2];
      sizeB += table[row + 3];
    }
    return f1Of({ right: rightB, system: sizeB, gold: 0 }) - f1Of({ right: rightA, system: sizeA, gold: 0 });
  }).sort();
  // Shifted to a mean of zero, the resampled differences stand for those of two equally good systems.
  const asLarge = differences.filter((difference) => Math.abs(difference - observed) >= Math.abs(observed) - 1e-9);
  const tail = Math.floor(samples * 0.025);
  return {
    difference: rounded(observed),
    interval: [rounded(differences[tail]), rounded(differences[samples - 1 - tail])],
    pValue: Number(((asLarge.length + 1) / (samples + 1)).toPrecision(3)),
  };
}
