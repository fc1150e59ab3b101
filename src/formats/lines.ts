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

/** The lines of each chunk, with their line ends. */
export async function* splitLines(
  chunks: AsyncIterable<string>,
  limit: number,
): AsyncGenerator<(string | typeof OVERLONG)[]> {
  let unfinished = "";
  let dropping = false;
  for await (const chunk of chunks) {
    const lines: (string | typeof OVERLONG)[] = [];
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf("\n", start) + 1;
      if (!dropping) {
        unfinished += chunk.slice(start, end || undefined);
        dropping = unfinished.length > limit + "\r\n".length;
        if (dropping || end) {
          lines.push(dropping ? OVERLONG : unfinished);
          unfinished = "";
        }
      }
      if (!end) break;
      dropping = false;
      start = end;
    }
    yield lines;
  }
  if (unfinished) yield [unfinished];
}

export function withoutLineEnd(line: string): string {
  return line.slice(0, line.endsWith("\r\n") ? -2 : line.endsWith("\n") ? -1 : undefined);
}

/** A value from the input, quoted and cut short for a message. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
