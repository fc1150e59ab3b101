import * as v from "valibot";
import { periodOfIso } from "../../discourse/dates/iso.js";
import { inconsistency } from "../../document/consistency.js";
import type { Token, Warning } from "../../document/document.js";
import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { limitExceeded } from "../../document/limits.js";
import { frameSchema, originSchema, tokenSchema } from "../../document/schema.js";
import type { Entry } from "../../formats/entry.js";
import { givenField } from "../../formats/json/given-field.js";
import { extractProse, isMarkupFormat, MARKUP_FORMATS } from "../../formats/text/markup/index.js";
import { tokensDocument } from "../../formats/text/plain-text.js";
import { type LabelOptions, LIMITS } from "../api.js";
import { described, isRecord, wrongArgument } from "../arguments.js";
import type { InputOrigin } from "../inputs.js";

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
  /** What the text itself says of its date and speaker, as a message's header does, and what of it was left unread. */
  readonly stated?: InputOrigin & { readonly warnings?: readonly Warning[] };
}

interface Content extends Pick<Request, "stated"> {
  readonly text?: unknown;
  readonly sentences?: unknown;
}

export function isEntry(input: unknown): input is Entry {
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

const ORIGIN_FIELDS = Object.entries(originSchema.entries);

const ownFields = (input: unknown): Readonly<Record<string, unknown>> =>
  isEntry(input) ? { ...input.document } : isRecord(input) ? input : {};

/** The fields of an input that come back on its document. One of another type is the caller's own, and is left. */
export function originOf(input: unknown): InputOrigin {
  const fields = ownFields(input);
  const origin: Record<string, unknown> = {};
  for (const [name, values] of ORIGIN_FIELDS) {
    if (fields[name] !== undefined && v.is(values, fields[name])) origin[name] = fields[name];
  }
  return origin;
}

/** No errors, since a caller's record may have a `format` or a `date` of its own. */
export function inputWarnings(input: unknown): Warning[] {
  const { format, date } = ownFields(input);
  // A stored document's own warnings were those of an earlier labelling.
  const warnings = isEntry(input) && input.given !== "tokens" ? [...(input.document.warnings ?? [])] : [];
  if (!isEntry(input) && format != null && format !== "text" && !isMarkupFormat(format)) {
    const message = `format is ${described(format)}, and none of text, ${MARKUP_FORMATS.join(", ")}; the text was read as it stands`;
    warnings.push({ code: "unknown-format", message });
  }
  if (date != null && date !== "" && !(typeof date === "string" && periodOfIso(date))) {
    const message = `date is ${described(date)}, not ISO 8601 such as "2026-03-10"; no date was counted from it`;
    warnings.push({ code: "unknown-date", message });
  }
  return warnings;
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

/** All that a model reads of a sentence. Whatever else a caller's tokens hold is left behind. */
const givenSchema = v.object({
  tokens: v.array(v.object(tokenSchema.entries)),
  frames: v.optional(v.array(v.object({ predicate: frameSchema.entries.predicate })), () => []),
});

function checkedSentence(sentence: unknown, index: number, text: string): Required<GivenSentence> {
  const refusal = (reason: string): RolecastError => new RolecastError("invalid-input", `sentences.${index}.${reason}`);
  const given = isRecord(sentence) ? sentence : {};
  if (Array.isArray(given.tokens) && given.tokens.length > LIMITS.sentenceWords) throw limitExceeded("sentenceWords");
  const { success, output, issues } = v.safeParse(givenSchema, given, { abortEarly: true });
  if (!success) throw refusal(`${v.getDotPath(issues[0])}: ${issues[0].message.slice(0, 200)}`);
  const { tokens, frames } = output;
  const reason = inconsistency({ tokens, frames: frames.map((one) => ({ ...one, roleset: "", arguments: [] })) }, text);
  if (reason) throw refusal(reason);
  return { tokens, predicates: frames.map(({ predicate }) => predicate) };
}

/** Of marked-up text: its prose, and what the markup says beside it. */
async function proseOf({ text, format }: Readonly<Record<string, unknown>>): Promise<Content> {
  if (typeof text !== "string" || !isMarkupFormat(format)) return { text };
  const prose = await extractProse(text, format);
  return { text: prose.text, stated: { ...originOf(prose), warnings: prose.warnings } };
}

/** Checks an input of any shape, since it may come from JSON or from untyped code. */
export async function toRequest(input: unknown, options: LabelOptions): Promise<Request> {
  const { predicates, lineBreaks, language } = options;
  const fields = fieldsOf(input);
  const given = givenField(fields);
  const written = typeof fields.text === "string" ? fields.text : undefined;
  const { text, sentences, stated }: Content =
    given === "tokens"
      ? tokensDocument(checkedWords(fields.tokens), written)
      : given === "sentences"
        ? { text: fields.text, sentences: fields.sentences }
        : await proseOf(fields);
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
  if (!checked) return { text, oneSentence: fields.oneSentence === true, lineBreaks, language, stated };
  return {
    text,
    language,
    sentences: marked && predicates !== "detect" ? checked : checked.map(({ tokens }) => ({ tokens })),
  };
}
