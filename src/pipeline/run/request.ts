import { inconsistency } from "../../document/consistency.js";
import type { Document, Json, Token, Warning } from "../../document/document.js";
import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { limitExceeded } from "../../document/limits.js";
import type { Entry } from "../../formats/entry.js";
import { givenField } from "../../formats/json/given-field.js";
import { extractProse, isMarkupFormat } from "../../formats/text/markup/index.js";
import { tokensDocument } from "../../formats/text/plain-text.js";
import { type LabelOptions, LIMITS } from "../api.js";
import { described, isRecord, wrongArgument } from "./arguments.js";

export interface GivenSentence {
  readonly tokens: readonly Token[];
  readonly predicates?: readonly number[];
}

/** An input, checked, and without its senses and roles. */
export interface Request {
  readonly text: string;
  /** Absent until the text is split. */
  readonly sentences?: readonly GivenSentence[];
  readonly oneSentence?: boolean;
  readonly lineBreaks?: boolean;
  readonly language?: string;
  /** About the input itself. */
  readonly warning?: Warning;
}

function isEntry(input: unknown): input is Entry {
  return isRecord(input) && isRecord(input.document) && typeof input.given === "string";
}

function fieldsOf(input: unknown): Readonly<Record<string, unknown>> {
  if (typeof input === "string") return { text: input };
  if (isEntry(input)) {
    const { document, given, predicatesGiven } = input;
    const { text, sentences, model } = document;
    return given === "tokens"
      ? { text, sentences, model, predicatesGiven }
      : { text, oneSentence: given === "sentence" };
  }
  if (isRecord(input)) return input;
  const remedy = Array.isArray(input)
    ? "several texts go to stream(), and one sentence's words in { tokens }"
    : undefined;
  throw wrongArgument("input", "a string or an object with text or tokens", input, remedy);
}

/** The fields of an input that come back on its document. */
export function originOf(input: unknown): { id?: Json; file?: string } {
  const { id, file } = isEntry(input) ? input.document : isRecord(input) ? input : ({} as Partial<Document>);
  const origin: { id?: Json; file?: string } = {};
  if (id !== undefined) origin.id = id as Json;
  if (typeof file === "string") origin.file = file;
  return origin;
}

export function placeOf(input: unknown): ErrorPlace {
  return isEntry(input) ? { file: input.file, line: input.line } : {};
}

/** The error that a reader found in a line. Its message names the place already. */
export function readingError(input: unknown): RolecastError | undefined {
  if (!isEntry(input) || !input.error) return undefined;
  return Object.assign(new RolecastError(input.error.code, input.error.message), placeOf(input));
}

/** Roughly how many characters an input has, checked or not. */
export function sizeOf(input: unknown): number {
  if (typeof input === "string") return input.length;
  if (!isRecord(input)) return 0;
  const { text, tokens } = isEntry(input) ? fieldsOf(input) : input;
  return typeof text === "string" ? text.length : Array.isArray(tokens) ? tokens.length * 5 : 0;
}

function checkedWords(tokens: unknown): readonly string[] {
  if (!Array.isArray(tokens)) throw wrongArgument("tokens", "a list of strings", tokens, "running text goes in text");
  if (tokens.length > LIMITS.sentenceWords) throw limitExceeded("sentenceWords");
  const bad = tokens.findIndex((token) => typeof token !== "string" || token.trim() === "");
  if (bad >= 0) throw wrongArgument(`tokens[${bad}]`, "a word", tokens[bad]);
  return tokens;
}

const isIndex = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const isLabel = (value: unknown): boolean => value === undefined || typeof value === "string";

function isToken(value: unknown): value is Token {
  if (!isRecord(value) || typeof value.text !== "string" || value.text === "") return false;
  const { start, end, head, lemma, pos, xpos, relation } = value;
  return isIndex(start) && isIndex(end) && isIndex(head ?? 0) && [lemma, pos, xpos, relation].every(isLabel);
}

/** Checks only what is read, and by hand: every word of a corpus passes here, and a schema costs as much as parsing it. */
function checkedSentence(sentence: unknown, index: number, text: string): Required<GivenSentence> {
  const refusal = (reason: string): RolecastError => new RolecastError("invalid-input", `sentences.${index}.${reason}`);
  const { tokens, frames = [] } = isRecord(sentence) ? sentence : { tokens: undefined };
  if (!Array.isArray(tokens)) throw refusal("tokens: expected a list");
  if (tokens.length > LIMITS.sentenceWords) throw limitExceeded("sentenceWords");
  const bad = tokens.findIndex((token) => !isToken(token));
  if (bad >= 0)
    throw refusal(`tokens.${bad}: expected text, start and end, with strings for syntax and an index for head`);
  const predicates: number[] | undefined = Array.isArray(frames)
    ? Array.from(frames, (frame) => frame?.predicate)
    : undefined;
  if (!predicates?.every(isIndex)) throw refusal("frames: expected a list of frames, each with its predicate's index");
  const bare = predicates.map((predicate) => ({ predicate, roleset: "", arguments: [] }));
  const reason = inconsistency({ tokens, frames: bare }, text);
  if (reason) throw refusal(reason);
  return { tokens, predicates };
}

async function proseOf({ text, format }: Readonly<Record<string, unknown>>): Promise<unknown> {
  return typeof text === "string" && isMarkupFormat(format) ? (await extractProse(text, format)).text : text;
}

/** No error, since a caller's record may have a `format` field of its own. */
function formatWarning(format: unknown): Warning | undefined {
  if (format == null || format === "text" || isMarkupFormat(format)) return undefined;
  const message = `format is ${described(format)}, not "text", "markdown" or "html"; the text was read as it stands`;
  return { code: "unknown-format", message };
}

/** Checks an input of any shape, since it may come from JSON or from untyped code. */
export async function toRequest(input: unknown, options: LabelOptions): Promise<Request> {
  const { predicates, lineBreaks, language } = options;
  const fields = fieldsOf(input);
  const given = givenField(fields);
  const stated = typeof fields.text === "string" ? fields.text : undefined;
  const { text, sentences } =
    given === "tokens"
      ? tokensDocument(checkedWords(fields.tokens), stated)
      : given === "sentences"
        ? fields
        : { text: await proseOf(fields), sentences: undefined };
  if (typeof text !== "string") throw wrongArgument("text", "a string", text, "a list of words goes in tokens");
  if (text.length > LIMITS.textLength) throw limitExceeded("textLength");
  if (sentences != null && !Array.isArray(sentences)) throw wrongArgument("sentences", "a list", sentences);

  const checked = sentences
    ? Array.from(sentences, (sentence, index) => checkedSentence(sentence, index, text))
    : undefined;
  const marked = checked && (fields.predicatesGiven ?? checked.some((sentence) => sentence.predicates.length > 0));
  if (predicates === "given" && !marked && text.trim()) {
    throw new RolecastError("invalid-input", 'predicates are to be "given", but the input marks none; use "detect"');
  }
  if (!checked)
    return {
      text,
      oneSentence: fields.oneSentence === true,
      lineBreaks,
      language,
      warning: formatWarning(fields.format),
    };
  return {
    text,
    language,
    sentences: marked && predicates !== "detect" ? checked : checked.map(({ tokens }) => ({ tokens })),
  };
}
