import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { INPUT_LIMITS } from "../../document/limits.js";
import { type Entry, unlabelledEntry } from "../entry.js";
import { extractProse, type MarkupFormat, type Prose } from "./markup/index.js";
import { readText } from "./plain-text.js";

/** `extractProse`, with the input's place in any refusal. */
export function proseAt(source: string, format: MarkupFormat, place: ErrorPlace): Promise<Prose> {
  return extractProse(source, format).catch((error) => {
    throw error instanceof RolecastError ? new RolecastError(error.code, error.message, place) : error;
  });
}

/** A marked-up file's prose as one document or, past the limit of one, as several whose texts join up to it. */
export async function* readMarkup(
  chunks: AsyncIterable<string>,
  markup: MarkupFormat,
  file?: string,
): AsyncGenerator<Entry> {
  let source = "";
  for await (const chunk of chunks) {
    source += chunk;
    if (source.length > INPUT_LIMITS[`${markup}Length`]) break;
  }
  const { text } = await proseAt(source, markup, { file });
  const whole = unlabelledEntry({ text, sentences: [] }, { given: "text", format: "text", file, line: 1 });
  for await (const entry of text.length > INPUT_LIMITS.textLength ? readText([text], file) : [whole]) {
    yield { ...entry, line: 1, markup };
  }
}
