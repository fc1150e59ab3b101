/** A pretrained encoder over word pieces. Axes: B sentences, T words, L pieces. */
import * as v from "valibot";
import type { Random } from "../../document/random.js";
import { linear } from "../../layers/linear.js";
import { IMPOSSIBLE } from "../../layers/loss.js";
import type { Scope } from "../../layers/scope.js";
import { layerMix, layerNorm, transformerLayer } from "../../layers/transformer.js";
import { positive, whole } from "../../model/recipe-fields.js";
import { add, matmul } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { reshape } from "../../tensor/shaping.js";
import { input, type Tensor } from "../../tensor/tensor.js";
import type { WordPieces } from "./pieces.js";
import { CONTINUATION, SHAPE_COUNT, shapeOf } from "./spelling.js";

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

export interface EncoderSettings {
  /** How many of the lowest layers stay as they were published, with the embeddings. */
  readonly frozenLayers: number | "all";
  readonly dropout: number;
}

/** The states [B, L, hidden] after the embeddings and after each layer. */
export function pieceStates(scope: Scope, shape: EncoderShape, { frozenLayers, dropout }: EncoderSettings): Tensor[] {
  const table = (name: string, count: number, size: number, axes: string[]): Tensor =>
    scope.embedding(name, [count, size], name, axes, 0);
  const pieces = table("pieces", shape.pieces, shape.embedding, ["B", "L"]);
  const places = table("places", shape.positions, shape.embedding, ["L"]);
  const embedded = layerNorm(scope.at("inputNorm"), add(pieces, places), shape.epsilon);
  const states = [shape.embedding === shape.hidden ? embedded : linear(scope.at("project"), embedded, shape.hidden)];
  const padding = reshape(input("piecePadding", ["B", "L"]), ["B", 1, 1, "L"]);
  for (let depth = 0; depth < shape.layers; depth++) {
    // The lowest layer that learns also sees each word's shape, which an uncased encoder has lost.
    const shapes = depth === frozenLayers && table("shapes", SHAPE_COUNT, shape.hidden, ["B", "L"]);
    const below = shapes ? add(states[depth], shapes) : states[depth];
    states.push(transformerLayer(scope.at(depth), below, padding, shape, dropout));
  }
  return states;
}

/** Each word as the mean of its pieces [B, T, hidden]: in the top layer, or in a learned mix of frozen layers. */
export function encodeWords(scope: Scope, shape: EncoderShape, settings: EncoderSettings): Tensor {
  const states = pieceStates(scope.at("encoder"), shape, settings);
  const top = settings.frozenLayers === "all" ? layerMix(scope.at("mix"), states) : states[shape.layers];
  return matmul(input("pooling", ["B", "T", "L"]), top);
}

export function pieceBatch(sentences: readonly (readonly { readonly text: string }[])[], splitter: WordPieces): Batch {
  const B = sentences.length;
  const T = Math.max(...sentences.map((words) => words.length));
  const L = Math.max(...sentences.map((words) => splitter.count(words)));
  const [pieces, shapes] = [new Int32Array(B * L), new Int32Array(B * L).fill(CONTINUATION)];
  const piecePadding = new Float32Array(B * L).fill(IMPOSSIBLE);
  const pooling = new Float32Array(B * T * L);
  for (const [b, words] of sentences.entries()) {
    const ids = splitter.brackets.slice(0, 1);
    for (const [t, { text }] of words.entries()) {
      const own = splitter.of(text);
      const start = (b * T + t) * L + ids.length;
      pooling.fill(1 / own.length, start, start + own.length);
      shapes[b * L + ids.length] = shapeOf(text);
      ids.push(...own);
    }
    ids.push(...splitter.brackets.slice(1));
    pieces.set(ids, b * L);
    piecePadding.fill(0, b * L, b * L + ids.length);
  }
  const places = new Int32Array(L).map((_, place) => place);
  return { sizes: { B, T, L }, values: { pieces, shapes, places, piecePadding, pooling } };
}

/** Hides a share of the words' pieces, so that the model learns to read a word from its context. */
export function maskPieces(batch: Batch, splitter: WordPieces, share: number, random: Random): Batch {
  const { mask, brackets } = splitter;
  const pieces = batch.values.pieces.map((id) => (!brackets.includes(id) && random.uniform() < share ? mask : id));
  return { ...batch, values: { ...batch.values, pieces } };
}
