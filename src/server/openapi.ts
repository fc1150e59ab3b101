import type { Json } from "../document/document.js";
import { INPUT_LIMITS } from "../document/limits.js";

type Schema = Readonly<Record<string, Json>>;

const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });
const list = (items: Schema): Schema => ({ type: "array", items });
const object = (required: Schema, optional: Schema = {}): Schema => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
});
const json = (description: string, schema: Schema): Schema => ({
  description,
  content: { "application/json": { schema } },
});

const text: Schema = { type: "string" };
const id: Schema = { description: "Any JSON value. It comes back in the answer." };
const offset: Schema = { type: "integer", minimum: 0, description: "UTF-16 units into the document's text." };
const index: Schema = { type: "integer", minimum: 0, description: "A token of the sentence, counted from zero." };
const confidence: Schema = { type: "number", minimum: 0, maximum: 1 };
const coded: Schema = object({ code: text, message: text });
const warnings: Schema = list(object({ code: text, message: text }, { start: offset }));
const happened: Schema = { ...confidence, description: "From 0, the text says that it did not, to 1, that it did." };
const excerpt: Schema = { text, start: offset, end: offset };
const mention: Schema = object({ ...excerpt, core: text });
const origin: Schema = { document: { description: "The request's id, or else 0." }, sentence: { type: "integer" } };
const rolePart: Schema = { preposition: text, parts: list(object(excerpt)) };

const SCHEMAS: Schema = {
  Request: {
    ...object(
      {},
      {
        id,
        text: { ...text, maxLength: INPUT_LIMITS.textLength },
        tokens: { ...list(text), maxItems: INPUT_LIMITS.sentenceWords, description: "One sentence, already split." },
        format: { enum: ["text", "markdown", "html"], description: "Of markup, the prose is labelled." },
        language: { type: "string", description: "The text's language, as a BCP 47 tag." },
        lineBreaks: { type: "boolean", description: "End a sentence at every line break." },
        describe: { type: "boolean", description: "Give each roleset and role its meaning in words." },
        uniqueCoreRoles: { type: "boolean", description: "Give each core role to one word of a frame at most." },
        predicatesGiven: { type: "boolean", description: "The frames mark all predicates, even if there are none." },
        oneSentence: { type: "boolean", description: "Do not split the text into sentences." },
        sentences: { ...list(ref("Sentence")), description: "With text: tokens and syntax to keep." },
        predicates: { enum: ["given", "detect"], description: "Whether the sentences' frames mark the predicates." },
        steps: { type: "integer", minimum: 0, description: "Refinement steps." },
        auxiliaries: { type: "boolean", default: true, description: "False drops the frames of auxiliaries." },
      },
    ),
    anyOf: [{ required: ["text"] }, { required: ["tokens"] }],
    examples: [{ id: 7, text: "Ada sold the loom." }],
  },
  Document: object({ model: text, text, sentences: list(ref("Sentence")) }, { id, file: text, warnings }),
  Sentence: object({ tokens: list(ref("Token")), frames: list(ref("Frame")) }, excerpt),
  Token: object(
    { text, start: offset, end: offset },
    { lemma: text, pos: text, xpos: text, head: { ...index, type: ["integer", "null"] }, relation: text },
  ),
  Frame: object(
    { predicate: index, roleset: text, arguments: list(ref("Argument")) },
    {
      kind: { enum: ["verb", "auxiliary", "noun", "adjective"] },
      confidence,
      happened,
      unknown: { const: true },
      description: text,
    },
  ),
  Argument: object(
    { role: text, head: index },
    { otherHeads: list(index), text, start: offset, end: offset, confidence, description: text },
  ),
  Event: object(
    {
      ...origin,
      ...excerpt,
      roleset: text,
      kind: { enum: ["verb", "noun", "adjective"] },
      negated: { type: "boolean" },
      participants: list(ref("Participant")),
      circumstances: list(ref("Circumstance")),
    },
    { meaning: text, happened, confidence },
  ),
  Participant: object(
    { role: text, meaning: text, function: text, ...excerpt, core: text },
    { ...rolePart, conjuncts: list(mention), of: mention },
  ),
  Circumstance: object({ role: text, meaning: text, ...excerpt }, rolePart),
  Triple: object(
    { ...origin, subject: text, relation: text, object: text, extras: list(text), confidence },
    { happened },
  ),
  Failure: object({ error: coded }, { id, warnings }),
  Health: object({ status: { enum: ["ok", "restarting"] }, queued: { type: "integer" } }),
  Model: object({
    name: text,
    version: text,
    architecture: text,
    language: text,
    licence: text,
    corpus: object({ name: text, credit: text }),
    roles: list(text),
    scores: { type: "object", additionalProperties: { type: "number" } },
  }),
};

/** The OpenAPI description, with the limits of this server. */
export function describeApi({ maxBody, maxQueue }: { maxBody: number; maxQueue: number }): Json {
  const failure = (description: string): Schema => json(description, ref("Failure"));
  const post = (operationId: string, summary: string, result: Schema): Schema => ({
    post: {
      operationId,
      summary,
      requestBody: { ...json("One document.", ref("Request")), required: true },
      responses: {
        200: result,
        400: failure("The body is not a valid request."),
        403: failure("The Host or the Origin is not allowed."),
        413: failure(`The body is over ${maxBody} bytes, or the input is over a limit of the model.`),
        503: {
          ...failure(`${maxQueue} requests are waiting already, or the model's process ended.`),
          headers: { "Retry-After": { description: "Seconds to wait.", schema: { type: "integer" } } },
        },
      },
    },
  });
  const get = (operationId: string, summary: string, responses: Schema): Schema => ({
    get: { operationId, summary, responses },
  });
  return {
    openapi: "3.1.0",
    info: { title: "rolecast", version: "1", description: "Semantic role labelling." },
    paths: {
      "/v1/label": post("label", "Label a document", json("The document with its frames.", ref("Document"))),
      "/v1/trace": post(
        "trace",
        "Label a document, and keep each refinement step",
        json("The document after step 0, 1 and so on.", object({ steps: list(ref("Document")) })),
      ),
      "/v1/events": post(
        "events",
        "Who did what, and whether it happened",
        json("The document's events.", object({ events: list(ref("Event")) }, { id, warnings })),
      ),
      "/v1/triples": post(
        "triples",
        "Statements in the text's own words",
        json("The document's triples.", object({ triples: list(ref("Triple")) }, { id, warnings })),
      ),
      "/v1/model": get("model", "The model's card", { 200: json("Its manifest.", ref("Model")) }),
      "/health": get("health", "Whether the server can label", {
        200: json("It can.", ref("Health")),
        503: json("The model's process is being replaced.", ref("Health")),
      }),
    },
    components: { schemas: SCHEMAS },
  };
}
