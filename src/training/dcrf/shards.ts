import type { Field, Layout, Likelihood } from "../../dcrf/field.js";
import type { Example } from "../../dcrf/labels.js";

/** A run of the corpus, and the memory that its gradient goes to. */
export interface Shard {
  readonly examples: readonly Example[];
  readonly gradient: Float32Array;
}

/** One thread's part of the work. */
export interface Assignment {
  readonly layout: Layout;
  readonly weights: Float32Array;
  readonly shards: readonly Shard[];
}

const MOST_SHARDS = 32;
const LEAST_NODES = 4000;

/** Cuts the corpus into runs of about equal work. The cuts depend on the corpus alone, never on the machine. */
export function splitExamples(examples: readonly Example[]): Example[][] {
  const nodes = examples.reduce((sum, { labels }) => sum + labels.length, 0);
  const count = Math.max(1, Math.min(MOST_SHARDS, Math.floor(nodes / LEAST_NODES)));
  const runs: Example[][] = Array.from({ length: count }, () => []);
  let before = 0;
  for (const example of examples) {
    if (example.labels.length > 0) runs[Math.floor((before * count) / nodes)].push(example);
    before += example.labels.length;
  }
  return runs;
}

export function evaluateShards(field: Field, { weights, shards }: Assignment): Likelihood[] {
  field.setWeights(weights);
  return shards.map(({ examples, gradient }) => field.likelihood(examples, gradient));
}
