import type { Random } from "../document/random.js";
import { addAll } from "../tensor/arithmetic.js";
import { gradients } from "../tensor/gradient.js";
import { type Batch, Program } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { operation, type Tensor, width } from "../tensor/tensor.js";
import type { Weights } from "../tensor/weights.js";

/** A loss and the parameters that it trains. */
export interface Problem {
  readonly loss: Tensor;
  readonly weights: Weights;
  /** A parameter's learning rate; zero freezes it. */
  rateOf(parameter: string): number;
}

/** The gradient of some rows of a table. */
export interface TableGradient {
  readonly name: string;
  readonly rows: Int32Array;
  readonly gradient: Float32Array;
}

export interface BatchGradient {
  readonly loss: number;
  /** In the order of the program's `parameters`. They last until its next run. */
  readonly dense: readonly Float32Array[];
  /** Their sum of squares, from a program that was compiled for it. */
  readonly squares?: number;
  /** Each row once. */
  readonly tables: readonly TableGradient[];
}

function parameterOf({ source }: Tensor): string | undefined {
  if (source.kind === "rows") return source.table;
  return source.kind === "parameter" ? source.name : undefined;
}

/** Adds up, in their order, the gradients that parts of a batch give the rows of one table. */
export function mergeRows(parts: readonly TableGradient[], size: number): TableGradient {
  const places = new Map<number, number>();
  for (const { rows } of parts) for (const row of rows) if (!places.has(row)) places.set(row, places.size);
  const merged = new Float32Array(places.size * size);
  for (const { rows, gradient } of parts) {
    for (let i = 0; i < rows.length; i++) {
      const from = i * size;
      const to = (places.get(rows[i]) as number) * size;
      for (let k = 0; k < size; k++) merged[to + k] += gradient[from + k];
    }
  }
  return { name: parts[0].name, rows: Int32Array.from(places.keys()), gradient: merged };
}

/** `squares` with those of the tables' gradients added. */
export function withSquaresOf(tables: readonly TableGradient[], squares: number): number {
  let sum = squares;
  for (const { gradient } of tables) for (let i = 0; i < gradient.length; i++) sum += gradient[i] ** 2;
  return sum;
}

/** A loss and its gradients, loaded into the runtime. Each table may be looked up once in the loss. */
export class GradientProgram {
  /** The names of those that learn, but for the tables. */
  readonly parameters: readonly string[];
  /**
   * A closed port frees what is sent to it. Left to the collector, each step's gradients would set off full
   * collections, which cost a quarter of the training time.
   */
  private readonly drain: MessagePort = new MessageChannel().port1;
  private spent: readonly Float32Array[] = [];

  private constructor(
    private readonly program: Program,
    dense: readonly Tensor[],
    private readonly lookups: readonly Tensor[],
  ) {
    this.parameters = dense.map((leaf) => parameterOf(leaf) as string);
    this.drain.close();
  }

  static async compile(engine: Engine, problem: Problem, withSquares: boolean): Promise<GradientProgram> {
    const learns = (name?: string): boolean => name !== undefined && problem.rateOf(name) > 0;
    const found = gradients(problem.loss, (leaf) => learns(parameterOf(leaf)));
    const [dense, lookups] = ["parameter", "rows"].map((kind) =>
      [...found.keys()].filter(({ source }) => source.kind === kind),
    );
    const gradientOf = (leaf: Tensor): Tensor => found.get(leaf) as Tensor;
    const squaresOf = (leaf: Tensor): Tensor =>
      operation("ReduceSumSquare", [gradientOf(leaf)], [], { attributes: { keepdims: 0 } });
    const outputs = [problem.loss, ...[...dense, ...lookups].map(gradientOf)];
    if (withSquares) outputs.push(addAll(dense.map(squaresOf)));
    return new GradientProgram(await Program.compile(engine, outputs, problem.weights, learns), dense, lookups);
  }

  async run(batch: Batch, random: Random): Promise<BatchGradient> {
    this.drain.postMessage(null, [...new Set(this.spent.map(({ buffer }) => buffer as ArrayBuffer))]);
    this.spent = await this.program.run(batch, random);
    const [[loss], ...results] = this.spent;
    const dense = results.splice(0, this.parameters.length);
    const tables = this.lookups.map((leaf, index) => {
      const { table, ids } = leaf.source as Extract<Tensor["source"], { kind: "rows" }>;
      return mergeRows([{ name: table, rows: batch.values[ids] as Int32Array, gradient: results[index] }], width(leaf));
    });
    return { loss, dense, tables, squares: results[tables.length]?.[0] };
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}

/** Gives a gradient its parameter's values, and `share` of its rate. */
export function asUpdate<Gradient extends { readonly name: string }>(
  { weights, rateOf }: Problem,
  gradient: Gradient,
  share: number,
): Gradient & { values: Float32Array; rate: number } {
  return { ...gradient, values: weights.floats(gradient.name), rate: share * rateOf(gradient.name) };
}
