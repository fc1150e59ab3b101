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
    const hidden = new Float32Array(size);
    for (let j = 0; j < antecedents.length; j++) {
      const other = antecedents[j];
      let score = 0;
      for (let k = 0; k < size; k++) {
        score += vector[query + k] * other[key + k];
        hidden[k] = vector[later + k] + other[earlier + k];
      }
      for (let at = j * PAIR_FEATURES; at < (j + 1) * PAIR_FEATURES; at++) {
        const row = features[at] * size;
        for (let k = 0; k < size; k++) hidden[k] += table[row + k];
      }
      for (let k = 0; k < size; k++) score += output[k] * Math.max(0, hidden[k]);
      scores[j] = score;
    }
    scores[antecedents.length] = vector[fresh];
    return scores;
  }
}
