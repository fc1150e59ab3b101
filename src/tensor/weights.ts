import { RolecastError } from "../document/error.js";
import { Random } from "../document/random.js";
import type { StoredTensor } from "../model/safetensors.js";
import { halvesToFloats, toFloats } from "./storage.js";

/** The standard deviation of a parameter's first values, or their one value. */
export type Initializer = { readonly deviation: number } | { readonly fill: number };
type Entries = Iterable<readonly [string, StoredTensor]>;

function wrongShape(name: string, found: readonly number[], due: readonly number[]): RolecastError {
  return new RolecastError("model-damaged", `${name} has the shape [${found}] where [${due}] is due`);
}

/** A model's tensors by name, each as float32, float16 or int8. They never change. */
export class Weights {
  readonly tensors: ReadonlyMap<string, StoredTensor>;

  constructor(tensors: Entries = []) {
    this.tensors = new Map(tensors);
  }

  stored(name: string): StoredTensor {
    const tensor = this.tensors.get(name);
    if (!tensor) throw new RolecastError("model-damaged", `the weights lack ${name}`);
    return tensor;
  }

  /** Makes sure that a parameter exists with this shape. */
  declare(name: string, shape: readonly number[], _initializer: Initializer): void {
    const found = this.stored(name).shape;
    if (`${found}` !== `${shape}`) throw wrongShape(name, found, shape);
  }

  /** A parameter as float32: the stored values if they are so, else a copy. */
  floats(name: string): Float32Array {
    this.stored(name);
    return toFloats(name, this.tensors);
  }

  /** The rows of an embedding table, one after another. */
  rows(table: string, ids: Int32Array): Float32Array {
    const { dtype, shape, data } = this.stored(table);
    const size = shape[1];
    if (dtype === "I8") {
      const result = new Float32Array(ids.length * size);
      const [levels, scales] = [data as Int8Array, this.floats(`${table}:row`)];
      for (let i = 0; i < ids.length; i++) {
        const [from, to, scale] = [ids[i] * size, i * size, scales[ids[i]]];
        for (let k = 0; k < size; k++) result[to + k] = levels[from + k] * scale;
      }
      return result;
    }
    const isHalf = dtype === "F16";
    const values = isHalf ? (data as Uint16Array) : this.floats(table);
    const result = new (isHalf ? Uint16Array : Float32Array)(ids.length * size);
    for (let i = 0; i < ids.length; i++) result.set(values.subarray(ids[i] * size, (ids[i] + 1) * size), i * size);
    return result instanceof Uint16Array ? halvesToFloats(result) : result;
  }
}

/** Weights under training: one that is missing or too small is made, and an optimizer changes float32 ones in place. */
export class TrainableWeights extends Weights {
  declare readonly tensors: Map<string, StoredTensor>;

  constructor(
    tensors: Entries,
    private readonly seed: number,
  ) {
    super(tensors);
  }

  /** A float32 copy of stored weights. */
  static unpacked(weights: Weights, seed: number): TrainableWeights {
    const parameters = [...weights.tensors].filter(([name]) => !name.includes(":"));
    return new TrainableWeights(
      parameters.map(([name, { shape }]) => [name, { dtype: "F32", shape, data: weights.floats(name).slice() }]),
      seed,
    );
  }

  override declare(name: string, shape: readonly number[], initializer: Initializer): void {
    const old = this.tensors.get(name);
    if (old && `${old.shape}` === `${shape}`) return;
    if (old?.shape.some((size, axis) => size > shape[axis])) throw wrongShape(name, old.shape, shape);
    const data = new Float32Array(shape.reduce((a, b) => a * b, 1));
    if ("fill" in initializer) data.fill(initializer.fill);
    else {
      const random = new Random(this.seed, name);
      const range = initializer.deviation * Math.sqrt(12);
      for (let i = 0; i < data.length; i++) data[i] = (random.uniform() - 0.5) * range;
    }
    if (old) {
      // New labels take the last rows or columns, so the trained values keep their places.
      const values = this.floats(name);
      const [from, to] = [old.shape, shape].map((sizes) => sizes.at(-1) as number);
      for (let row = 0; row * from < values.length; row++)
        data.set(values.subarray(row * from, (row + 1) * from), row * to);
    }
    this.tensors.set(name, { dtype: "F32", shape, data });
  }
}
