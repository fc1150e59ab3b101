// A graph as node-link JSON or GraphML, written a document at a time.
import type { Document } from "../document/document.js";
import { GRAPH_HEAD, GraphBuilder, type GraphOptions } from "../events/graph/builder.js";
import { edgeSchema, entityNodeSchema, eventNodeSchema } from "../events/graph/schema.js";
import { escapeMarkup } from "./markup.js";

export interface GraphFileOptions extends GraphOptions {
  /**
   * Takes the text that belongs after all the rest, for the caller to add there. Without it a graph's edges wait in
   * memory, since JSON has them after the last node.
   */
  readonly postpone?: (text: string) => void;
}

/** The text of a document, that which opens the file, and that which closes it. */
type Parts = [render: (document: Document, number: number) => string, start: string, end: () => string];

/** Writes the items of a JSON array, one a line. */
function arrayItems(): (items: readonly object[]) => string {
  let count = 0;
  return (items) => items.map((item) => `${count++ === 0 ? "" : ","}\n${JSON.stringify(item)}`).join("");
}

export function nodeLinkParts(options: GraphFileOptions): Parts {
  const builder = new GraphBuilder(options);
  const [nodeLines, edgeLines] = [arrayItems(), arrayItems()];
  const waiting: string[] = [];
  const { postpone = (text: string) => waiting.push(text) } = options;
  const render = (document: Document, number: number): string => {
    const { nodes, edges } = builder.add(document, number);
    postpone(edgeLines(edges));
    return nodeLines(nodes);
  };
  const end = (): string => {
    postpone("\n]}\n");
    return `\n],"edges":[${waiting.join("")}`;
  };
  return [render, `${JSON.stringify(GRAPH_HEAD).slice(0, -1)},"nodes":[`, end];
}

/** The fields that GraphML has as attributes of its own. */
const STRUCTURE: readonly string[] = ["id", "source", "target"];

const NUMBERS: Readonly<Record<string, string>> = { sentence: "int", confidence: "double" };

function keys(owner: string, fields: object): string {
  return Object.keys(fields)
    .filter((name) => !STRUCTURE.includes(name))
    .map(
      (name) =>
        `<key id="${owner}_${name}" for="${owner}" attr.name="${name}" attr.type="${NUMBERS[name] ?? "string"}"/>\n`,
    )
    .join("");
}

function element(owner: string, fields: object): string {
  let [attributes, data] = ["", ""];
  for (const [name, value] of Object.entries(fields)) {
    const text = escapeMarkup(typeof value === "string" ? value : JSON.stringify(value));
    if (STRUCTURE.includes(name)) attributes += ` ${name}="${text}"`;
    else data += `<data key="${owner}_${name}">${text}</data>`;
  }
  return `<${owner}${attributes}>${data}</${owner}>\n`;
}

export function graphMlParts(options: GraphOptions): Parts {
  const builder = new GraphBuilder(options);
  const start = `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
${keys("node", { ...entityNodeSchema.entries, ...eventNodeSchema.entries })}${keys("edge", edgeSchema.entries)}<graph id="rolecast" edgedefault="directed">
`;
  const render = (document: Document, number: number): string => {
    const { nodes, edges } = builder.add(document, number);
    return [...nodes.map((node) => element("node", node)), ...edges.map((edge) => element("edge", edge))].join("");
  };
  return [render, start, () => "</graph>\n</graphml>\n"];
}
