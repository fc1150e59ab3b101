import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { Field, type Layout, type Likelihood, weightCount } from "../../dcrf/field.js";
import type { Example } from "../../dcrf/labels.js";
import { type Assignment, evaluateShards, type Shard, splitExamples } from "./shards.js";

/**
 * The likelihood of a corpus, computed on several threads. Each shard has a gradient of its own and the shards are
 * added in order, so the result has the same bits on any number of threads.
 */
export class CorpusLikelihood {
  private readonly field: Field;
  private readonly shards: readonly Shard[];
  /** The calling thread's share. */
  private readonly own: Assignment;
  private readonly helpers: readonly { worker: Worker; replies: AsyncIterator<Likelihood[][]> }[];

  constructor(layout: Layout, examples: readonly Example[], threads: number) {
    const bytes = weightCount(layout) * Float32Array.BYTES_PER_ELEMENT;
    const shared = (): Float32Array => new Float32Array(new SharedArrayBuffer(bytes));
    const weights = shared();
    this.field = new Field(layout);
    this.shards = splitExamples(examples).map((run) => ({ examples: run, gradient: shared() }));
    const count = Math.min(threads, this.shards.length);
    const [own, ...others] = Array.from({ length: count }, (_, thread) => ({
      layout,
      weights,
      shards: this.shards.filter((_, shard) => shard % count === thread),
    }));
    this.own = own;
    this.helpers = others.map((workerData) => {
      const worker = new Worker(new URL("./worker-node.js", import.meta.url), { workerData, execArgv: [] });
      return { worker, replies: on(worker, "message") };
    });
  }

  async evaluate(weights: Float32Array, gradient: Float32Array): Promise<Likelihood> {
    this.own.weights.set(weights);
    for (const { worker } of this.helpers) worker.postMessage("evaluate");
    const byThread = [evaluateShards(this.field, this.own)];
    for (const { replies } of this.helpers) byThread.push((await replies.next()).value[0]);
    const total = { loss: 0, runs: 0, unconverged: 0 };
    gradient.fill(0);
    this.shards.forEach(({ gradient: part }, shard) => {
      const { loss, runs, unconverged } = byThread[shard % byThread.length][Math.floor(shard / byThread.length)];
      total.loss += loss;
      total.runs += runs;
      total.unconverged += unconverged;
      for (let i = 0; i < part.length; i++) gradient[i] += part[i];
    });
    return total;
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map(({ worker }) => worker.terminate()));
  }
}
