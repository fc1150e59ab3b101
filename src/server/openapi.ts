import { type ConversionConfig, toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import * as v from "valibot";
import * as document from "../document/schema.js";
import * as events from "../events/schema.js";
import { manifestSchema } from "../model/manifest.js";
import { requestSchema } from "./request.js";
import { ROUTE_NAMES, type RouteName, routeOf } from "./routes.js";

const { id, warnings } = document.documentSchema.entries;
const failureSchema = v.object({ id, error: v.object({ code: v.string(), message: v.string() }), warnings });
const healthSchema = v.object({ status: v.picklist(["ok", "restarting"]), queued: v.pipe(v.number(), v.integer()) });

/** The shapes that have names. */
const COMPONENTS = {
  Request: requestSchema,
  Document: document.documentSchema,
  Sentence: document.sentenceSchema,
  Token: document.tokenSchema,
  Frame: document.frameSchema,
  Argument: document.argumentSchema,
  Entity: document.entitySchema,
  DateMention: document.dateSchema,
  Event: events.eventSchema,
  Participant: events.participantSchema,
  Circumstance: events.circumstanceSchema,
  Triple: events.tripleSchema,
  Failure: failureSchema,
  Health: healthSchema,
  Model: manifestSchema,
};

const CONVERSION: ConversionConfig = {
  target: "draft-2020-12",
  errorMode: "ignore",
  ignoreActions: ["metadata"],
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
};

function json(description: string, shape: v.GenericSchema): object {
  const { $schema, $defs, ...schema } = toJsonSchema(shape, { ...CONVERSION, definitions: COMPONENTS });
  return { description, content: { "application/json": { schema } } };
}

interface Limits {
  readonly maxBody: number;
  readonly maxQueue: number;
}

function post(operationId: RouteName, { maxBody, maxQueue }: Limits): object {
  const { summary, answers, switches = {} } = routeOf(operationId);
  const parameters = Object.entries(switches).map(([name, description]) => ({
    name,
    description,
    in: "query",
    schema: { type: "boolean" },
  }));
  const responses = {
    200: json(`${summary}.`, answers),
    400: json("The body is not a valid request.", failureSchema),
    403: json("The Host or the Origin is not allowed.", failureSchema),
    413: json(`The body is over ${maxBody} bytes, or the input is over a limit of the model.`, failureSchema),
    503: {
      ...json(`${maxQueue} requests are waiting already, or the model's process ended.`, failureSchema),
      headers: { "Retry-After": { description: "Seconds to wait.", schema: { type: "integer" } } },
    },
  };
  const requestBody = { ...json("One document, with text or tokens.", requestSchema), required: true };
  return { post: { operationId, summary, parameters, requestBody, responses } };
}

const get = (operationId: string, summary: string, responses: object): object => ({
  get: { operationId, summary, responses },
});

/** The OpenAPI description, with the limits of this server. */
export function describeApi(limits: Limits): object {
  return {
    openapi: "3.1.0",
    info: { title: "rolecast", version: "1", description: "Semantic role labelling." },
    paths: {
      ...Object.fromEntries(ROUTE_NAMES.map((name) => [`/v1/${name}`, post(name, limits)])),
      "/v1/model": get("model", "The model's card", { 200: json("Its manifest.", manifestSchema) }),
      "/health": get("health", "Whether the server can label", {
        200: json("It can.", healthSchema),
        503: json("The model's process is being replaced.", healthSchema),
      }),
    },
    components: { schemas: toJsonSchemaDefs(COMPONENTS, CONVERSION) },
  };
}
