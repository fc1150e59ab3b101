/** Turns a BERT-family model, as Hugging Face publishes it, into this encoder's weights. */
import * as v from "valibot";
import { RolecastError } from "../../document/error.js";
import { INTERMEDIATE, OUTPUT } from "../../layers/transformer.js";
import { type BaseEncoder, parseModelJson } from "../../model/manifest.js";
import { positive, whole } from "../../model/recipe-fields.js";
import { decodeSafetensors } from "../../model/safetensors.js";
import { type NamedTensors, toFloats } from "../../tensor/storage.js";

export const encoderShapeSchema = v.object({
  pieces: whole(1),
  positions: whole(16),
  embedding: whole(1),
  layers: v.pipe(whole(1), v.maxValue(96)),
  hidden: whole(1),
  heads: whole(1),
  intermediate: whole(1),
  epsilon: positive,
});
export type EncoderShape = v.InferOutput<typeof encoderShapeSchema>;

export const PRETRAINED_FILES = ["config.json", "tokenizer.json", "model.safetensors"] as const;
export type PretrainedFiles = Readonly<Record<(typeof PRETRAINED_FILES)[number], Uint8Array>>;

export interface PretrainedEncoder {
  readonly shape: EncoderShape;
  readonly tensors: NamedTensors;
  readonly tokenizer: Uint8Array;
  /** Where it was published, for one from the hub. */
  readonly base?: BaseEncoder;
}

const BERT_NAMES = {
  layer: "encoder.layer",
  attention: ["attention.self.query", "attention.self.key", "attention.self.value"],
  context: "attention.output.dense",
  contextNorm: "attention.output.LayerNorm",
  intermediate: "intermediate.dense",
  output: "output.dense",
  outputNorm: "output.LayerNorm",
};
const DISTILBERT_NAMES: typeof BERT_NAMES = {
  layer: "transformer.layer",
  attention: ["attention.q_lin", "attention.k_lin", "attention.v_lin"],
  context: "attention.out_lin",
  contextNorm: "sa_layer_norm",
  intermediate: "ffn.lin1",
  output: "ffn.lin2",
  outputNorm: "output_layer_norm",
};
/** These count positions from just after the padding id. */
const ROBERTA_TYPES = ["roberta", "xlm-roberta", "camembert"];
const TYPES = ["bert", "distilbert", "electra", ...ROBERTA_TYPES];

const configSchema = v.object({
  model_type: v.string(),
  num_hidden_layers: v.optional(v.number()),
  n_layers: v.optional(v.number()),
  num_attention_heads: v.optional(v.number()),
  n_heads: v.optional(v.number()),
  layer_norm_eps: v.optional(v.number(), 1e-12),
  pad_token_id: v.nullish(v.number(), 0),
  hidden_act: v.optional(v.string(), "gelu"),
  position_embedding_type: v.optional(v.string(), "absolute"),
});

/** Keeps the lowest `keptLayers` layers, or all. */
export function convertPretrained(name: string, files: PretrainedFiles, keptLayers?: number): PretrainedEncoder {
  const config = parseModelJson(configSchema, files["config.json"], `${name}/config.json`);
  const { model_type: type, hidden_act: activation, position_embedding_type: positions } = config;
  if (!TYPES.includes(type) || activation !== "gelu" || positions !== "absolute") {
    const found = `${name} is a ${type} model with ${activation} and ${positions} positions`;
    throw new RolecastError(
      "invalid-recipe",
      `${found}; use one of ${TYPES.join(", ")} with gelu and absolute positions`,
    );
  }
  const published = decodeSafetensors(files["model.safetensors"], `${name}/model.safetensors`).tensors;
  const plain = (key: string): string =>
    key
      .replace(/^(bert|distilbert|electra|roberta)\./, "")
      .replace(/\.gamma$/, ".weight")
      .replace(/\.beta$/, ".bias");
  const source = new Map([...published].map(([key, tensor]) => [plain(key), tensor]));
  const read = (key: string): { values: Float32Array; shape: readonly number[] } => {
    const tensor = source.get(key);
    if (!tensor) throw new RolecastError("model-damaged", `${name} has no tensor ${key}`);
    return { values: toFloats(key, source), shape: tensor.shape };
  };

  const tensors: NamedTensors = [];
  const put = (key: string, data: Float32Array, shape: readonly number[] = [data.length]): void => {
    tensors.push([`encoder.${key}`, { dtype: "F32", shape, data }]);
  };
  const putNorm = (to: string, from: string): void => {
    put(`${to}.gain`, read(`${from}.weight`).values.slice());
    put(`${to}.bias`, read(`${from}.bias`).values.slice());
  };
  /** Transposes the layers' [outputs, inputs] matrices and joins their outputs. Returns how many there are. */
  const putLinear = (to: string, from: readonly string[]): number => {
    const [outputs, inputs] = read(`${from[0]}.weight`).shape;
    const size = outputs * from.length;
    const [weight, bias] = [new Float32Array(inputs * size), new Float32Array(size)];
    for (const [part, key] of from.entries()) {
      const { values } = read(`${key}.weight`);
      for (let o = 0; o < outputs; o++)
        for (let i = 0; i < inputs; i++) weight[i * size + part * outputs + o] = values[o * inputs + i];
      bias.set(read(`${key}.bias`).values, part * outputs);
    }
    put(`${to}.weight`, weight, [inputs, size]);
    put(`${to}.bias`, bias);
    return size;
  };

  const pieces = read("embeddings.word_embeddings.weight");
  const embedding = pieces.shape[1];
  put("pieces", pieces.values.slice(), pieces.shape);
  const skipped = ROBERTA_TYPES.includes(type) ? config.pad_token_id + 1 : 0;
  // Every piece has the first segment's embedding, so it is added to the positions once.
  const segment = type === "distilbert" ? undefined : read("embeddings.token_type_embeddings.weight").values;
  const places = read("embeddings.position_embeddings.weight")
    .values.subarray(skipped * embedding)
    .map((value, i) => value + (segment?.[i % embedding] ?? 0));
  put("places", places, [places.length / embedding, embedding]);
  putNorm("inputNorm", "embeddings.LayerNorm");
  const hidden = source.has("embeddings_project.weight") ? putLinear("project", ["embeddings_project"]) : embedding;

  const names = type === "distilbert" ? DISTILBERT_NAMES : BERT_NAMES;
  const layers = Math.min(config.num_hidden_layers ?? config.n_layers ?? 0, keptLayers ?? Number.POSITIVE_INFINITY);
  let intermediate = 0;
  for (let depth = 0; depth < layers; depth++) {
    const at = (part: string): string => `${names.layer}.${depth}.${part}`;
    putLinear(`${depth}.attention`, names.attention.map(at));
    putLinear(`${depth}.context`, [at(names.context)]);
    intermediate = putLinear(`${depth}.${INTERMEDIATE}`, [at(names.intermediate)]);
    putLinear(`${depth}.${OUTPUT}`, [at(names.output)]);
    putNorm(`${depth}.contextNorm`, at(names.contextNorm));
    putNorm(`${depth}.${OUTPUT}Norm`, at(names.outputNorm));
  }
  const heads = config.num_attention_heads ?? config.n_heads ?? 1;
  const sizes = { pieces: pieces.shape[0], positions: places.length / embedding, embedding, hidden, intermediate };
  return {
    shape: { ...sizes, layers, heads, epsilon: config.layer_norm_eps },
    tensors,
    tokenizer: files["tokenizer.json"],
  };
}
