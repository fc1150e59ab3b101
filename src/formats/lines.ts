import { RolecastError } from "../document/error.js";

export type Chunk = string | Uint8Array;

/** Text or UTF-8 bytes, whole or in chunks that may end anywhere. */
export type Input = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

export async function* chunksOf(input: Input): AsyncGenerator<Chunk> {
  yield* typeof input === "string" || input instanceof Uint8Array ? [input] : input;
}

const HEAD_LENGTH = 1000;
const LINE_FEED = 10;
/** Stands for bytes that are not UTF-8, where a reader goes on past them. No text has two low surrogates in a row. */
export const NOT_UTF8 = "\uDFFF\uDFFF";

/**
 * UTF-16 without a mark is often valid UTF-8, in which every other character is the number of an alphabet's block.
 * A run of NULs is no sign of it: a crash leaves those.
 */
function isWideText(head: string): boolean {
  const characters = [...head.replace(/\0{4,}/g, "")];
  const blockNumbers = characters.filter((character) => character < "\t").length;
  return blockNumbers >= 3 && blockNumbers * 3 >= characters.length;
}

/** How many bytes are left without the last character, which may go on in the next chunk. */
function wholeLength(bytes: Uint8Array): number {
  const last = bytes.findLastIndex((byte, at) => byte < 0x80 || byte >= 0xc0 || at < bytes.length - 3);
  return bytes[last] >= 0xc0 ? last : bytes.length;
}

const [strictly, loosely] = [true, false].map((fatal) => new TextDecoder("utf-8", { fatal, ignoreBOM: true }));

function textOrNothing(bytes: Uint8Array): string | undefined {
  try {
    return strictly.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Decodes a line at a time, and marks what is not UTF-8. */
function markedText(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += textOrNothing(line) ?? loosely.decode(line).replaceAll("\uFFFD", NOT_UTF8);
  }
  return text;
}

/** The input as chunks of text, less any byte-order mark. With `marksFaults`, bad bytes become `NOT_UTF8`. */
export async function* decode(input: Input, file?: string, marksFaults: boolean = false): AsyncGenerator<string> {
  const notUtf8 = (): RolecastError =>
    new RolecastError("invalid-input", "the input is not UTF-8 text; save it as UTF-8", { file });
  const toText = (bytes: Uint8Array): string => {
    const text = textOrNothing(bytes);
    if (text === undefined && !marksFaults) throw notUtf8();
    return text ?? markedText(bytes);
  };
  let held: Uint8Array = new Uint8Array();
  let started = false;
  let head = "";
  for await (const chunk of chunksOf(input)) {
    let text = chunk as string;
    if (typeof chunk !== "string") {
      const bytes = held.length > 0 ? joined([held, chunk]) : chunk;
      const length = wholeLength(bytes);
      [text, held] = [toText(bytes.subarray(0, length)), Uint8Array.from(bytes.subarray(length))];
      if (head.length < HEAD_LENGTH) {
        head += text.slice(0, HEAD_LENGTH - head.length);
        if (isWideText(head)) throw notUtf8();
      }
    }
    yield started ? text : text.replace(/^\uFEFF/, "");
    started ||= text.length > 0;
  }
  if (held.length > 0) yield toText(held);
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Stands for a line that is over the limit. It comes as soon as that is known, and the rest of the line is dropped. */
export const OVERLONG = Symbol("overlong line");

/** A line ends in LF, CRLF or CR alone. */
const LINE_END = /\r\n?|\n/g;

export function countLineEnds(text: string): number {
  return text.match(LINE_END)?.length ?? 0;
}

/** The lines of a whole text, with their line ends. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/);
}

/** Moves a CR at a chunk's end into the next chunk, where its LF may be. */
async function* withWholeLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of chunks) {
    const text = held + chunk;
    held = text.endsWith("\r") ? "\r" : "";
    yield held ? text.slice(0, -1) : text;
  }
  yield held;
}

/** The lines of each chunk, with their line ends. */
export async function* splitLines(
  chunks: AsyncIterable<string>,
  limit: number,
): AsyncGenerator<(string | typeof OVERLONG)[]> {
  const lineEnd = new RegExp(LINE_END);
  let unfinished = "";
  let dropping = false;
  for await (const chunk of withWholeLineEnds(chunks)) {
    const lines: (string | typeof OVERLONG)[] = [];
    for (let start = 0; start < chunk.length; ) {
      lineEnd.lastIndex = start;
      const ends = lineEnd.test(chunk);
      const end = ends ? lineEnd.lastIndex : chunk.length;
      if (!dropping) {
        unfinished += chunk.slice(start, end);
        dropping = unfinished.length > limit && withoutLineEnd(unfinished).length > limit;
        if (dropping || ends) {
          lines.push(dropping ? OVERLONG : unfinished);
          unfinished = "";
        }
      }
      dropping &&= !ends;
      start = end;
    }
    yield lines;
  }
  if (unfinished) yield [unfinished];
}

export function withoutLineEnd(line: string): string {
  const body = line.endsWith("\n") ? line.slice(0, -1) : line;
  return body.endsWith("\r") ? body.slice(0, -1) : body;
}

/** A value from the input, quoted and cut short for a message. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
