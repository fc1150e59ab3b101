import { RolecastError } from "../document/error.js";

type Chunk = string | Uint8Array;

/** Text or UTF-8 bytes, whole or in chunks that may end anywhere. */
export type Input = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** The input as chunks of text, less any byte-order mark. */
export async function* decode(input: Input, file?: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const toText = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (cause) {
      throw new RolecastError("invalid-input", "the input is not UTF-8 text; save it as UTF-8", { file, cause });
    }
  };
  let started = false;
  for await (const chunk of typeof input === "string" || input instanceof Uint8Array ? [input] : input) {
    if (typeof chunk !== "string") yield toText(chunk);
    else yield started ? chunk : chunk.replace(/^\uFEFF/, "");
    started ||= chunk.length > 0;
  }
  toText();
}

/** Stands for a line that is over the limit. It comes as soon as that is known, and the rest of the line is dropped. */
export const OVERLONG = Symbol("overlong line");

/** A line ends in LF, CRLF or CR alone. */
const LINE_END = /\r\n?|\n/g;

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
