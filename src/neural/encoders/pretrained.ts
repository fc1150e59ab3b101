/** Turns a BERT-family model, as Hugging Face publishes it, into this encoder's weights. */
import * as v from "valibot";
import { RolecastError } from "../../document/error.js";
import { INTERMEDIATE, OUTPUT } from "../../layers/transformer.js";
import { type BaseEncoder, parseModelJson } from "../../model/manifest.js";
import { positive, whole } from "../../model/recipe-fields.js";
import type { NamedTensors } from "../../tensor/storage.js";
import { copyModernBert, modernBertSchema } from "./modern-bert.js";
import { PublishedTensors } from "./published.js";

export const encoderShapeSchema = v.object({
  pieces: whole(1),
  positions: whole(16),
  embedding: whole(1),
  layers: v.pipe(whole(1), v.maxValue(96)),
  hidden: whole(1),
  heads: whole(1),
  intermediate: whole(1),
  epsilon: positive,
  /** Only ModernBERT has it. */
  rotary: v.optional(v.object({ globalEvery: whole(1), reach: whole(1), globalBase: positive, localBase: positive })),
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
const MODERN_TYPE = "modernbert";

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

function copyBert(
  published: PublishedTensors,
  config: v.InferOutput<typeof configSchema>,
  mostLayers: number,
): EncoderShape {
  const type = config.model_type;
  const [pieces, embedding] = published.putPieces("embeddings.word_embeddings");
  const skipped = ROBERTA_TYPES.includes(type) ? config.pad_token_id + 1 : 0;
  // Every piece has the first segment's embedding, so it is added to the positions once.
  const segment = type === "distilbert" ? undefined : published.read("embeddings.token_type_embeddings.weight").values;
  const places = published
    .read("embeddings.position_embeddings.weight")
    .values.subarray(skipped * embedding)
    .map((value, i) => value + (segment?.[i % embedding] ?? 0));
  const positions = places.length / embedding;
  published.put("places", places, [positions, embedding]);
  published.putNorm("inputNorm", "embeddings.LayerNorm");
  const projects = published.has("embeddings_project.weight");
  const hidden = projects ? published.putLinear("project", ["embeddings_project"]) : embedding;

  const names = type === "distilbert" ? DISTILBERT_NAMES : BERT_NAMES;
  const layers = Math.min(config.num_hidden_layers ?? config.n_layers ?? 0, mostLayers);
  let intermediate = 0;
  for (let depth = 0; depth < layers; depth++) {
    const at = (part: string): string => `${names.layer}.${depth}.${part}`;
    published.putLinear(`${depth}.attention`, names.attention.map(at));
    published.putLinear(`${depth}.context`, [at(names.context)]);
    intermediate = published.putLinear(`${depth}.${INTERMEDIATE}`, [at(names.intermediate)]);
    published.putLinear(`${depth}.${OUTPUT}`, [at(names.output)]);
    published.putNorm(`${depth}.contextNorm`, at(names.contextNorm));
    published.putNorm(`${depth}.${OUTPUT}Norm`, at(names.outputNorm));
  }
  const heads = config.num_attention_heads ?? config.n_heads ?? 1;
  return { pieces, positions, embedding, hidden, intermediate, layers, heads, epsilon: config.layer_norm_eps };
}

/** Keeps the lowest `mostLayers` layers. */
export function convertPretrained(
  name: string,
  files: PretrainedFiles,
  mostLayers: number = Number.POSITIVE_INFINITY,
): PretrainedEncoder {
  const configOf = <Output>(schema: v.GenericSchema<unknown, Output>): Output =>
    parseModelJson(schema, files["config.json"], `${name}/config.json`);
  const config = configOf(configSchema);
  const { model_type: type, hidden_act: activation, position_embedding_type: positions } = config;
  if (type !== MODERN_TYPE && (!TYPES.includes(type) || activation !== "gelu" || positions !== "absolute")) {
    const found = `${name} is a ${type} model with ${activation} and ${positions} positions`;
    throw new RolecastError(
      "invalid-recipe",
      `${found}; use ${MODERN_TYPE}, or one of ${TYPES.join(", ")} with gelu and absolute positions`,
    );
  }
  const published = new PublishedTensors(name, files["model.safetensors"]);
  const shape =
    type === MODERN_TYPE
      ? copyModernBert(published, configOf(modernBertSchema), mostLayers)
      : copyBert(published, config, mostLayers);
  return { shape, tensors: published.copied, tokenizer: files["tokenizer.json"] };
}
