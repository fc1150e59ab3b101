import * as v from "valibot";
import type { Document, Json, Token } from "../document/document.js";
import { type ErrorPlace, RolecastError } from "../document/error.js";
import { limitExceeded } from "../document/limits.js";
import { documentSchema, inconsistency } from "../formats/document-schema.js";
import type { Entry } from "../formats/entry.js";
import { tokensDocument } from "../formats/plain-text.js";
import { type LabelOptions, LIMITS } from "./api.js";
import { isRecord, wrongArgument } from "./arguments.js";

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
}

function isEntry(input: unknown): input is Entry {
  return isRecord(input) && isRecord(input.document) && typeof input.given === "string";
}

function fieldsOf(input: unknown): Readonly<Record<string, unknown>> {
  if (typeof input === "string") return { text: input };
  if (isEntry(input)) {
    const { document, given, predicatesGiven } = input;
    return given === "tokens"
      ? { ...document, predicatesGiven }
      : { id: document.id, text: document.text, oneSentence: given === "sentence" };
  }
  if (isRecord(input)) return input;
  const remedy = Array.isArray(input)
    ? "several texts go to stream(), and one sentence's words in { tokens }"
    : undefined;
  throw wrongArgument("input", "a string or an object with text or tokens", input, remedy);
}

export function idOf(input: unknown): { id?: Json } {
  const id = isEntry(input) ? input.document.id : isRecord(input) ? input.id : undefined;
  return id === undefined ? {} : { id: id as Json };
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

function checkedDocument(fields: unknown): Document {
  const result = v.safeParse(documentSchema, fields, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new RolecastError("invalid-input", `${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`);
  }
  result.output.sentences.forEach((sentence, index) => {
    if (sentence.tokens.length > LIMITS.sentenceWords) throw limitExceeded("sentenceWords");
    const reason = inconsistency(sentence, result.output.text);
    if (reason) throw new RolecastError("invalid-input", `sentences.${index}.${reason}`);
  });
  return result.output;
}

/** Checks an input of any shape, since it may come from JSON or from untyped code. */
export function toRequest(input: unknown, { predicates }: LabelOptions): Request {
  const fields = fieldsOf(input);
  const document =
    fields.sentences != null
      ? checkedDocument(fields)
      : fields.tokens != null
        ? tokensDocument(checkedWords(fields.tokens))
        : undefined;
  const text = document?.text ?? fields.text;
  if (typeof text !== "string") throw wrongArgument("text", "a string", text, "a list of words goes in tokens");
  if (text.length > LIMITS.textLength) throw limitExceeded("textLength");

  const marked = document && (fields.predicatesGiven ?? document.sentences.some(({ frames }) => frames.length > 0));
  if (predicates === "given" && !marked && text.trim()) {
    throw new RolecastError("invalid-input", 'predicates are to be "given", but the input marks none; use "detect"');
  }
  if (!document) return { text, oneSentence: fields.oneSentence === true };
  const given = marked && predicates !== "detect";
  const sentences = document.sentences.map(({ tokens, frames }) =>
    given ? { tokens, predicates: frames.map(({ predicate }) => predicate) } : { tokens },
  );
  return { text, sentences };
}
