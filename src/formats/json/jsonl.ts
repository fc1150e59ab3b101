import * as v from "valibot";
import { inconsistency } from "../../document/consistency.js";
import type { Document, Json } from "../../document/document.js";
import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import { documentSchema } from "../../document/schema.js";
import { type Entry, unlabelledEntry } from "../entry.js";
import { NOT_UTF8, OVERLONG, splitLines } from "../lines.js";
import { originFields, withoutForeignFields } from "../origin.js";
import { startsAsPython } from "../recognise.js";
import { extractProse, isMarkupFormat } from "../text/markup/index.js";
import { failedEntry, tokensDocument } from "../text/plain-text.js";
import { placed } from "../text/prose-reader.js";
import { type GivenField, givenField } from "./given-field.js";
import { checkJsonSize } from "./json-text.js";

type JsonObject = { readonly [key: string]: Json | undefined };
type Origin = Pick<Entry, "format" | "file" | "line" | "source">;

const textSchema = v.object({ text: v.string("expected a string; a list of words goes in tokens") });
const tokensSchema = v.object({
  tokens: v.array(
    v.pipe(v.string("expected a string"), v.regex(/\S/, "expected a word, found an empty string")),
    "expected a list of strings; running text goes in text",
  ),
});

/** JSON.stringify overflows the stack on values nested some thousands deep. */
const ID_DEPTH = 64;

function isTooDeep(value: Json | undefined, depth = ID_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isTooDeep(inner, depth - 1));
}

function whyNotJson(raw: string, { message }: Error): string {
  if (startsAsPython(raw)) return "this is a dict as Python prints it, not JSON; write each line with json.dumps";
  if (raw.includes("\0")) return "the line holds NUL bytes, as a write that was cut short leaves";
  return `expected one JSON object on the line (${message})`;
}

function parseObject(raw: string, place: ErrorPlace): JsonObject {
  if (raw.includes(NOT_UTF8))
    throw new RolecastError("invalid-input", "the line is not UTF-8; save it as UTF-8", place);
  checkJsonSize(raw, place);
  let value: Json;
  try {
    value = JSON.parse(raw.trim());
  } catch (cause) {
    throw new RolecastError("invalid-input", whyNotJson(raw, cause as Error), { ...place, cause });
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new RolecastError("invalid-input", 'expected an object such as {"text": "..."} on each line', place);
  }
  if (isTooDeep((value as JsonObject).id)) {
    throw new RolecastError("limit-exceeded", `the id is nested past the limit of ${ID_DEPTH} levels`, place);
  }
  return value as JsonObject;
}

function checked<T>(schema: v.GenericSchema<unknown, T>, record: JsonObject, place: ErrorPlace): T {
  const result = v.safeParse(schema, record, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RolecastError("invalid-input", `${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`, place);
}

function storedDocument({ annotated, ...record }: JsonObject, place: ErrorPlace): Document {
  const document = checked(documentSchema, withoutForeignFields(record), place);
  for (const [index, sentence] of document.sentences.entries()) {
    if (sentence.tokens.length > INPUT_LIMITS.sentenceWords) throw limitExceeded("sentenceWords", place);
    const reason = inconsistency(sentence, document.text);
    if (reason) throw new RolecastError("invalid-input", `sentences.${index}.${reason}`, place);
  }
  return document;
}

function recordDocument(record: JsonObject, given: GivenField | undefined, place: ErrorPlace): Document {
  if (given === "sentences") return storedDocument(record, place);
  if (given === undefined) {
    const failure = record.error !== undefined && "the line records an error in the place of a document";
    throw new RolecastError("invalid-input", failure || 'expected a "text" or a "tokens" field', place);
  }
  if (given === "text" && record.text === null) {
    throw new RolecastError("invalid-input", 'the text is missing: "text" is null', place);
  }
  if (given === "text") return { text: checked(textSchema, record, place).text, sentences: [] };
  if (Array.isArray(record.tokens) && record.tokens.length > INPUT_LIMITS.sentenceWords) {
    throw limitExceeded("sentenceWords", place);
  }
  const { tokens } = checked(tokensSchema, record, place);
  return tokensDocument(tokens, typeof record.text === "string" ? record.text : undefined, place);
}

function recordEntry(record: JsonObject, origin: Origin): Entry {
  const given = givenField(record);
  const content = recordDocument(record, given, origin);
  if (content.text.length > INPUT_LIMITS.textLength) throw limitExceeded("textLength", origin);
  const document = { ...(record.id !== undefined && { id: record.id }), ...originFields(record), ...content };
  if (given !== "sentences") return unlabelledEntry(document, { given: given ?? "text", ...origin });
  const annotated = record.annotated !== false;
  const predicatesGiven = annotated || document.sentences.some(({ frames }) => frames.length > 0);
  return { document, given: "tokens", annotated, predicatesGiven, startsDocument: false, ...origin };
}

/** The entry of one JSON object, or one with an `error`. */
export async function jsonEntry(text: string, place: Omit<Origin, "source">): Promise<Entry> {
  const origin = { ...place, source: { text } };
  let record: JsonObject | undefined;
  try {
    record = parseObject(text, place);
    const { format, text: source } = record;
    if (isMarkupFormat(format) && typeof source === "string" && givenField(record) === "text") {
      const { toSource, text, warnings, ...header } = await placed(extractProse(source, format), place);
      record = { ...record, ...header, ...originFields(record), text };
      const entry = recordEntry(record, origin);
      return warnings ? { ...entry, document: { ...entry.document, warnings } } : entry;
    }
    return recordEntry(record, origin);
  } catch (error) {
    if (!(error instanceof RolecastError)) throw error;
    return failedEntry(error, origin, record?.id);
  }
}

const isString = (line: string): boolean =>
  /^\s*"/.test(line) && line.replace(/\\./g, "").trim().split('"', 4).at(2) === "";

/** An entry for each line that is not blank. A string stands for `{"text": ...}`, and a bad line gives an entry with an `error`. */
export async function* readJsonl(chunks: AsyncIterable<string>, file?: string): AsyncGenerator<Entry> {
  let line = 0;
  for await (const lines of splitLines(chunks, INPUT_LIMITS.recordLength)) {
    for (const raw of lines) {
      const origin = { format: "jsonl", file, line: ++line } as const;
      if (raw === OVERLONG) yield failedEntry(limitExceeded("recordLength", origin), origin);
      else if (raw.trim()) yield jsonEntry(isString(raw) ? `{"text":${raw.trim()}}\n` : raw, origin);
    }
  }
}
