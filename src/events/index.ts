export { refresh } from "../discourse/stage.js";
export { STATUSES } from "../document/schema.js";
export type { RoleFunction } from "../lexicon/meanings.js";
export { roleMeaning, rolesetMeaning } from "../lexicon/meanings.js";
export { events } from "./events.js";
export {
  type EntityNode,
  type EventNode,
  type Graph,
  type GraphEdge,
  type GraphOptions,
  graph,
} from "./graph/index.js";
export { type TripleOptions, triples } from "./triples/triples.js";
export type {
  Circumstance,
  DocumentEvent,
  EntityReference,
  Excerpt,
  Mention,
  Origin,
  Participant,
  Source,
  Status,
  Triple,
} from "./types.js";
