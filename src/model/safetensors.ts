import * as v from "valibot";
import { RolecastError } from "../document/error.js";
import { parseModelJson } from "./manifest.js";

/** `F16` and `BF16` are held as their raw bits. */
const ARRAYS = {
  F64: Float64Array,
  F32: Float32Array,
  F16: Uint16Array,
  BF16: Uint16Array,
  I64: BigInt64Array,
  I32: Int32Array,
  I8: Int8Array,
  U8: Uint8Array,
} as const;

type Dtype = keyof typeof ARRAYS;

export interface StoredTensor {
  readonly dtype: Dtype;
  readonly shape: readonly number[];
  readonly data: Float64Array | Float32Array | Uint16Array | BigInt64Array | Int32Array | Int8Array | Uint8Array;
}

export interface TensorFile {
  readonly tensors: ReadonlyMap<string, StoredTensor>;
  readonly metadata: Readonly<Record<string, string>>;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const headerSchema = v.objectWithRest(
  { __metadata__: v.optional(v.record(v.string(), v.string()), {}) },
  v.object({
    dtype: v.picklist(Object.keys(ARRAYS) as Dtype[]),
    shape: v.array(count),
    data_offsets: v.tuple([count, count]),
  }),
);
const LENGTH_BYTES = 8;

export function encodeSafetensors({ tensors, metadata }: TensorFile): Uint8Array {
  // Widest elements first keeps every tensor aligned, so that reading copies nothing.
  const ordered = [...tensors].sort(([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT);
  const header: Record<string, unknown> = { __metadata__: metadata };
  let size = 0;
  for (const [name, { dtype, shape, data }] of ordered) {
    header[name] = { dtype, shape, data_offsets: [size, size + data.byteLength] };
    size += data.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  let offset = LENGTH_BYTES + Math.ceil(json.length / 8) * 8;
  const bytes = new Uint8Array(offset + size).fill(0x20, LENGTH_BYTES, offset);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(offset - LENGTH_BYTES), true);
  bytes.set(json, LENGTH_BYTES);
  for (const [, { data }] of ordered) {
    bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), offset);
    offset += data.byteLength;
  }
  return bytes;
}

/** The tensors are views of `bytes` wherever their alignment allows. */
export function decodeSafetensors(bytes: Uint8Array, file: string): TensorFile {
  const damaged = (reason: string): RolecastError =>
    new RolecastError("model-damaged", `the file is cut off or damaged (${reason})`, { file });
  if (bytes.length < LENGTH_BYTES) throw damaged("it has no header");
  const body = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (body > bytes.length) throw damaged("its header runs past its end");
  const { __metadata__, ...entries } = parseModelJson(headerSchema, bytes.subarray(LENGTH_BYTES, body), file);
  const tensors = new Map<string, StoredTensor>();
  for (const [name, { dtype, shape, data_offsets }] of Object.entries(entries)) {
    const Elements = ARRAYS[dtype];
    const length = shape.reduce((product, size) => product * size, 1);
    const [start, end] = data_offsets.map((offset) => bytes.byteOffset + body + offset);
    if (end > bytes.byteOffset + bytes.length) throw damaged(`${name} runs past its end`);
    if (end - start !== length * Elements.BYTES_PER_ELEMENT) throw damaged(`${name} does not fill its shape`);
    const buffer = bytes.buffer as ArrayBuffer;
    const aligned = start % Elements.BYTES_PER_ELEMENT === 0;
    const data = aligned ? new Elements(buffer, start, length) : new Elements(buffer.slice(start, end));
    tensors.set(name, { dtype, shape, data });
  }
  return { tensors, metadata: __metadata__ };
}
