import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { INPUT_LIMITS } from "../../document/limits.js";
import { type Entry, type ProseFormat, unlabelledEntry } from "../entry.js";
import { type Chunk, decode, joined } from "../lines.js";
import { checkFileLimit } from "./limits.js";
import { checkSourceLength, extractProse, type MarkupFormat } from "./markup/index.js";
import type { Content } from "./markup/prose.js";
import { readText } from "./plain-text.js";

/** The result of some reading, with the input's place in any refusal. */
export function placed<Result>(reading: Promise<Result>, place: ErrorPlace): Promise<Result> {
  return reading.catch((error) => {
    const isPlaceless = error instanceof RolecastError && error.file === undefined;
    throw isPlaceless ? new RolecastError(error.code, error.message, { ...place, cause: error.cause }) : error;
  });
}

async function wholeText(chunks: AsyncIterable<Chunk>, format: MarkupFormat): Promise<string> {
  let source = "";
  for await (const chunk of decode(chunks)) {
    source += chunk;
    checkSourceLength(format, source.length);
  }
  return source;
}

async function wholeBytes(chunks: AsyncIterable<Chunk>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    parts.push(typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk);
    length += parts[parts.length - 1].length;
    checkFileLimit("bytes", length);
  }
  return joined(parts);
}

async function contentOf(chunks: AsyncIterable<Chunk>, format: ProseFormat): Promise<Content> {
  if (format === "docx") return (await import("./word/index.js")).readWord(await wholeBytes(chunks));
  if (format === "pdf") return (await import("./pdf/index.js")).readPdf(await wholeBytes(chunks));
  if (format === "email") return (await import("./mail/index.js")).readMail(await wholeBytes(chunks));
  return { text: (await extractProse(await wholeText(chunks, format), format)).text };
}

/** A file's prose as one document or, past the limit of one, as pieces whose texts join up to it. */
export async function* readProse(
  chunks: AsyncIterable<Chunk>,
  markup: ProseFormat,
  file?: string,
): AsyncGenerator<Entry> {
  const { text, warnings, ...origin } = await placed(contentOf(chunks, markup), { file });
  const whole = unlabelledEntry({ text, sentences: [] }, { given: "text", format: "text", file, line: 1 });
  for await (const entry of text.length > INPUT_LIMITS.textLength ? readText([text], file) : [whole]) {
    const isFirst = !entry.document.piece?.number;
    yield {
      ...entry,
      document: { ...origin, ...entry.document, ...(isFirst && warnings && { warnings }) },
      line: 1,
      markup,
    };
  }
}
