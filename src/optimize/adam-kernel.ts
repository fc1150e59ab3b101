import compile from "watr/compile";

/** Values updated in one call: their four arrays stay in the cache. */
const CHUNK = 4096;
const [VALUES, GRADIENT, FIRST, SECOND] = [0, 1, 2, 3].map((part) => part * CHUNK);

const cell = (array: number): string => `offset=${4 * array} (local.get $at)`;
const times = (name: string, vector: string): string => `(f32x4.mul (f32x4.splat (local.get $${name})) ${vector})`;
const plus = (vector: string, constant: number): string =>
  `(f32x4.add ${vector} (f32x4.splat (f32.const ${constant})))`;
const gradient = `(v128.load ${cell(GRADIENT)})`;

/** The tiny term keeps an unused moment from decaying into subnormal numbers, which are slow. */
const moment = (array: number, kept: string, fresh: string): string =>
  `(v128.store ${cell(array)} ${plus(`(f32x4.add ${times(kept, `(v128.load ${cell(array)})`)} ${fresh})`, 1e-24)})`;

/**
 *   m = β₁ m + fresh₁ g      v = β₂ v + fresh₂ g²      x −= rate m / (√v + ε)
 */
const SOURCE = `(module (memory (export "memory") 1)
  (func (export "descend") (param $end i32) (param $beta1 f32) (param $fresh1 f32) (param $beta2 f32) (param $fresh2 f32)
    (param $rate f32) (local $at i32)
    (loop $next
      ${moment(FIRST, "beta1", times("fresh1", gradient))}
      ${moment(SECOND, "beta2", `(f32x4.mul ${times("fresh2", gradient)} ${gradient})`)}
      (v128.store ${cell(VALUES)} (f32x4.sub (v128.load ${cell(VALUES)})
        (f32x4.div ${times("rate", `(v128.load ${cell(FIRST)})`)} ${plus(`(f32x4.sqrt (v128.load ${cell(SECOND)}))`, 1e-8)})))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))))`;

export type Coefficients = readonly [beta1: number, fresh1: number, beta2: number, fresh2: number, rate: number];
export type AdamKernel = (
  arrays: readonly [values: Float32Array, gradient: Float32Array, first: Float32Array, second: Float32Array],
  coefficients: Coefficients,
) => void;

/** Adam's update in WebAssembly SIMD, which is several times as fast as a typed-array loop. */
export function adamKernel(): AdamKernel {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(compile(SOURCE) as Uint8Array<ArrayBuffer>));
  const cells = new Float32Array((exports.memory as WebAssembly.Memory).buffer);
  const descend = exports.descend as (bytes: number, ...coefficients: Coefficients) => void;
  return ([values, gradients, first, second], coefficients) => {
    for (let start = 0; start < values.length; start += CHUNK) {
      const length = Math.min(CHUNK, values.length - start);
      cells.set(values.subarray(start, start + length), VALUES);
      cells.set(gradients.subarray(start, start + length), GRADIENT);
      cells.set(first.subarray(start, start + length), FIRST);
      cells.set(second.subarray(start, start + length), SECOND);
      descend(4 * length, ...coefficients);
      values.set(cells.subarray(VALUES, VALUES + length), start);
      first.set(cells.subarray(FIRST, FIRST + length), start);
      second.set(cells.subarray(SECOND, SECOND + length), start);
    }
  };
}
