// What can be asked of a document, each at `/v1/` and its name. The handlers and the OpenAPI come from this table.
import * as v from "valibot";
import type { Document } from "../document/document.js";
import { documentSchema } from "../document/schema.js";
import { graphSchema } from "../events/graph/schema.js";
import { eventSchema, tripleSchema } from "../events/schema.js";

/** The parameters after the `?` of a URL. */
export type Query = Readonly<Record<string, string>>;

export interface Route {
  readonly summary: string;
  /** Whether it needs the document after every step, and not only the last. */
  readonly traces?: true;
  /** Its parameters, each `true` or `false`, with what they do. */
  readonly switches?: Query;
  readonly answers: v.GenericSchema;
  answer(document: Document, query: Query, steps: readonly Document[]): object | Promise<object>;
}

const { id, warnings } = documentSchema.entries;
const derived = (fields: v.ObjectEntries): v.GenericSchema => v.object({ id, ...fields, warnings });
const eventsModule = (): Promise<typeof import("../events/index.js")> => import("../events/index.js");

/** What was derived from a document, between its id and its warnings. */
function beside(document: Document, fields: object): object {
  return { id: document.id, ...fields, warnings: document.warnings };
}

export const ROUTES = {
  label: { summary: "Label a document", answers: documentSchema, answer: (document) => document },
  trace: {
    summary: "Label a document, and keep each refinement step",
    traces: true,
    answers: v.object({ steps: v.array(documentSchema) }),
    answer: (_document, _query, steps) => ({ steps }),
  },
  events: {
    summary: "Who did what, and whether it is a fact",
    answers: derived({ events: v.array(eventSchema) }),
    answer: async (document) => beside(document, { events: (await eventsModule()).events(document) }),
  },
  triples: {
    summary: "Statements in the text's own words",
    switches: { all: "Also the triples that are not true as they are worded." },
    answers: derived({ triples: v.array(tripleSchema) }),
    answer: async (document, { all }) =>
      beside(document, { triples: (await eventsModule()).triples(document, { all: all === "true" }) }),
  },
  graph: {
    summary: "Events and entities as a graph, in NetworkX's node-link form",
    answers: derived(graphSchema.entries),
    answer: async (document) => beside(document, (await import("../events/graph/index.js")).graph([document])),
  },
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
export const ROUTE_NAMES = Object.keys(ROUTES) as RouteName[];

export const routeOf = (name: RouteName): Route => ROUTES[name];
