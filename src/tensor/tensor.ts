/** A fixed size, or the letter of an axis whose size each batch gives. A product is written `B*T`. */
export type Dim = number | string;
export type Shape = readonly Dim[];
export type ElementType = "float32" | "float16" | "int64" | "int32" | "int8" | "uint8" | "bool";
export type Elements = Float32Array | Uint16Array | BigInt64Array | Int32Array | Int8Array | Uint8Array;

/** A value in a graph. Building one computes nothing. */
export interface Tensor {
  readonly shape: Shape;
  readonly type: ElementType;
  readonly source: Source;
}

export type Source =
  | Operation
  | { readonly kind: "input"; readonly name: string }
  | { readonly kind: "size"; readonly axis: string }
  | { readonly kind: "constant"; readonly data: Elements }
  | { readonly kind: "parameter"; readonly name: string }
  /** Rows of an embedding table. They are gathered outside the graph, so that only they get a gradient. */
  | { readonly kind: "rows"; readonly table: string; readonly ids: string }
  | { readonly kind: "noise"; readonly distribution: Distribution };

/** Standard Gumbel noise, or a dropout mask with this rate. */
export type Distribution = "gumbel" | number;

export interface Subgraph {
  readonly inputs: readonly Tensor[];
  readonly outputs: readonly Tensor[];
}

export type Attribute = number | string | readonly number[] | { readonly float: number } | Subgraph;
export type Gradients = readonly (Tensor | undefined)[];

export interface Operation {
  readonly kind: "operation";
  /** An ONNX operator; `com.microsoft.` in front names one of ONNX Runtime's own. */
  readonly op: string;
  readonly inputs: readonly (Tensor | undefined)[];
  readonly attributes: Readonly<Record<string, Attribute>>;
  readonly outputs: readonly Tensor[];
  /** From the outputs' gradients to the inputs'. Without it, no gradient passes. */
  readonly backward?: (gradients: Gradients, outputs: readonly Tensor[]) => Gradients;
}

export interface OperationOptions {
  readonly attributes?: Operation["attributes"];
  readonly type?: ElementType;
}

export function operationWithOutputs(
  op: string,
  inputs: Operation["inputs"],
  shapes: readonly Shape[],
  { attributes = {}, type = "float32", backward }: OperationOptions & Pick<Operation, "backward"> = {},
): Tensor[] {
  const outputs: Tensor[] = [];
  const source: Operation = { kind: "operation", op, inputs, attributes, outputs, backward };
  for (const shape of shapes) outputs.push({ shape, type, source });
  return outputs;
}

export function operation(
  op: string,
  inputs: Operation["inputs"],
  shape: Shape,
  { backward, ...options }: OperationOptions & { backward?: (gradient: Tensor, output: Tensor) => Gradients } = {},
): Tensor {
  return operationWithOutputs(op, inputs, [shape], {
    ...options,
    backward: backward && (([gradient], [output]): Gradients => backward(gradient as Tensor, output)),
  })[0];
}

/** The same value as `value`, with a hand-written gradient with respect to `inputs`. */
export function withGradient(
  value: Tensor,
  inputs: readonly Tensor[],
  backward: (gradient: Tensor) => Gradients,
): Tensor {
  // The writer drops the operation and its extra inputs; they only tell `gradients` where to go.
  return operation(ALIAS, [value, ...inputs], value.shape, { backward: (g) => [undefined, ...backward(g)] });
}

export const ALIAS = "Alias";

export function stopGradient(x: Tensor): Tensor {
  return operation(ALIAS, [x], x.shape);
}

export function input(name: string, shape: Shape, type: "float32" | "int32" = "float32"): Tensor {
  return { shape, type, source: { kind: "input", name } };
}

export function constant(data: Elements, shape: Shape = [data.length], type: ElementType = "float32"): Tensor {
  return { shape, type, source: { kind: "constant", data } };
}

export function scalar(value: number): Tensor {
  return constant(Float32Array.of(value), []);
}

export function integers(values: readonly number[]): Tensor {
  return constant(BigInt64Array.from(values, BigInt), [values.length], "int64");
}

export function noise(shape: Shape, distribution: Distribution): Tensor {
  return { shape, type: "float32", source: { kind: "noise", distribution } };
}

/** The size of the last axis, which must be fixed. */
export function width(x: Tensor): number {
  const size = x.shape.at(-1);
  if (typeof size !== "number") throw new Error(`the last axis of [${x.shape}] has no fixed size`);
  return size;
}

export function product(shape: Shape): Dim {
  const sizes = shape.filter((dim) => dim !== 1);
  return sizes.every((dim) => typeof dim === "number") ? sizes.reduce((a, b) => a * b, 1) : sizes.join("*");
}

/** The tensors that `roots` depend on, each after its own inputs. */
export function ancestors(roots: readonly Tensor[], inputsOf = (op: Operation): Gradients => op.inputs): Tensor[] {
  const seen = new Set<Tensor>();
  const order: Tensor[] = [];
  const stack = roots.toReversed().map((tensor) => ({ tensor, expanded: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { tensor, expanded } = top;
    if (expanded) order.push(tensor);
    else if (!seen.has(tensor)) {
      seen.add(tensor);
      stack.push({ tensor, expanded: true });
      if (tensor.source.kind !== "operation") continue;
      for (const next of inputsOf(tensor.source).toReversed()) if (next) stack.push({ tensor: next, expanded: false });
    }
  }
  return order;
}
