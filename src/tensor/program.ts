import type { Random } from "../document/random.js";
import { NoisePool } from "./noise-pool.js";
import { writeOnnx } from "./onnx.js";
import { createSession, type Engine, type RuntimeSession, type RuntimeTensor } from "./runtime.js";
import { constant, type Dim, type Elements, input, operation, type Tensor } from "./tensor.js";
import type { Weights } from "./weights.js";

/** One batch: the size of each axis, and each input's values in row-major order. */
export interface Batch {
  readonly sizes: Readonly<Record<string, number>>;
  readonly values: Readonly<Record<string, Float32Array | Int32Array>>;
}

export function joinBatches(...parts: readonly Partial<Batch>[]): Batch {
  return {
    sizes: Object.assign({}, ...parts.map(({ sizes }) => sizes)),
    values: Object.assign({}, ...parts.map(({ values }) => values)),
  };
}

/** A larger table stays outside the graph, where it is not copied and can stay in int8. */
const LARGEST_BUILT_TABLE = 1 << 20;

/** A graph loaded into the runtime. */
export class Program {
  private readonly noise = new NoisePool();

  private constructor(
    private readonly engine: Engine,
    private readonly session: RuntimeSession,
    private readonly feeds: ReadonlyMap<string, Tensor>,
    private readonly outputs: number,
    private readonly weights: Weights,
  ) {}

  /** Parameters that are `changing` are read from `weights` at each run; the rest are built into the graph. */
  static async compile(
    engine: Engine,
    outputs: readonly Tensor[],
    weights: Weights,
    changing: (parameter: string) => boolean = () => false,
  ): Promise<Program> {
    let unnamed = 0;
    const { bytes, feeds } = writeOnnx(outputs, ({ source, shape }) => {
      if (source.kind === "input") return `input/${source.name}`;
      if (source.kind === "size") return `size/${source.axis}`;
      if (source.kind === "rows" && !changing(source.table)) {
        const table = weights.stored(source.table);
        const ids = input(source.ids, shape.slice(0, -1), "int32");
        if (table.data.length <= LARGEST_BUILT_TABLE)
          return operation("Gather", [constant(weights.floats(source.table), table.shape), ids], shape);
      }
      if (source.kind !== "parameter") return `${source.kind}/${unnamed++}`;
      if (changing(source.name)) return `parameter/${source.name}`;
      const { dtype, data } = weights.stored(source.name);
      if (dtype !== "F16") return constant(weights.floats(source.name), shape);
      return operation("Cast", [constant(data as Uint16Array, shape, "float16")], shape, { attributes: { to: 1 } });
    });
    const trains = [...feeds.values()].some(({ source }) => source.kind === "parameter");
    return new Program(engine, await createSession(engine, bytes, trains), feeds, outputs.length, weights);
  }

  /** `random` places the noise, in a graph that has any. */
  async run(batch: Batch, random?: Random): Promise<Float32Array[]> {
    const feeds: Record<string, RuntimeTensor> = {};
    for (const [name, tensor] of this.feeds) {
      const dims = tensor.shape.map((dim) => sizeOf(dim, batch));
      const data = this.valuesOf(tensor, dims, batch, random);
      feeds[name] = new this.engine.runtime.Tensor(tensor.type as never, data as never, dims);
    }
    const results = await this.session.run(feeds as never);
    return Array.from({ length: this.outputs }, (_, index) => results[`output${index}`].data as Float32Array);
  }

  async dispose(): Promise<void> {
    await this.session.release?.();
  }

  private valuesOf({ source }: Tensor, dims: readonly number[], batch: Batch, random?: Random): Elements {
    if (source.kind === "size") return BigInt64Array.of(BigInt(sizeOf(source.axis, batch)));
    if (source.kind === "parameter") return this.weights.floats(source.name);
    if (source.kind === "rows") return this.weights.rows(source.table, batch.values[source.ids] as Int32Array);
    if (source.kind === "input" && batch.values[source.name]) return batch.values[source.name];
    if (source.kind !== "noise" || !random) throw new Error(`the batch has no values for ${JSON.stringify(source)}`);
    const length = dims.reduce((a, b) => a * b, 1);
    return this.noise.draw(source.distribution, length, random);
  }
}

export function sizeOf(dim: Dim, { sizes }: Batch): number {
  return typeof dim === "number" ? dim : dim.split("*").reduce((size, axis) => size * (sizes[axis] ?? Number(axis)), 1);
}

/** The values of named tensors. */
export type ValuesOf<Outputs> = { readonly [Name in keyof Outputs]: Float32Array };

/** A program whose outputs have names. */
export class NamedProgram<Outputs extends Partial<Record<keyof Outputs, Tensor>>> {
  private constructor(
    private readonly program: Program,
    private readonly names: readonly string[],
  ) {}

  static async compile<Outputs extends Partial<Record<keyof Outputs, Tensor>>>(
    engine: Engine,
    outputs: Outputs,
    weights: Weights,
  ): Promise<NamedProgram<Outputs>> {
    const present = (Object.entries(outputs) as [string, Tensor][]).filter(([, tensor]) => tensor);
    const program = await Program.compile(
      engine,
      present.map(([, tensor]) => tensor),
      weights,
    );
    return new NamedProgram(
      program,
      present.map(([name]) => name),
    );
  }

  async run(batch: Batch): Promise<ValuesOf<Outputs>> {
    const results = await this.program.run(batch);
    return Object.fromEntries(this.names.map((name, index) => [name, results[index]])) as ValuesOf<Outputs>;
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}
