import type { Random } from "../document/random.js";
import { addAll } from "../tensor/arithmetic.js";
import { gradients } from "../tensor/gradient.js";
import { type Batch, Program } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { operation, type Tensor, width } from "../tensor/tensor.js";
import type { Weights } from "../tensor/weights.js";
import type { Adam, Update } from "./adam.js";

function parameterOf({ source }: Tensor): string | undefined {
  if (source.kind === "rows") return source.table;
  return source.kind === "parameter" ? source.name : undefined;
}

/** Adds up the gradients of repeated rows. */
function mergeRows(ids: Int32Array, gradient: Float32Array, size: number): Pick<Update, "rows" | "gradient"> {
  const places = new Map<number, number>();
  for (const id of ids) if (!places.has(id)) places.set(id, places.size);
  const merged = new Float32Array(places.size * size);
  for (let i = 0; i < ids.length; i++) {
    const [from, to] = [i * size, (places.get(ids[i]) as number) * size];
    for (let k = 0; k < size; k++) merged[to + k] += gradient[from + k];
  }
  return { rows: Int32Array.from(places.keys()), gradient: merged };
}

/** A loss with its gradients, ready to take steps. Each table may be looked up once in the loss. */
export class Descent {
  /**
   * A closed port frees what is sent to it. Left to the collector, each step's gradients would set off full
   * collections, which cost a quarter of the training time.
   */
  private readonly drain: MessagePort = new MessageChannel().port1;

  private constructor(
    private readonly program: Program,
    private readonly leaves: readonly Tensor[],
    private readonly weights: Weights,
    private readonly rateOf: (parameter: string) => number,
  ) {
    this.drain.close();
  }

  /** `rateOf` gives each parameter's learning rate; zero freezes it. */
  static async compile(
    engine: Engine,
    loss: Tensor,
    weights: Weights,
    rateOf: (parameter: string) => number,
  ): Promise<Descent> {
    const found = gradients(loss, (leaf) => {
      const name = parameterOf(leaf);
      return name !== undefined && rateOf(name) > 0;
    });
    const dense = [...found].filter(([leaf]) => leaf.source.kind === "parameter");
    const squares = dense.map(([, g]) => operation("ReduceSumSquare", [g], [], { attributes: { keepdims: 0 } }));
    const outputs = [loss, addAll(squares), ...found.values()];
    const program = await Program.compile(engine, outputs, weights, (name) => rateOf(name) > 0);
    return new Descent(program, [...found.keys()], weights, rateOf);
  }

  /** Takes one step at `share` of the learning rates and returns the loss. If that is not finite, nothing changes. */
  async step(batch: Batch, random: Random, adam: Adam, share: number): Promise<number> {
    const [[loss], [denseSquares], ...results] = await this.program.run(batch, random);
    let squares = denseSquares;
    const updates = this.leaves.map((leaf, index): Update => {
      const name = parameterOf(leaf) as string;
      const update = {
        name,
        values: this.weights.floats(name),
        gradient: results[index],
        rate: share * this.rateOf(name),
      };
      if (leaf.source.kind !== "rows") return update;
      const merged = mergeRows(batch.values[leaf.source.ids] as Int32Array, results[index], width(leaf));
      for (let i = 0; i < merged.gradient.length; i++) squares += merged.gradient[i] ** 2;
      return { ...update, ...merged };
    });
    if (!Number.isFinite(loss + squares)) return Number.NaN;
    adam.step(updates, Math.sqrt(squares));
    this.drain.postMessage(null, [...new Set(results.map(({ buffer }) => buffer as ArrayBuffer))]);
    return loss;
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}
