/** A pretrained encoder over word pieces, in ELMo's place. L counts a sentence's pieces. */
import type { Word } from "../../document/document.js";
import type { Random } from "../../document/random.js";
import { adaptedLinear } from "../../layers/adapter.js";
import { linear } from "../../layers/linear.js";
import { IMPOSSIBLE } from "../../layers/loss.js";
import { rotaryLayer } from "../../layers/rotary.js";
import type { Scope } from "../../layers/scope.js";
import { layerMix, layerNorm, type Projection, transformerLayer } from "../../layers/transformer.js";
import type { Labels } from "../../lexicon/labels.js";
import { add, matmul } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { concat, reshape, sum } from "../../tensor/shaping.js";
import { input, type Tensor } from "../../tensor/tensor.js";
import { longest, type Sentences, WORDS } from "../batches.js";
import type { NeuralRecipe } from "../recipe.js";
import type { WordEncoder } from "./encoder.js";
import { PIECES_FILE, WordPieces } from "./pieces.js";
import type { EncoderShape } from "./pretrained.js";
import { CONTINUATION, SHAPE_COUNT, SPELLING_FEATURES, shapeOf, spellingOf } from "./spelling.js";

const SPELLING_SIZE = 32;
const CACHED_WORDS = 50_000;

type Settings = Pick<NeuralRecipe["encoder"], "frozenLayers" | "dropout" | "masking" | "adapter" | "spacePieces">;

/** The states [B, L, hidden] after the embeddings and after each layer. */
export function pieceStates(scope: Scope, shape: EncoderShape, { frozenLayers, dropout, adapter }: Settings): Tensor[] {
  const table = (name: string, count: number, size: number, axes: string[]): Tensor =>
    scope.embedding(name, [count, size], name, axes, 0);
  const { rotary, epsilon } = shape;
  const pieces = table("pieces", shape.pieces, shape.embedding, ["B", "L"]);
  const placed = rotary ? pieces : add(pieces, table("places", shape.positions, shape.embedding, ["L"]));
  const embedded = layerNorm(scope.at("inputNorm"), placed, epsilon);
  const states = [shape.embedding === shape.hidden ? embedded : linear(scope.at("project"), embedded, shape.hidden)];
  const padding = reshape(input("piecePadding", ["B", "L"]), ["B", 1, 1, "L"]);
  const lengths = input("pieceLengths", ["B"], "int32");
  for (let depth = 0; depth < shape.layers; depth++) {
    const learns = frozenLayers !== "all" && depth >= frozenLayers;
    const project: Projection =
      adapter > 0 ? (at, x, size) => adaptedLinear(at, x, size, learns ? adapter : 0) : linear;
    // The lowest layer that learns also sees each word's shape, which an uncased encoder has lost.
    const shapes = depth === frozenLayers && table("shapes", SHAPE_COUNT, shape.hidden, ["B", "L"]);
    const below = shapes ? add(states[depth], shapes) : states[depth];
    const [layer, settings] = [scope.at(depth), { padding, lengths, dropout, project }];
    states.push(
      rotary
        ? rotaryLayer(layer, below, { ...shape, ...rotary }, depth, settings)
        : transformerLayer(layer, below, shape, settings),
    );
  }
  // Rotary layers leave their sums as they are, and those grow with depth.
  return rotary ? states.map((state) => layerNorm(scope.at("outputNorm"), state, epsilon)) : states;
}

/** All that the encoder reads of a word. */
interface Written {
  readonly pieces: readonly number[];
  readonly shape: number;
  readonly spelling: readonly number[];
}

export class TransformerEncoder implements WordEncoder {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly capacity: number;
  private readonly splitter: WordPieces;
  private readonly cache = new Map<string, Written>();

  /** `tokenizer` is a Hugging Face `tokenizer.json`. */
  constructor(
    private readonly settings: Settings,
    private readonly shape: EncoderShape,
    private readonly spellings: Labels,
    tokenizer: Uint8Array,
  ) {
    this.files = new Map([[PIECES_FILE, tokenizer]]);
    this.capacity = shape.positions;
    this.splitter = new WordPieces(tokenizer, settings.spacePieces);
  }

  length(words: readonly Word[]): number {
    return words.reduce((length, { text }) => length + this.written(text).pieces.length, this.splitter.brackets.length);
  }

  /** With `noise`, a share of the pieces is hidden, so that the model learns to read a word from its context. */
  inputs(sentences: Sentences, noise?: Random): Batch {
    const { masking } = this.settings;
    const [open, close] = [this.splitter.brackets.slice(0, 1), this.splitter.brackets.slice(1)];
    const pieceLengths = Int32Array.from(sentences, (words) => this.length(words));
    const [B, T, L] = [sentences.length, longest(sentences), Math.max(...pieceLengths)];
    const [pieces, shapes] = [new Int32Array(B * L), new Int32Array(B * L).fill(CONTINUATION)];
    const spellings = new Int32Array(B * T * SPELLING_FEATURES);
    const piecePadding = new Float32Array(B * L).fill(IMPOSSIBLE);
    const pooling = new Float32Array(B * T * L);
    for (const [b, words] of sentences.entries()) {
      pieces.set(open, b * L);
      let place = open.length;
      for (let t = 0; t < words.length; t++) {
        const own = this.written(words[t].text);
        shapes[b * L + place] = own.shape;
        spellings.set(own.spelling, (b * T + t) * SPELLING_FEATURES);
        for (const piece of own.pieces) {
          pooling[(b * T + t) * L + place] = 1 / own.pieces.length;
          pieces[b * L + place++] = noise && masking > 0 && noise.uniform() < masking ? this.splitter.mask : piece;
        }
      }
      pieces.set(close, b * L + place);
      piecePadding.fill(0, b * L, b * L + place + close.length);
    }
    const places = new Int32Array(L).map((_, place) => place);
    return { sizes: { B, T, L }, values: { pieces, shapes, spellings, places, piecePadding, pieceLengths, pooling } };
  }

  /** The mean of a word's pieces, in the top layer or in a learned mix of frozen layers, beside its spelling. */
  encode(scope: Scope): ReturnType<WordEncoder["encode"]> {
    const states = pieceStates(scope.at("encoder"), this.shape, this.settings);
    const top = this.settings.frozenLayers === "all" ? layerMix(scope.at("mix"), states) : states[this.shape.layers];
    const table = [this.spellings.size, SPELLING_SIZE] as const;
    const spelling = scope.embedding("spellings", table, "spellings", [...WORDS, SPELLING_FEATURES], 0.1);
    const pooling = input("pooling", [...WORDS, "L"]);
    const pooled = new Map([...states, top].map((pieces) => [pieces, matmul(pooling, pieces)]));
    const x = concat([pooled.get(top) as Tensor, reshape(sum(spelling, [2]), [...WORDS, SPELLING_SIZE])]);
    return { x, layers: states.map((pieces) => pooled.get(pieces) as Tensor) };
  }

  private written(text: string): Written {
    let written = this.cache.get(text);
    if (written) return written;
    const spelling = spellingOf(text).map((feature) => this.spellings.id(feature));
    written = { pieces: this.splitter.of(text), shape: shapeOf(text), spelling };
    if (this.cache.size >= CACHED_WORDS) this.cache.clear();
    // A copy of the key, because a slice would keep its whole document alive.
    if (text.length < 100) this.cache.set([...text].join(""), written);
    return written;
  }
}
