/** Writes a graph as an ONNX model. The numbers are the field numbers of `onnx.proto`. */
import { PbfWriter } from "pbf";
import {
  ALIAS,
  type Attribute,
  ancestors,
  type ElementType,
  type Operation,
  type Subgraph,
  type Tensor,
} from "./tensor.js";

const IR_VERSION = 8;
const OPSETS = { "": 17, "com.microsoft": 1 };
const TYPE_CODES: Record<ElementType, number> = {
  float32: 1,
  uint8: 2,
  int8: 3,
  int32: 6,
  int64: 7,
  bool: 9,
  float16: 10,
};

/** A message as a list of pieces, so that nesting does not copy the weights. */
type Message = Uint8Array[];

function fields(write: (pbf: PbfWriter) => void): Uint8Array {
  const pbf = new PbfWriter();
  write(pbf);
  return pbf.finish();
}

function nested(field: number, message: Message): Message {
  const length = message.reduce((sum, piece) => sum + piece.length, 0);
  const header = fields((pbf) => {
    pbf.writeTag(field, 2);
    pbf.writeVarint(length);
  });
  return [header, ...message];
}

const text = (field: number, value: string): Uint8Array => fields((pbf) => pbf.writeStringField(field, value));
const integer = (field: number, value: number): Uint8Array => fields((pbf) => pbf.writeVarintField(field, value));

function isSubgraph(attribute: Attribute): attribute is Subgraph {
  return typeof attribute === "object" && "outputs" in attribute;
}

/** Splits what a loop's body needs into what depends on the loop's inputs and what is computed once, outside. */
function partition({ inputs, outputs }: Subgraph): { inner: Tensor[]; outer: Tensor[] } {
  const inner = new Set(inputs);
  const outer: Tensor[] = [];
  for (const tensor of ancestors(outputs, operands)) {
    if (tensor.source.kind !== "operation") continue;
    const own = operands(tensor.source).filter((operand) => operand !== undefined);
    if (!own.some((operand) => inner.has(operand))) continue;
    inner.add(tensor);
    outer.push(...own.filter((operand) => !inner.has(operand)));
  }
  return { inner: [...inner], outer };
}

function operands({ op, inputs, attributes }: Operation): readonly (Tensor | undefined)[] {
  if (op === ALIAS) return inputs.slice(0, 1);
  const bodies = Object.values(attributes).filter(isSubgraph);
  return [...inputs, ...bodies.flatMap((body) => partition(body).outer)];
}

class GraphWriter {
  private readonly names = new Map<Tensor, string>();
  private count = 0;
  readonly feeds = new Map<string, Tensor>();

  constructor(private readonly bind: (leaf: Tensor) => Tensor | string) {}

  main(outputs: readonly Tensor[]): Message {
    const body = this.nodes(ancestors(outputs, operands));
    const inputs = [...this.feeds].flatMap(([name, tensor]) => nested(11, valueInfo(name, tensor)));
    return [text(2, "main"), ...body, ...inputs, ...this.results(outputs, (index) => `output${index}`)];
  }

  private subgraph(body: Subgraph): Message {
    const inputs = body.inputs.flatMap((tensor) => nested(11, valueInfo(this.fresh(tensor), tensor)));
    const nodes = this.nodes(partition(body).inner);
    return [text(2, "body"), ...inputs, ...nodes, ...this.results(body.outputs, () => this.fresh())];
  }

  /** Declares the outputs. A tensor that appears twice, or is a leaf, is copied to get a name of its own. */
  private results(outputs: readonly Tensor[], nameCopy: (index: number) => string): Message {
    return outputs.flatMap((tensor, index) => {
      const name = nameCopy(index);
      const copy = [text(1, this.name(tensor)), text(2, name), text(4, "Identity")];
      return [...nested(1, copy), ...nested(12, valueInfo(name, tensor))];
    });
  }

  private nodes(order: readonly Tensor[]): Message {
    return order.flatMap((tensor) => {
      if (this.names.has(tensor)) return [];
      const { source } = tensor;
      if (source.kind === "constant") {
        const { buffer, byteOffset, byteLength } = source.data;
        const header = [integer(2, TYPE_CODES[tensor.type]), text(8, this.fresh(tensor))];
        const dims = tensor.shape.map((dim) => integer(1, dim as number));
        return nested(5, [...dims, ...header, ...nested(9, [new Uint8Array(buffer, byteOffset, byteLength)])]);
      }
      if (source.kind === "operation" && source.op !== ALIAS) return nested(1, this.node(source));
      const bound = source.kind === "operation" ? (source.inputs[0] as Tensor) : this.bind(tensor);
      if (typeof bound === "string") {
        this.feeds.set(bound, tensor);
        this.names.set(tensor, bound);
        return [];
      }
      const message = this.names.has(bound) ? [] : this.nodes(ancestors([bound], operands));
      this.names.set(tensor, this.name(bound));
      return message;
    });
  }

  private node({ op, inputs, outputs, attributes }: Operation): Message {
    const dot = op.lastIndexOf(".");
    const head = fields((pbf) => {
      for (const operand of inputs) pbf.writeStringField(1, operand ? this.name(operand) : "");
      for (const output of outputs) pbf.writeStringField(2, this.fresh(output));
      pbf.writeStringField(4, op.slice(dot + 1));
      if (dot > 0) pbf.writeStringField(7, op.slice(0, dot));
    });
    const rest = Object.entries(attributes).flatMap(([name, value]) =>
      nested(5, [text(1, name), ...this.attribute(value)]),
    );
    return [head, ...rest];
  }

  private attribute(value: Attribute): Message {
    if (typeof value === "number") return [integer(20, 2), integer(3, value)];
    if (typeof value === "string") return [integer(20, 3), text(4, value)];
    if (isSubgraph(value)) return [integer(20, 5), ...nested(6, this.subgraph(value))];
    if ("float" in value) return [integer(20, 1), fields((pbf) => pbf.writeFloatField(2, value.float))];
    return [integer(20, 7), ...value.map((item) => integer(8, item))];
  }

  private fresh(tensor?: Tensor): string {
    const name = `t${this.count++}`;
    if (tensor) this.names.set(tensor, name);
    return name;
  }

  private name(tensor: Tensor): string {
    return this.names.get(tensor) as string;
  }
}

function valueInfo(name: string, { type, shape }: Tensor): Message {
  const dims = shape.flatMap((dim) => nested(1, typeof dim === "number" ? [integer(1, dim)] : [text(2, dim)]));
  return [text(1, name), ...nested(2, nested(1, [integer(1, TYPE_CODES[type]), ...nested(2, dims)]))];
}

export interface OnnxModel {
  readonly bytes: Uint8Array;
  /** The leaves that each run must be fed, by name. The outputs are named `output0`, `output1`, ... */
  readonly feeds: ReadonlyMap<string, Tensor>;
}

/** `bind` gives for each leaf that is not a constant the name to feed it by, or the tensor that stands for it. */
export function writeOnnx(outputs: readonly Tensor[], bind: (leaf: Tensor) => Tensor | string): OnnxModel {
  const writer = new GraphWriter(bind);
  const opsets = Object.entries(OPSETS).flatMap(([domain, version]) =>
    nested(8, [text(1, domain), integer(2, version)]),
  );
  const pieces = [integer(1, IR_VERSION), ...opsets, ...nested(7, writer.main(outputs))];
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return { bytes, feeds: writer.feeds };
}
