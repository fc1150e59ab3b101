// The one statement of a graph's shape. Its types, GraphML's keys and the server's OpenAPI come from here.
import * as v from "valibot";
import { entitySchema } from "../../document/schema.js";
import { optionalText, record, type Shape, share } from "../../document/shape.js";
import { eventSchema, originSchema } from "../schema.js";

const { roleset, meaning, status, date, until } = eventSchema.entries;

export const entityNodeSchema = record({
  id: v.string(),
  kind: v.literal("entity"),
  /** What a viewer shows: the name. */
  label: v.string(),
  name: v.string(),
  /** Absent for a phrase that is no entity of its document, such as "$40". */
  type: entitySchema.entries.type,
});

export const eventNodeSchema = record({
  id: v.string(),
  kind: v.literal("event"),
  /** What a viewer shows: the words that name it, as in "not give up". */
  label: v.string(),
  roleset,
  meaning,
  status,
  date,
  until,
  ...originSchema.entries,
  /** Its sentence. */
  text: v.string(),
});

export const edgeSchema = record({
  /** The id of an event. */
  source: v.string(),
  /** The id of an entity, or of another event. */
  target: v.string(),
  /** As the model names it, or `source` for who says so. */
  role: v.string(),
  meaning: v.string(),
  preposition: optionalText,
  /** The model's, in the role. */
  confidence: v.optional(share),
  /** The phrase as the sentence has it. */
  text: v.string(),
});

export const graphSchema = record({
  directed: v.literal(true),
  /** An entity may have two roles in one event. */
  multigraph: v.literal(true),
  graph: record({}),
  nodes: v.array(v.variant("kind", [entityNodeSchema, eventNodeSchema])),
  edges: v.array(edgeSchema),
});

/** A person or thing. */
export interface EntityNode extends Shape<typeof entityNodeSchema> {}

/** Something that happens or holds. */
export interface EventNode extends Shape<typeof eventNodeSchema> {}

/** A role of an event. */
export interface GraphEdge extends Shape<typeof edgeSchema> {}

/** Events and entities in NetworkX's node-link form. */
export interface Graph extends Shape<typeof graphSchema> {}
