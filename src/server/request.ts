// From a request's body to an input and its options.
import * as v from "valibot";
import type { Json, Warning } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { documentSchema } from "../document/schema.js";
import type { IdOrigin } from "../formats/json/ids.js";
import { checkJsonSize } from "../formats/json/json-text.js";
import { isRecord } from "../pipeline/arguments.js";
import { type Input, inputSchema } from "../pipeline/inputs.js";
import { type LabelSettings, labelOptionsSchema, labelSettingsIn } from "../pipeline/label-options.js";

export const requestSchema = v.object({ ...inputSchema.entries, ...labelOptionsSchema.entries });

const FIELDS = Object.keys(requestSchema.entries);
/** A labelled document may be sent back as it came. */
const KNOWN = new Set([...FIELDS, ...Object.keys(documentSchema.entries), "annotated"]);
/** A document or a client's own record may have these fields with other values, which are then no options. */
const SHARED_NAMES = ["language", "entities"] as const;

/** The labeler checks the input and the options. */
export interface Request {
  readonly id?: Json;
  /** Holds the body, from which a long id takes its digits. */
  readonly origin: IdOrigin;
  readonly input: Input;
  readonly options: LabelSettings;
  readonly warning?: Warning;
}

function parseJson(body: string): unknown {
  checkJsonSize(body);
  try {
    const value = JSON.parse(body);
    // What is nested too deep to be written again fails here, and not with its neighbours in a batch.
    JSON.stringify(value);
    return value;
  } catch (cause) {
    throw new RolecastError("invalid-input", `cannot read the body as JSON: ${(cause as Error).message}`);
  }
}

function ignored(fields: readonly string[]): Warning | undefined {
  if (fields.length === 0) return undefined;
  const names = fields.slice(0, 10).map((name) => JSON.stringify(name.slice(0, 40)));
  return { code: "unknown-field", message: `ignored ${names.join(", ")}; a request's fields are ${FIELDS.join(", ")}` };
}

export function parseRequest(body: string): Request {
  const value = parseJson(body);
  if (!isRecord(value)) {
    throw new RolecastError("invalid-input", 'the body must be a JSON object, such as {"text": "Ada sold the loom."}');
  }
  const foreign: string[] = SHARED_NAMES.filter((name) => !v.is(labelOptionsSchema.entries[name], value[name]));
  const isIgnored = (name: string): boolean =>
    !KNOWN.has(name) || (foreign.includes(name) && !(value.model && name in documentSchema.entries));
  return {
    id: value.id as Json,
    origin: { format: "jsonl", source: { text: body } },
    input: value as object as Input,
    options: labelSettingsIn({ ...value, ...Object.fromEntries(foreign.map((name) => [name, undefined])) }),
    warning: ignored(Object.keys(value).filter(isIgnored)),
  };
}
