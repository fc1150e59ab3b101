import type { Document } from "../../document/document.js";
import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import { alignWords, joinWords } from "../../document/spacing.js";
import { turnsOf } from "../../text/turns.js";
import { type Entry, unlabelledEntry } from "../entry.js";
import { countLineEnds, OVERLONG, splitLines, withoutLineEnd } from "../lines.js";

/** Longer running text is cut into documents of about this many characters, so that memory stays flat. */
const PIECE_LENGTH = 100_000;
/** The turns that a cut leaves to the next piece, so that it is seen to be talk even if it is the last. */
const TURNS_LEFT = 12;

/** Where running text may be cut, the best first: a paragraph's end, a sentence's likely end, a line's end. */
const BREAKS = [/\n[ \t\r]*\n/g, /[.!?]["'”’)]?\r?\n/g, /\p{L}{4}[.!?]["'”’)]? (?=\p{Lu})|[。！？]/gu, /[.!?] |\n/g];

/** The length of the first piece of a text that is too long to be one; 0 when it has no break so far. */
function firstPieceLength(text: string): number {
  const window = text.slice(0, PIECE_LENGTH);
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last) return last.index + last[0].length;
  }
  const next = /[.!?] |[\n。！？]/.exec(text.slice(0, INPUT_LIMITS.textLength));
  if (next) return next.index + next[0].length;
  // A list or table on one line has no better place than a space.
  return text.length > INPUT_LIMITS.textLength ? Math.max(window.lastIndexOf(" "), window.lastIndexOf("\t")) + 1 : 0;
}

/** Where the first piece ends. Talk is cut before a turn or, inside a very long one, with that turn's speaker. */
function firstCut(text: string, speaker?: string): { length: number; speaker?: string } {
  const turns = turnsOf(text.slice(0, PIECE_LENGTH));
  const last = turns.at(-1);
  if (!last) return { length: firstPieceLength(text), speaker };
  const { labelStart } = turns.at(-TURNS_LEFT) ?? last;
  const length = [labelStart, last.labelStart].find((start) => start >= PIECE_LENGTH / 4);
  if (length) return { length };
  const within = firstPieceLength(text);
  return { length: within, speaker: turns.findLast(({ start }) => start <= within)?.speaker.text };
}

/** Running text as one document or, when it is long, as pieces whose texts join up to it. */
export async function* readText(
  chunks: Iterable<string> | AsyncIterable<string>,
  file?: string,
): AsyncGenerator<Entry> {
  let rest = "";
  let line = 1;
  let piece: Document["piece"];
  /** Whose turn the next piece starts in. */
  let speaker: string | undefined;
  const take = (length: number): Entry => {
    const text = rest.slice(0, length);
    const document = { ...(speaker && { speaker }), ...(piece && { piece }), text, sentences: [] };
    const entry = unlabelledEntry(document, { given: "text", format: "text", file, line });
    rest = rest.slice(length);
    line += countLineEnds(text);
    piece &&= { number: piece.number + 1, offset: piece.offset + length };
    return entry;
  };
  for await (const chunk of chunks) {
    rest += chunk;
    while (rest.length > PIECE_LENGTH) {
      const cut = firstCut(rest, speaker);
      if (cut.length === 0) break;
      piece ??= { number: 0, offset: 0 };
      yield take(cut.length);
      speaker = cut.speaker;
    }
    if (rest.length > INPUT_LIMITS.textLength) throw limitExceeded("textLength", { file, line });
  }
  if (rest || !piece) yield take(rest.length);
}

/** The line of the input on which an offset into an entry's text lies. */
export function lineAt({ format, line, document, markup }: Entry, offset: number): number {
  return format === "text" && !markup ? line + countLineEnds(document.text.slice(0, offset)) : line;
}

/** A document of one sentence. Without a text that holds just these words, its text is them joined by spaces. */
export function tokensDocument(words: readonly string[], statedText?: string, place?: ErrorPlace): Document {
  const placed = statedText?.trim() ? alignWords(words, statedText) : joinWords(words);
  if (!placed) {
    const message = '"tokens" are not the words of "text"; make them agree, or give only one of the two';
    throw new RolecastError("invalid-input", message, place);
  }
  const { text, tokens } = placed;
  return { text, sentences: tokens.length > 0 ? [{ tokens, frames: [] }] : [] };
}

/** The entry that stands in the place of a line that could not be read. */
export function failedEntry(
  { code, message }: NonNullable<Entry["error"]>,
  origin: Pick<Entry, "format" | "file" | "line" | "source">,
  id?: Document["id"],
): Entry {
  const document = { ...(id === undefined ? {} : { id }), text: "", sentences: [] };
  return unlabelledEntry(document, { given: "tokens", error: { code, message }, ...origin });
}

function lineEntry(raw: string | typeof OVERLONG, origin: ErrorPlace & Pick<Entry, "format" | "line">): Entry {
  if (raw === OVERLONG) return failedEntry(limitExceeded("textLength", origin), origin);
  const text = withoutLineEnd(raw);
  if (origin.format === "lines") return unlabelledEntry({ text, sentences: [] }, { given: "sentence", ...origin });
  const words = text.split(/\s+/).filter(Boolean);
  if (words.length > INPUT_LIMITS.sentenceWords) return failedEntry(limitExceeded("sentenceWords", origin), origin);
  return unlabelledEntry(tokensDocument(words), { given: "tokens", ...origin });
}

/** A document for each line, the empty ones too. */
export async function* readLines(
  chunks: AsyncIterable<string>,
  format: "lines" | "tokens",
  file?: string,
): AsyncGenerator<Entry> {
  let line = 0;
  for await (const lines of splitLines(chunks, INPUT_LIMITS.textLength)) {
    for (const raw of lines) yield lineEntry(raw, { format, file, line: ++line });
  }
}
