import { Tokenizer } from "@huggingface/tokenizers";
import { RolecastError } from "../../document/error.js";

export const PIECES_FILE = "pieces.json";

/** A word with more pieces, such as an address, is shown to the encoder by its first and last ones. */
const [FIRST_PIECES, LAST_PIECES] = [6, 2];
/** Longer words are shortened in the same way before they are split, which bounds the work. */
const EDGE_LETTERS = 48;

/** Splits words into a pretrained encoder's pieces. */
export class WordPieces {
  private readonly tokenizer: Tokenizer;
  /** The ids that open and close a sentence. */
  readonly brackets: readonly number[];

  private readonly skipped?: number;
  private readonly added = new Map<string, number>();

  /** `bytes` is a Hugging Face `tokenizer.json`. Without `spacePieces`, a piece that is only a word's space is left out. */
  constructor(bytes: Uint8Array, spacePieces: boolean = true) {
    try {
      const { added_tokens: added = [], ...settings } = JSON.parse(new TextDecoder().decode(bytes));
      for (const { content, id } of added) this.added.set(content, id);
      // Without its added tokens, a tokenizer reads `[SEP]` in a text as text.
      this.tokenizer = new Tokenizer({ ...settings, added_tokens: [] }, {});
      this.brackets = this.tokenizer.encode("").tokens.flatMap((piece: string) => this.idOf(piece) ?? []);
      this.skipped = spacePieces ? undefined : this.tokenizer.token_to_id("▁");
    } catch (cause) {
      throw new RolecastError("model-damaged", "the file is not a tokenizer", { file: PIECES_FILE, cause });
    }
  }

  /** The id that stood for a hidden piece in pretraining or, without one, for an unknown piece. */
  get mask(): number {
    const [id] = ["[MASK]", "<mask>", "[UNK]"].flatMap((piece) => this.idOf(piece) ?? []);
    if (id === undefined)
      throw new RolecastError("invalid-recipe", "the encoder's tokenizer has no mask piece; set encoder.masking to 0");
    return id;
  }

  /** At least one id. */
  of(word: string): readonly number[] {
    const text = word.length > 2 * EDGE_LETTERS ? word.slice(0, EDGE_LETTERS) + word.slice(-EDGE_LETTERS) : word;
    const all = this.tokenizer.encode(` ${text}`, { add_special_tokens: false }).ids as readonly number[];
    const ids = all.filter((id) => id !== this.skipped);
    if (ids.length === 0) return this.brackets.slice(-1);
    return ids.length > FIRST_PIECES + LAST_PIECES ? [...ids.slice(0, FIRST_PIECES), ...ids.slice(-LAST_PIECES)] : ids;
  }

  private idOf(piece: string): number | undefined {
    return this.added.get(piece) ?? this.tokenizer.token_to_id(piece);
  }
}
