/**
 * How parameters are stored. An int8 matrix `w` has companions: `w:row` and `w:column` are the scales whose
 * product with each level gives the value back, and a linear layer's `w:zero` is the level of a zero input.
 */
import { Float16Array } from "@petamoriken/float16";
import { RolecastError } from "../document/error.js";
import type { StoredTensor } from "../model/safetensors.js";

type Tensors = ReadonlyMap<string, StoredTensor>;
export type NamedTensors = [string, StoredTensor][];

const vector = (data: Float32Array): StoredTensor => ({ dtype: "F32", shape: [data.length], data });

export function halvesToFloats(bits: Uint16Array): Float32Array {
  const values = new Float32Array(bits.length);
  const words = new Uint32Array(values.buffer);
  // Moving the bits into place leaves the exponent 112 too low, for subnormal numbers too.
  for (let i = 0; i < bits.length; i++) words[i] = ((bits[i] & 0x8000) << 16) | ((bits[i] & 0x7fff) << 13);
  for (let i = 0; i < bits.length; i++) values[i] *= 2 ** 112;
  return values;
}

export function toFloats(name: string, tensors: Tensors): Float32Array {
  const { dtype, shape, data } = tensors.get(name) as StoredTensor;
  if (dtype === "F32") return data as Float32Array;
  if (dtype === "F16") return halvesToFloats(data as Uint16Array);
  if (dtype === "BF16") return new Float32Array(Uint32Array.from(data as Uint16Array, (bits) => bits << 16).buffer);
  const rows = tensors.get(`${name}:row`)?.data as Float32Array | undefined;
  const columns = tensors.get(`${name}:column`)?.data as Float32Array | undefined;
  if (dtype !== "I8" || !rows) throw new RolecastError("model-damaged", `${name} is ${dtype}, with no way to floats`);
  const size = shape[1];
  const values = new Float32Array(data as Int8Array);
  for (let row = 0, i = 0; row < shape[0]; row++) {
    for (let k = 0; k < size; k++, i++) values[i] *= columns ? rows[row] * columns[k] : rows[row];
  }
  return values;
}

export function asFloat16(values: Float32Array, shape: readonly number[]): StoredTensor {
  return { dtype: "F16", shape, data: new Uint16Array(new Float16Array(values).buffer) };
}

function rowMaxima(values: Float32Array, size: number): Float32Array {
  const maxima = new Float32Array(values.length / size).fill(1e-8);
  for (let row = 0, i = 0; row < maxima.length; row++) {
    for (let k = 0; k < size; k++, i++) maxima[row] = Math.max(maxima[row], Math.abs(values[i]));
  }
  return maxima;
}

/** Int8 with a scale for each row: for embedding tables. */
export function quantizeRows(name: string, values: Float32Array, shape: readonly number[]): NamedTensors {
  const size = shape[1];
  const scales = rowMaxima(values, size).map((largest) => largest / 127);
  const data = new Int8Array(values.length);
  for (let i = 0; i < data.length; i++) data[i] = Math.round(values[i] / scales[Math.floor(i / size)]);
  return [
    [name, { dtype: "I8", shape, data }],
    [`${name}:row`, vector(scales)],
  ];
}

/**
 * Int8 levels and a scale for each column. An x86 CPU without VNNI adds the products of rows 2i and 2i + 1 in 16 bits,
 * and clips the sum. So the scale bounds the sum of each such pair too, and every CPU gives the same result.
 */
export function quantizeColumns(values: Float32Array, size: number): { levels: Int8Array; scales: Float32Array } {
  const scales = new Float32Array(size).fill(1e-12);
  const levels = new Int8Array(values.length);
  for (let start = 0; start < values.length; start += size) {
    const closesPair = (start / size) % 2 === 1;
    for (let k = 0; k < size; k++) {
      const pair = closesPair ? values[start + k] + values[start + k - size] : 0;
      scales[k] = Math.max(scales[k], Math.abs(values[start + k]) / 127, Math.abs(pair) / 127);
    }
  }
  for (let start = 0; start < values.length; start += size) {
    for (let k = 0; k < size; k++) levels[start + k] = Math.round(values[start + k] / scales[k]);
  }
  return { levels, scales };
}

export function transposed(values: Float32Array, [rows, columns]: readonly number[]): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[column * rows + row] = values[row * columns + column];
  }
  return result;
}

/** The least and greatest value that each input of a linear layer took on sample text. */
export interface InputRange {
  readonly low: Float32Array;
  readonly high: Float32Array;
}

/** How much of an input's range moves into the weights: 0 none, 1 all. */
const SMOOTHING = 0.6;

/**
 * Int8 for a linear layer, with fixed scales for its inputs, so that no sentence affects another's result.
 * A few inputs are far larger than the rest; each is scaled down and its row of weights up, as in SmoothQuant.
 */
export function quantizeLinear(
  name: string,
  values: Float32Array,
  shape: readonly number[],
  { low, high }: InputRange,
): NamedTensors {
  const size = shape[1];
  const reach = high.map((top, row) => Math.max(top, -low[row]));
  // An input that was quiet on the sample may not be on other text.
  const floor = Math.max(1e-6, reach.toSorted()[reach.length >> 1] / 2);
  const weightReach = rowMaxima(values, size);
  const weightFloor = weightReach.toSorted()[reach.length >> 1] / 2;
  const shrink = reach.map(
    (extent, row) => Math.max(weightReach[row], weightFloor) ** (1 - SMOOTHING) / Math.max(extent, floor) ** SMOOTHING,
  );
  const least = Math.min(0, ...low.map((value, row) => value * shrink[row]));
  const step = (Math.max(1e-12, ...high.map((value, row) => value * shrink[row])) - least) / 255;
  const factors = shrink.map((factor) => factor / step);
  const smoothed = new Float32Array(values.length);
  for (let row = 0, i = 0; row < factors.length; row++) {
    for (let k = 0; k < size; k++, i++) smoothed[i] = values[i] / factors[row];
  }
  const { levels, scales } = quantizeColumns(smoothed, size);
  return [
    [name, { dtype: "I8", shape, data: levels }],
    [`${name}:row`, vector(factors)],
    [`${name}:column`, vector(scales)],
    [`${name}:zero`, { dtype: "U8", shape: [], data: Uint8Array.of(Math.round(-least / step)) }],
  ];
}
