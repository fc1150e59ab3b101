import * as v from "valibot";
import type { Token } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { parseModelJson } from "../../model/manifest.js";
import { decodeSafetensors, encodeSafetensors, type StoredTensor } from "../../model/safetensors.js";
import { withoutLabels } from "../turns.js";
import { BREAK_BITS, breakFeatures } from "./broken-words.js";
import { cleanText, joinBrokenWords } from "./clean-text.js";
import { Contractions, contractionsSchema } from "./contractions.js";
import { hashText } from "./hashing.js";
import { JOIN_BITS, joinUnits } from "./joins.js";
import { wordHash } from "./pieces.js";
import { SENTENCE_BITS, sentenceStarts } from "./sentences.js";
import { TOKEN_BITS, tokenize } from "./tokens.js";
import { CLASS_BITS, classSlot, JOINS_BY_CLASS, MANY_LANGUAGES, tableBits, type Words } from "./words.js";

export const SPLITTER_FILE = "splitter.safetensors";
/** That of a splitter of one language. */
export const SPLITTER_VERSION = 2;

/** Ends a sentence whatever the classifier says: a blank line, a page or paragraph mark, a line that starts with a bullet. */
const PARAGRAPH_BREAK = /(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*(?:[\r\n]|(?=[•◦▪*]\s|- [^a-z]))|[\f\u2029]/g;
const LINE_BREAK = /[\n-\r\u0085\u2028\u2029]/g;

export interface SplitOptions {
  /** Ends a sentence at every line break, as chat and subtitles do. */
  readonly lineBreaks?: boolean;
  /** For a splitter of many languages: the text's, as a primary subtag. Any other is cut by what they all share. */
  readonly language?: string;
}

const languagesSchema = v.array(
  v.object({ tag: v.string(), spacesSyllables: v.boolean(), contractions: contractionsSchema }),
);
/** A splitter's languages. The `cuts` are the first one's. */
export type SplitterLanguages = v.InferOutput<typeof languagesSchema>;

/** What a splitter knows, as it holds for one language. */
export function wordsIn(words: Words, languages: SplitterLanguages, tag?: string): Words {
  if (languages.length === 0) return words;
  const own = languages.find((language) => language.tag === tag);
  return {
    ...words,
    cuts: own === languages[0] ? words.cuts : new Map(),
    language: own && hashText(own.tag),
    spacesSyllables: own?.spacesSyllables,
  };
}

export interface SplitterTables extends Words {
  readonly tokenWeights: Int8Array;
  readonly sentenceWeights: Int8Array;
  /** For words broken at a line's end. Version 1 leaves them in two. */
  readonly breakWeights?: Int8Array;
  /** Both in a splitter of many languages only. */
  readonly joinWeights?: Int8Array;
  readonly languages?: SplitterLanguages;
}

/** Cuts text into sentences and tokens as its training corpus does, with linear classifiers over hashed features. */
export class Splitter {
  private readonly contractions: ReadonlyMap<string | undefined, Contractions>;

  constructor(private readonly tables: SplitterTables) {
    this.contractions = new Map(
      tables.languages?.map(({ tag, contractions }) => [tag, new Contractions(contractions)]),
    );
  }

  /** The languages that it tells apart; none in a splitter of one. */
  get languages(): string[] {
    return this.tables.languages?.map(({ tag }) => tag) ?? [];
  }

  /**
   * Opens a stored splitter of this or an earlier version.
   *
   * @param bytes The content of `SPLITTER_FILE`.
   * @example
   * const splitter = Splitter.decode(trainSplitter(entries));
   */
  static decode(bytes: Uint8Array): Splitter {
    const { tensors, metadata } = decodeSafetensors(bytes, SPLITTER_FILE);
    const version = Number(metadata.version ?? 1);
    if (!(version <= JOINS_BY_CLASS)) {
      const message = `the splitter is of version ${metadata.version}, and this release reads up to ${JOINS_BY_CLASS}; update rolecast`;
      throw new RolecastError("model-too-new", message, { file: SPLITTER_FILE });
    }
    const table = <Data>(name: string, dtype: StoredTensor["dtype"], bits?: number): Data => {
      const tensor = tensors.get(name);
      if (tensor?.dtype === dtype && (!bits || tensor.data.length === 1 << bits)) return tensor.data as Data;
      throw new RolecastError("model-damaged", `${name} is missing or of the wrong size`, { file: SPLITTER_FILE });
    };
    const lengths = table<Uint8Array>("cutLengths", "U8");
    return new Splitter({
      version,
      cuts: new Map(Array.from(table<Int32Array>("cutKeys", "I32"), (key, index) => [key, lengths[index]])),
      classes: table("classes", "U8", CLASS_BITS),
      known: new Set(version > 1 ? table<Int32Array>("known", "I32") : []),
      reporting: new Set(version > 1 ? table<Int32Array>("reporting", "I32") : []),
      tokenWeights: table("tokenWeights", "I8", tableBits(TOKEN_BITS, version)),
      sentenceWeights: table("sentenceWeights", "I8", tableBits(SENTENCE_BITS, version)),
      breakWeights: version > 1 ? table("breakWeights", "I8", BREAK_BITS) : undefined,
      ...(version >= MANY_LANGUAGES && {
        joinWeights: table<Int8Array>("joinWeights", "I8", tableBits(JOIN_BITS, version)),
        languages: parseModelJson(languagesSchema, table("languages", "U8"), SPLITTER_FILE),
      }),
    });
  }

  /**
   * The content of `SPLITTER_FILE`.
   *
   * @example
   * files.set(SPLITTER_FILE, splitter.encode());
   */
  encode(): Uint8Array {
    const { version, cuts, classes, known, reporting, tokenWeights, sentenceWeights, breakWeights } = this.tables;
    const tensors = new Map<string, StoredTensor>();
    const store = (name: string, dtype: StoredTensor["dtype"], data: StoredTensor["data"]): void =>
      void tensors.set(name, { dtype, shape: [data.length], data });
    store("cutKeys", "I32", Int32Array.from(cuts.keys()));
    store("cutLengths", "U8", Uint8Array.from(cuts.values()));
    store("classes", "U8", classes);
    store("known", "I32", Int32Array.from(known));
    store("reporting", "I32", Int32Array.from(reporting));
    store("tokenWeights", "I8", tokenWeights);
    store("sentenceWeights", "I8", sentenceWeights);
    if (breakWeights) store("breakWeights", "I8", breakWeights);
    const { joinWeights, languages } = this.tables;
    if (joinWeights) store("joinWeights", "I8", joinWeights);
    if (languages) store("languages", "U8", new TextEncoder().encode(JSON.stringify(languages)));
    return encodeSafetensors({ tensors, metadata: { version: String(version) } });
  }

  /**
   * Whether the training corpus holds a word, in any case. Version 1 knows only its commoner words.
   *
   * @param word One token.
   * @example
   * splitter.knows("Harbour"); // true
   */
  knows(word: string): boolean {
    const { version, known, classes } = this.tables;
    return version > 1 ? known.has(wordHash(word)) : classes[classSlot(wordHash(word))] > 0;
  }

  /**
   * The sentences of a text, in which `text.slice(start, end)` is each token.
   *
   * @param text Any text. Outside lists, a single line break counts as a space. The labels of turns are in no sentence.
   * @param options `lineBreaks` ends a sentence at each line break instead.
   * @example
   * splitter.split("hi Bo\nit's late", { lineBreaks: true }).length; // 2
   */
  split(text: string, { lineBreaks = false, language }: SplitOptions = {}): Token[][] {
    const { tokenWeights, sentenceWeights, breakWeights, joinWeights, languages = [] } = this.tables;
    const tables = wordsIn(this.tables, languages, language);
    const contractions = this.contractions.get(language);
    let clean = cleanText(withoutLabels(text));
    if (breakWeights && !lineBreaks) {
      clean = joinBrokenWords(clean, (left, right) => breakFeatures(left, right, tables).score(breakWeights) >= 0);
    }
    const breaks = Array.from(clean.text.matchAll(lineBreaks ? LINE_BREAK : PARAGRAPH_BREAK), ({ index }) => index);
    const sentences: Token[][] = [];
    let offset = 0;
    for (const paragraphEnd of [...breaks, clean.text.length]) {
      const paragraph = clean.text.slice(offset, paragraphEnd);
      let pieces = tokenize(paragraph, tables, (features) => features.score(tokenWeights) > 0);
      if (joinWeights) pieces = joinUnits(paragraph, pieces, tables, (features) => features.score(joinWeights) > 0);
      if (pieces.length > 0) {
        const tokens = pieces.map((piece) => {
          const [start, end] = [clean.start(offset + piece.start), clean.end(offset + piece.end)];
          return { text: text.slice(start, end), start, end };
        });
        const starts = sentenceStarts(paragraph, pieces, tables, (features) => features.score(sentenceWeights) > 0);
        for (const [index, start] of starts.entries()) sentences.push(tokens.slice(start, starts[index + 1]));
      }
      offset = paragraphEnd;
    }
    return contractions ? sentences.map((tokens) => tokens.flatMap((token) => contractions.expand(token))) : sentences;
  }
}
