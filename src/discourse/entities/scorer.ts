/**
 * The score of a mention i and an earlier one j, with f their features:
 *
 *   query(i) · key(j) + w · relu(later(i) + earlier(j) + Σ table(f))
 */
import { RolecastError } from "../../document/error.js";
import { ENTITIES_FILE, type EntityModel } from "./file.js";
import { PAIR_FEATURES, PAIR_VALUES } from "./pairs.js";
import { type Layout, layoutOf } from "./vector.js";

export const [PAIR_TABLE, PAIR_OUTPUT] = ["linker.table", "linker.output"] as const;

export class PairScorer {
  readonly layout: Layout;
  private readonly table: Float32Array;
  private readonly output: Float32Array;

  constructor({ settings: { size }, tensors }: EntityModel) {
    const floats = (name: string, length: number): Float32Array => {
      const data = tensors.get(name)?.data;
      if (data instanceof Float32Array && data.length === length) return data;
      throw new RolecastError("model-damaged", `${name} is missing or has the wrong size`, { file: ENTITIES_FILE });
    };
    this.layout = layoutOf(size);
    this.table = floats(PAIR_TABLE, PAIR_VALUES * size);
    this.output = floats(PAIR_OUTPUT, size);
  }

  /** Each antecedent's score, and last that of having none. */
  scores(vector: Float32Array, antecedents: readonly Float32Array[], features: Uint8Array): Float32Array {
    const { table, output } = this;
    const { size, query, key, later, earlier, fresh } = this.layout;
    const scores = new Float32Array(antecedents.length + 1);
    for (let j = 0, at = 0; j < antecedents.length; j++, at += PAIR_FEATURES) {
      const other = antecedents[j];
      // Written out, so that each unit is summed in one pass and with no branch.
      const [a, b, c] = [features[at] * size, features[at + 1] * size, features[at + 2] * size];
      const [d, e, f] = [features[at + 3] * size, features[at + 4] * size, features[at + 5] * size];
      const [g, h, i] = [features[at + 6] * size, features[at + 7] * size, features[at + 8] * size];
      const last = features[at + 9] * size;
      let score = 0;
      for (let k = 0; k < size; k++) {
        const some = table[a + k] + table[b + k] + table[c + k] + table[d + k] + table[e + k];
        const others = table[f + k] + table[g + k] + table[h + k] + table[i + k] + table[last + k];
        const hidden = some + others + vector[later + k] + other[earlier + k];
        score += vector[query + k] * other[key + k] + 0.5 * output[k] * (hidden + Math.abs(hidden));
      }
      scores[j] = score;
    }
    scores[antecedents.length] = vector[fresh];
    return scores;
  }
}
