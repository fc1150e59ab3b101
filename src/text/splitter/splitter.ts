import type { Token } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { decodeSafetensors, encodeSafetensors, type StoredTensor } from "../../model/safetensors.js";
import { CLASS_BITS, SENTENCE_BITS, sentenceStarts } from "./sentences.js";
import { type Cuts, TOKEN_BITS, tokenize } from "./tokens.js";

export const SPLITTER_FILE = "splitter.safetensors";

/** Ends a sentence whatever the classifier says: a blank line, a page or paragraph mark, a line that starts a list item. */
const PARAGRAPH_BREAK = /(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*(?:[\r\n]|(?=[•◦▪*]\s|- [^a-z]))|[\f\u2029]/g;

const LINE_BREAK = /[\n-\r\u0085\u2028\u2029]/g;

export interface SplitOptions {
  /** Ends a sentence at every line break, as chat and subtitles do. */
  readonly lineBreaks?: boolean;
}

export interface SplitterTables {
  readonly cuts: Cuts;
  readonly tokenWeights: Int8Array;
  readonly classes: Uint8Array;
  readonly sentenceWeights: Int8Array;
}

/** Cuts text into sentences and tokens as its training corpus does, with two linear classifiers over hashed features. */
export class Splitter {
  constructor(private readonly tables: SplitterTables) {}

  static decode(bytes: Uint8Array): Splitter {
    const { tensors } = decodeSafetensors(bytes, SPLITTER_FILE);
    const table = <Data>(name: string, dtype: StoredTensor["dtype"], bits?: number): Data => {
      const tensor = tensors.get(name);
      if (tensor?.dtype === dtype && (!bits || tensor.data.length === 1 << bits)) return tensor.data as Data;
      throw new RolecastError("model-damaged", `${name} is missing or of the wrong size`, { file: SPLITTER_FILE });
    };
    const lengths = table<Uint8Array>("cutLengths", "U8");
    return new Splitter({
      cuts: new Map(Array.from(table<Int32Array>("cutKeys", "I32"), (key, index) => [key, lengths[index]])),
      tokenWeights: table("tokenWeights", "I8", TOKEN_BITS),
      classes: table("classes", "U8", CLASS_BITS),
      sentenceWeights: table("sentenceWeights", "I8", SENTENCE_BITS),
    });
  }

  encode(): Uint8Array {
    const { cuts, tokenWeights, classes, sentenceWeights } = this.tables;
    const tensors = new Map<string, StoredTensor>();
    const store = (name: string, dtype: StoredTensor["dtype"], data: StoredTensor["data"]): void =>
      void tensors.set(name, { dtype, shape: [data.length], data });
    store("cutKeys", "I32", Int32Array.from(cuts.keys()));
    store("cutLengths", "U8", Uint8Array.from(cuts.values()));
    store("tokenWeights", "I8", tokenWeights);
    store("classes", "U8", classes);
    store("sentenceWeights", "I8", sentenceWeights);
    return encodeSafetensors({ tensors, metadata: {} });
  }

  /** The sentences of a text. A single line break counts as a space, and `text.slice(start, end)` is each token. */
  split(text: string, { lineBreaks = false }: SplitOptions = {}): Token[][] {
    const { cuts, tokenWeights, classes, sentenceWeights } = this.tables;
    const sentences: Token[][] = [];
    let offset = 0;
    for (const end of [
      ...Array.from(text.matchAll(lineBreaks ? LINE_BREAK : PARAGRAPH_BREAK), ({ index }) => index),
      text.length,
    ]) {
      const paragraph = text.slice(offset, end);
      const pieces = tokenize(paragraph, cuts, (features) => features.score(tokenWeights) > 0);
      if (pieces.length > 0) {
        const tokens = pieces.map(({ start, end }) => ({
          text: paragraph.slice(start, end),
          start: offset + start,
          end: offset + end,
        }));
        const starts = sentenceStarts(pieces, classes, (features) => features.score(sentenceWeights) > 0);
        for (const [index, start] of starts.entries()) sentences.push(tokens.slice(start, starts[index + 1]));
      }
      offset = end;
    }
    return sentences;
  }
}
