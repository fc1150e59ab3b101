/** Copies tensors from a model as Hugging Face publishes it, under this encoder's names. */
import { RolecastError } from "../../document/error.js";
import { decodeSafetensors, type StoredTensor } from "../../model/safetensors.js";
import { type NamedTensors, toFloats } from "../../tensor/storage.js";

const plainName = (key: string): string =>
  key
    .replace(/^(bert|distilbert|electra|roberta|model)\./, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");

export class PublishedTensors {
  readonly copied: NamedTensors = [];
  private readonly source: ReadonlyMap<string, StoredTensor>;

  constructor(
    private readonly model: string,
    safetensors: Uint8Array,
  ) {
    const { tensors } = decodeSafetensors(safetensors, `${model}/model.safetensors`);
    this.source = new Map([...tensors].map(([key, tensor]) => [plainName(key), tensor]));
  }

  has(key: string): boolean {
    return this.source.has(key);
  }

  read(key: string): { values: Float32Array; shape: readonly number[] } {
    const tensor = this.source.get(key);
    if (!tensor) throw new RolecastError("model-damaged", `${this.model} has no tensor ${key}`);
    return { values: toFloats(key, this.source), shape: tensor.shape };
  }

  put(key: string, data: Float32Array, shape: readonly number[] = [data.length]): void {
    this.copied.push([`encoder.${key}`, { dtype: "F32", shape, data }]);
  }

  /** The table of word pieces. Returns its shape. */
  putPieces(from: string): readonly number[] {
    const { values, shape } = this.read(`${from}.weight`);
    this.put("pieces", values.slice(), shape);
    return shape;
  }

  putNorm(to: string, from: string): void {
    const gain = this.read(`${from}.weight`).values.slice();
    this.put(`${to}.gain`, gain);
    this.put(`${to}.bias`, this.biasOf(from, gain.length));
  }

  /** Transposes the layers' [outputs, inputs] matrices and joins their outputs. Returns how many there are. */
  putLinear(to: string, from: readonly string[]): number {
    const [outputs, inputs] = this.read(`${from[0]}.weight`).shape;
    const size = outputs * from.length;
    const [weight, bias] = [new Float32Array(inputs * size), new Float32Array(size)];
    for (const [part, key] of from.entries()) {
      const { values } = this.read(`${key}.weight`);
      for (let o = 0; o < outputs; o++)
        for (let i = 0; i < inputs; i++) weight[i * size + part * outputs + o] = values[o * inputs + i];
      bias.set(this.biasOf(key, outputs), part * outputs);
    }
    this.put(`${to}.weight`, weight, [inputs, size]);
    this.put(`${to}.bias`, bias);
    return size;
  }

  private biasOf(layer: string, size: number): Float32Array {
    return this.has(`${layer}.bias`) ? this.read(`${layer}.bias`).values.slice() : new Float32Array(size);
  }
}
