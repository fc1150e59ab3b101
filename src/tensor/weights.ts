import { RolecastError } from "../document/error.js";
import { Random } from "../document/random.js";
import type { StoredTensor } from "../model/safetensors.js";
import { toFloats } from "./storage.js";

/** The standard deviation of a parameter's first values, or their one value. */
export type Initializer = { readonly deviation: number } | { readonly fill: number };

/** A model's tensors by name, each as float32, float16 or int8. */
export class Weights {
  readonly tensors: Map<string, StoredTensor>;

  /** With a `seed`, a parameter that is missing or too small is made; without, it is an error. */
  constructor(
    tensors: Iterable<readonly [string, StoredTensor]> = [],
    private readonly seed?: number,
  ) {
    this.tensors = new Map(tensors);
  }

  stored(name: string): StoredTensor {
    const tensor = this.tensors.get(name);
    if (!tensor) throw new RolecastError("model-damaged", `the weights lack ${name}`);
    return tensor;
  }

  /** Makes sure that a parameter exists with this shape. */
  declare(name: string, shape: readonly number[], initializer: Initializer): void {
    const old = this.seed === undefined ? this.stored(name) : this.tensors.get(name);
    if (old && `${old.shape}` === `${shape}`) return;
    if (this.seed === undefined || old?.shape.some((size, axis) => size > shape[axis])) {
      throw new RolecastError("model-damaged", `${name} has the shape [${old?.shape}] where [${shape}] is due`);
    }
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

  /** A parameter as float32, which it stays, so that an optimizer can update it in place. */
  floats(name: string): Float32Array {
    const { dtype, shape, data } = this.stored(name);
    if (dtype === "F32") return data as Float32Array;
    const values = toFloats(name, this.tensors);
    for (const other of this.tensors.keys()) if (other.startsWith(`${name}:`)) this.tensors.delete(other);
    this.tensors.set(name, { dtype: "F32", shape, data: values });
    return values;
  }

  /** The rows of an embedding table, one after another. */
  rows(table: string, ids: Int32Array): Float32Array {
    const { dtype, shape, data } = this.stored(table);
    const size = shape[1];
    const result = new Float32Array(ids.length * size);
    if (dtype === "I8") {
      const [levels, scales] = [data as Int8Array, this.floats(`${table}:row`)];
      for (let i = 0; i < ids.length; i++) {
        const [from, to, scale] = [ids[i] * size, i * size, scales[ids[i]]];
        for (let k = 0; k < size; k++) result[to + k] = levels[from + k] * scale;
      }
    } else {
      const values = this.floats(table);
      for (let i = 0; i < ids.length; i++) result.set(values.subarray(ids[i] * size, (ids[i] + 1) * size), i * size);
    }
    return result;
  }
}
