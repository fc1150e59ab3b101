/** Where ModernBERT keeps its sizes and its weights. */
import * as v from "valibot";
import { INTERMEDIATE, OUTPUT } from "../../layers/transformer.js";
import type { EncoderShape } from "./pretrained.js";
import type { PublishedTensors } from "./published.js";

export const modernBertSchema = v.object({
  num_hidden_layers: v.number(),
  num_attention_heads: v.number(),
  intermediate_size: v.number(),
  max_position_embeddings: v.number(),
  hidden_activation: v.literal("gelu"),
  norm_eps: v.number(),
  global_attn_every_n_layers: v.number(),
  local_attention: v.number(),
  global_rope_theta: v.number(),
  local_rope_theta: v.number(),
});

export function copyModernBert(
  published: PublishedTensors,
  config: v.InferOutput<typeof modernBertSchema>,
  mostLayers: number,
): EncoderShape {
  const [pieces, hidden] = published.putPieces("embeddings.tok_embeddings");
  published.putNorm("inputNorm", "embeddings.norm");
  published.putNorm("outputNorm", "final_norm");
  const layers = Math.min(config.num_hidden_layers, mostLayers);
  for (let depth = 0; depth < layers; depth++) {
    const at = (part: string): string => `layers.${depth}.${part}`;
    if (depth > 0) published.putNorm(`${depth}.attentionNorm`, at("attn_norm"));
    published.putLinear(`${depth}.attention`, [at("attn.Wqkv")]);
    published.putLinear(`${depth}.context`, [at("attn.Wo")]);
    published.putNorm(`${depth}.${INTERMEDIATE}Norm`, at("mlp_norm"));
    published.putLinear(`${depth}.${INTERMEDIATE}`, [at("mlp.Wi")]);
    published.putLinear(`${depth}.${OUTPUT}`, [at("mlp.Wo")]);
  }
  return {
    ...{ pieces, positions: config.max_position_embeddings, embedding: hidden, hidden, layers },
    heads: config.num_attention_heads,
    intermediate: config.intermediate_size,
    epsilon: config.norm_eps,
    rotary: {
      globalEvery: config.global_attn_every_n_layers,
      reach: Math.floor(config.local_attention / 2),
      globalBase: config.global_rope_theta,
      localBase: config.local_rope_theta,
    },
  };
}
