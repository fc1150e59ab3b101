import { RolecastError } from "../document/error.js";

type Chunk = string | Uint8Array;

/** Text or UTF-8 bytes, whole or in chunks that may end anywhere. */
export type Input = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

const HEAD_LENGTH = 1000;

/** UTF-16 without a mark is often valid UTF-8, in which every other character is the number of an alphabet's block. */
function isWideText(head: string): boolean {
  const blockNumbers = [...head].filter((character) => character < "\t").length;
  return blockNumbers >= 3 && blockNumbers * 3 >= head.length;
}

/** The input as chunks of text, less any byte-order mark. */
export async function* decode(input: Input, file?: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const notUtf8 = (cause?: unknown): RolecastError =>
    new RolecastError("invalid-input", "the input is not UTF-8 text; save it as UTF-8", { file, cause });
  const toText = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (cause) {
      throw notUtf8(cause);
    }
  };
  let started = false;
  let head = "";
  for await (const chunk of typeof input === "string" || input instanceof Uint8Array ? [input] : input) {
    const text = typeof chunk !== "string" ? toText(chunk) : started ? chunk : chunk.replace(/^\uFEFF/, "");
    if (typeof chunk !== "string" && head.length < HEAD_LENGTH) {
      head += text.slice(0, HEAD_LENGTH - head.length);
      if (isWideText(head)) throw notUtf8();
    }
    yield text;
    started ||= chunk.length > 0;
  }
  toText();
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
