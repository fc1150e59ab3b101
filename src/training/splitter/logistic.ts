import { Random } from "../../document/random.js";
import { type Decide, type Features, MOST_SLOTS } from "../../text/splitter/hashing.js";

const EPOCHS = 5;
const SNAPSHOTS_AN_EPOCH = 8;

export interface FitSettings {
  readonly rate: number;
  /** The share of features hidden at each update, so that shapes and classes learn what words alone could explain. */
  readonly dropout: number;
}

/** Gathers yes-or-no decisions, and fits a logistic regression to them by AdaGrad. */
export class Examples {
  private readonly rows: Int32Array[] = [];
  private readonly answers: boolean[] = [];

  constructor(private readonly bits: number) {}

  add({ slots, count }: Features, answer: boolean): void {
    this.rows.push(slots.slice(0, count));
    this.answers.push(answer);
  }

  /** Answers each decision from the true boundaries, and keeps it as an example if its offset is of interest. */
  teacher(boundaries: ReadonlySet<number>, isOfInterest: (offset: number) => boolean): Decide {
    return (features, offset) => {
      if (isOfInterest(offset)) this.add(features, boundaries.has(offset));
      return boundaries.has(offset);
    };
  }

  /** The weights, scaled to fill a byte each: only the sign of a sum matters. The same examples give the same bytes. */
  fit({ rate, dropout }: FitSettings = { rate: 0.2, dropout: 0.25 }): Int8Array {
    const weights = new Float32Array(1 << this.bits);
    const squares = new Float32Array(1 << this.bits).fill(0.01);
    const kept = new Int32Array(MOST_SLOTS);
    const random = new Random("splitter", "fit");
    const order = Int32Array.from(this.rows.keys());
    // The sum of the weights over the later epochs is steadier than their last value.
    const summed = new Float32Array(1 << this.bits);
    const stride = Math.ceil(order.length / SNAPSHOTS_AN_EPOCH);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (let done = 0; done < order.length; done++) {
        const drawn = done + random.below(order.length - done);
        const example = order[drawn];
        [order[drawn], order[done]] = [order[done], example];
        let [count, score] = [0, 0];
        for (const slot of this.rows[example]) {
          if (random.uniform() < dropout) continue;
          kept[count++] = slot;
          score += weights[slot];
        }
        const error = (this.answers[example] ? 1 : 0) - 1 / (1 + Math.exp(-score / (1 - dropout)));
        for (let index = 0; index < count; index++) {
          const slot = kept[index];
          squares[slot] += error * error;
          weights[slot] += (rate * error) / Math.sqrt(squares[slot]);
        }
        if (epoch > 0 && done % stride === 0)
          for (let slot = 0; slot < summed.length; slot++) summed[slot] += weights[slot];
      }
    }
    const largest = summed.reduce((most, weight) => Math.max(most, Math.abs(weight)), Number.MIN_VALUE);
    return Int8Array.from(summed, (weight) => Math.round((weight / largest) * 127));
  }
}
