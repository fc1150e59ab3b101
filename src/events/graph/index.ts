export { type GraphOptions, graph } from "./builder.js";
export type { EntityNode, EventNode, Graph, GraphEdge } from "./schema.js";
