import compile from "watr/compile";

/** A place in a workspace, counted in cells of four bytes. */
export type Address = number;

/** The inner loops of inference, in WebAssembly SIMD. Every `width` is a multiple of four. */
export interface Kernels {
  /** out = a ∘ b */
  multiply(out: Address, a: Address, b: Address, width: number): void;
  dot(a: Address, b: Address, width: number): number;
  /** out = a / Σa. Returns Σa. */
  normalize(out: Address, a: Address, width: number): number;
  /** out = a. Returns the largest change. */
  replace(out: Address, a: Address, width: number): number;
  /** out = exp(a − max a), at least e⁻⁶⁰ unless a is −∞. Returns max a. */
  exponentiate(out: Address, a: Address, width: number): number;
  /** out[j] = Σᵢ a[i] · matrix[i, j] */
  sumProduct(out: Address, a: Address, matrix: Address, rows: number, width: number): void;
  /** out[j] = maxᵢ a[i] · matrix[i, j], for factors that are not negative. */
  maxProduct(out: Address, a: Address, matrix: Address, rows: number, width: number): void;
  /** matrix[i, j] += scale · a[i] · b[j] */
  addOuter(matrix: Address, a: Address, b: Address, rows: number, width: number, scale: number): void;
  /** Adds the listed rows of a sparse matrix to `vector`. */
  gatherRows: SparseKernel;
  /** Adds `vector` to the listed rows of a sparse matrix. */
  scatterRows: SparseKernel;
}

/**
 * Row r holds `values[starts[r]..starts[r + 1]]` at the like range of `columns`; one of `width` values is dense.
 * `ids` lists `count` rows, of which the negative are skipped.
 */
type SparseKernel = (
  vector: Address,
  ids: Address,
  count: number,
  starts: Address,
  columns: Address,
  values: Address,
  width: number,
) => void;

// Shorthands for WebAssembly text. Their operands are names of locals, whole numbers or expressions.
type Operand = string | number;
const get = (x: Operand): string =>
  typeof x === "number" ? `(i32.const ${x})` : x.startsWith("(") ? x : `(local.get $${x})`;
const op = (name: string, ...operands: Operand[]): string => `(${name} ${operands.map(get).join(" ")})`;
const set = (name: string, value: Operand): string => op(`local.set $${name}`, value);
const plus = (a: Operand, b: Operand): string => op("i32.add", a, b);
const at = (base: Operand, index: Operand): string => op("i32.shl", plus(base, index), 2);
const load = (base: Operand, index: Operand): string => op("v128.load", at(base, index));
const store = (base: Operand, index: Operand, value: Operand): string => op("v128.store", at(base, index), value);
const splat = (x: number): string => `(v128.const f32x4 ${`${x === -Infinity ? "-inf" : x} `.repeat(4)})`;
const add = (a: Operand, b: Operand): string => op("f32x4.add", a, b);
const sub = (a: Operand, b: Operand): string => op("f32x4.sub", a, b);
const mul = (a: Operand, b: Operand): string => op("f32x4.mul", a, b);
const max = (a: Operand, b: Operand): string => op("f32x4.pmax", a, b);
const when = (test: string, then: string, otherwise = ""): string => `(if ${test} (then ${then}) (else ${otherwise}))`;

/** Runs `body` and advances `index`, for as long as a whole step fits before `end`. */
const advance = (index: string, end: Operand, step: number, ...body: string[]): string =>
  `(block (loop (br_if 1 ${op("i32.gt_s", plus(index, step), end)})
    ${body.join(" ")} ${set(index, plus(index, step))} (br 0)))`;
const range = (index: string, end: Operand, step: number, ...body: string[]): string =>
  set(index, 0) + advance(index, end, step, ...body);
const eachVector = (...body: string[]): string => range("j", "width", 4, ...body);

/** Leaves in every lane of `total` the combination of its four lanes. */
const spreadTotal = (combine: typeof add): string =>
  ["8 9 10 11 12 13 14 15 0 1 2 3 4 5 6 7", "4 5 6 7 0 1 2 3 12 13 14 15 8 9 10 11"]
    .map((bytes) => set("total", combine("total", op(`i8x16.shuffle ${bytes}`, "total", "total"))))
    .join(" ");
const TOTAL = op("f32x4.extract_lane 0", "total");

/** Covers a row in blocks of as many vectors as fit, each held in the registers v0, v1, ... */
const eachBlock = (body: (lanes: (line: (register: string, offset: string) => string) => string) => string): string =>
  set("j", 0) +
  [8, 6, 4, 2, 1]
    .map((vectors) => {
      const lanes = (line: (register: string, offset: string) => string): string =>
        Array.from({ length: vectors }, (_, k) => line(`v${k}`, `offset=${16 * k}`)).join(" ");
      return advance("j", "width", 4 * vectors, body(lanes));
    })
    .join(" ");
/** Walks down a block of `matrix`, with the row's byte address in `p` and a[i] in every lane of `x`. */
const eachRow = (body: string): string =>
  set("p", at("matrix", "j")) +
  range("i", "rows", 1, set("x", op("v128.load32_splat", at("a", "i"))), body, set("p", plus("p", at("width", 0))));

const product = (combine: typeof add): string =>
  eachBlock(
    (lanes) =>
      lanes((v) => set(v, splat(0))) +
      eachRow(lanes((v, offset) => set(v, combine(v, mul("x", op(`v128.load ${offset}`, "p")))))) +
      lanes((v, offset) => op(`v128.store ${offset}`, at("out", "j"), v)),
  );

const outer = eachBlock(
  (lanes) =>
    lanes((v, offset) => set(v, mul(op("f32x4.splat", "scale"), op(`v128.load ${offset}`, at("b", "j"))))) +
    eachRow(lanes((v, offset) => op(`v128.store ${offset}`, "p", add(op(`v128.load ${offset}`, "p"), mul("x", v))))),
);

// eˣ = 2ⁿ · eʳ with n = round(x / ln 2): Taylor's series for eʳ, and n added to its exponent's bits.
const TAYLOR = [720, 120, 24, 6, 2, 1, 1].map((factorial) => splat(1 / factorial));
const exponential = eachVector(
  set("x", max(sub(load("a", "j"), "total"), splat(-60))),
  set("v0", op("f32x4.nearest", mul("x", splat(Math.LOG2E)))),
  set("x", sub("x", mul("v0", splat(Math.LN2)))),
  set(
    "v1",
    TAYLOR.reduce((sum, coefficient) => add(mul(sum, "x"), coefficient)),
  ),
  // Adding 1.5 · 2²³ puts n in the lowest bits.
  set("v1", op("i32x4.add", "v1", op("i32x4.shl", add("v0", splat(1.5 * 2 ** 23)), 23))),
  store("out", "j", op("v128.and", "v1", op("f32x4.ne", load("a", "j"), splat(-Infinity)))),
);

/** For each listed row, adds its values to `vector` or the other way round. */
function sparse(target: "vector" | "values"): string {
  // The byte addresses of the two operands stand in `inVector` and `inValues`.
  const addInto = (type: string, sum: string, offset: string): string => {
    const [vector, values] = ["inVector", "inValues"].map((address) => op(`${type}.load ${offset}`, address));
    return op(`${type}.store ${offset}`, target === "vector" ? "inVector" : "inValues", op(sum, vector, values));
  };
  const denseRow = eachBlock(
    (lanes) =>
      set("inVector", at("vector", "j")) +
      set("inValues", at("values", plus("p", "j"))) +
      lanes((_, offset) => addInto("v128", "f32x4.add", offset)),
  );
  const sparseRow = advance(
    "p",
    "end",
    1,
    set("inVector", at("vector", op("i32.load", at("columns", "p")))),
    set("inValues", at("values", "p")),
    addInto("f32", "f32.add", ""),
  );
  const row =
    set("p", op("i32.load", at("starts", "id"))) +
    set("end", op("i32.load offset=4", at("starts", "id"))) +
    when(op("i32.eq", plus("p", "width"), "end"), denseRow, sparseRow);
  return range("i", "count", 1, set("id", op("i32.load", at("ids", "i"))), when(op("i32.ge_s", "id", 0), row));
}

function kernel(name: keyof Kernels, parameters: string, ...body: string[]): string {
  const declare = (kind: string, names: string, type: (name: string) => string): string[] =>
    names.split(" ").map((local) => `(${kind} $${local} ${type(local)})`);
  return [
    `(func (export "${name}")`,
    ...declare("param", parameters, (local) => (local === "scale" ? "f32" : "i32")),
    body.at(-1) === TOTAL ? "(result f32)" : "",
    ...declare("local", "i j p id end inVector inValues", () => "i32"),
    ...declare("local", "x total v0 v1 v2 v3 v4 v5 v6 v7", () => "v128"),
    ...body,
    ")",
  ].join("\n");
}

/** Assembles the kernels. Each instance of the module has a memory of its own. */
export function assembleKernels(): WebAssembly.Module {
  const [a, b] = [load("a", "j"), load("b", "j")];
  const fold = (combine: typeof add, term: string, ...after: string[]): string =>
    eachVector(set("total", combine("total", term)), ...after) + spreadTotal(combine);
  const sparseParameters = "vector ids count starts columns values width";
  const functions = [
    kernel("multiply", "out a b width", eachVector(store("out", "j", mul(a, b)))),
    kernel("dot", "a b width", fold(add, mul(a, b)), TOTAL),
    kernel(
      "normalize",
      "out a width",
      fold(add, a),
      set("x", op("f32x4.div", splat(1), "total")),
      eachVector(store("out", "j", mul(a, "x"))),
      TOTAL,
    ),
    kernel("replace", "out a width", fold(max, op("f32x4.abs", sub(a, load("out", "j"))), store("out", "j", a)), TOTAL),
    kernel("exponentiate", "out a width", set("total", splat(-Infinity)), fold(max, a), exponential, TOTAL),
    kernel("sumProduct", "out a matrix rows width", product(add)),
    kernel("maxProduct", "out a matrix rows width", product(max)),
    kernel("addOuter", "matrix a b rows width scale", outer),
    kernel("gatherRows", sparseParameters, sparse("vector")),
    kernel("scatterRows", sparseParameters, sparse("values")),
  ];
  const bytes = compile(`(module (memory (export "memory") 1) ${functions.join("\n")})`);
  return new WebAssembly.Module(bytes as Uint8Array<ArrayBuffer>);
}
