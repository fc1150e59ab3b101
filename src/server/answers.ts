import type { Document, Json, Warning } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import type { Entry } from "../formats/entry.js";
import { idJson } from "../formats/json/ids.js";
import { checkJsonSize } from "../formats/json/json-text.js";
import { withId } from "../formats/json/serialise.js";
import type { Input, Labeler, LabelOptions } from "../pipeline/api.js";
import { isLanguageTag, isRecord } from "../pipeline/arguments.js";
import { type Answer, type Job, type Refusal, statusOf } from "./protocol.js";

const OPTIONS = [
  "steps",
  "auxiliaries",
  "predicates",
  "uniqueCoreRoles",
  "describe",
  "lineBreaks",
  "language",
] as const;
const FIELDS = ["id", "text", "format", "oneSentence", "tokens", "sentences", "predicatesGiven", ...OPTIONS];
/** A labelled document may be sent back as it came. */
const DOCUMENT_FIELDS = ["file", "model", "warnings", "annotated"];

/** The labeler checks the input and the options. */
interface Request {
  readonly at: number;
  readonly kind: Job["kind"];
  readonly id?: Json;
  /** Holds the body, from which a long id takes its digits. */
  readonly origin: Pick<Entry, "format" | "source">;
  readonly input: Input;
  readonly options: LabelOptions;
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

/** A client's own record may have a `language` that is no tag. That is a field like any other of its own. */
const isKnown = (name: string, value: unknown): boolean =>
  name === "language" ? isLanguageTag(value) : FIELDS.includes(name) || DOCUMENT_FIELDS.includes(name);

function unknownFields(value: Record<string, unknown>): Warning | undefined {
  const unknown = Object.keys(value).filter((name) => !isKnown(name, value[name]));
  if (unknown.length === 0) return undefined;
  const names = unknown.slice(0, 10).map((name) => JSON.stringify(name.slice(0, 40)));
  const message = `ignored ${names.join(", ")}; a request's fields are ${FIELDS.join(", ")}`;
  return { code: "unknown-field", message };
}

function parseRequest({ kind, body }: Job, at: number): Request {
  const value = parseJson(body);
  if (!isRecord(value)) {
    throw new RolecastError("invalid-input", 'the body must be a JSON object, such as {"text": "Ada sold the loom."}');
  }
  return {
    at,
    kind,
    id: value.id as Json,
    origin: { format: "jsonl", source: { text: body } },
    input: value as object as Input,
    options: Object.fromEntries(OPTIONS.map((name) => [name, isKnown(name, value[name]) ? value[name] : undefined])),
    warning: unknownFields(value),
  };
}

function failure(error: unknown): Refusal {
  if (error instanceof RolecastError) return { error: { code: error.code, message: error.message } };
  console.error(error);
  return { error: { code: "internal", message: "labelling failed; the server's log says why" } };
}

/** A misspelt field is often the cause of an error, so its warning comes with that too. */
function refused({ error }: Refusal, request?: Request): Answer {
  const fields = { error, warnings: request?.warning && [request.warning] };
  return { status: statusOf(error.code), body: withId(request?.id, fields, request?.origin ?? { format: "jsonl" }) };
}

function warningsOf(document: Document, { warning }: Request): readonly Warning[] | undefined {
  return warning ? [warning, ...(document.warnings ?? [])] : document.warnings;
}

/** As the command line writes it. */
function documentJson(document: Document, request: Request): string {
  return withId(request.id, { ...document, id: undefined, warnings: warningsOf(document, request) }, request.origin);
}

async function resultJson(document: Document, request: Request): Promise<string> {
  const { kind, id, origin } = request;
  if (kind !== "events" && kind !== "triples") return documentJson(document, request);
  const records = (await import("../events/index.js"))[kind](document);
  const name = id === undefined ? undefined : idJson(id, origin);
  const items = records.map(
    ({ document: _, ...fields }) => `{"document":${name ?? 0},${JSON.stringify(fields).slice(1)}`,
  );
  const warnings = warningsOf(document, request);
  const fields = [name && `"id":${name}`, `"${kind}":[${items}]`, warnings && `"warnings":${JSON.stringify(warnings)}`];
  return `{${fields.filter(Boolean)}}\n`;
}

/** Each job's answer in its place. Jobs with the same options go through the model together. */
export async function answerJobs(labeler: Labeler, jobs: readonly Job[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  const batches = new Map<string, Request[]>();
  for (const [at, job] of jobs.entries()) {
    let request: Request | undefined;
    try {
      const parsed = parseRequest(job, at);
      request = parsed;
      if (job.kind === "trace") {
        const steps = await labeler.trace(parsed.input, parsed.options);
        answers[at] = { status: 200, body: `{"steps":[${steps.map((step) => documentJson(step, parsed))}]}` };
      } else {
        const key = JSON.stringify(parsed.options);
        batches.set(key, [...(batches.get(key) ?? []), parsed]);
      }
    } catch (error) {
      answers[at] = refused(failure(error), request);
    }
  }
  for (const batch of batches.values()) {
    const inputs = batch.map(({ input }) => input);
    const results = await labeler.labelSettled(inputs, batch[0].options).catch(failure);
    for (const [index, request] of batch.entries()) {
      const result = Array.isArray(results) ? results[index] : results;
      try {
        answers[request.at] =
          "error" in result ? refused(result, request) : { status: 200, body: await resultJson(result, request) };
      } catch (error) {
        answers[request.at] = refused(failure(error), request);
      }
    }
  }
  return answers;
}
