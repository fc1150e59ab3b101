// Draws 60 edges of facts from the graph of five news and five Wikipedia articles, to be read and counted.
//   node bench/graph.mjs [model]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { graph } from "../dist/events/index.js";
import { load } from "../dist/index.js";
import { dataFolder } from "./harness.mjs";

const EDGES = 60;

/** Five articles at even steps. */
function articles(genre, first, step) {
  const lines = gunzipSync(readFileSync(join(dataFolder(), `en-documents/${genre}.jsonl.gz`)))
    .toString()
    .split("\n");
  return Array.from({ length: 5 }, (_, at) => JSON.parse(lines[first + at * step]));
}

/** Mulberry32. */
let state = 4;
function random() {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
  mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

const inputs = [...articles("news", 16, 37), ...articles("wikipedia", 1, 27)];
const labeler = await load(process.argv[2] ?? "en", { threads: 1 });
const documents = [];
for await (const document of labeler.stream(inputs)) documents.push(document);
await labeler.dispose();

const { nodes, edges } = graph(documents);
const byId = new Map(nodes.map((node) => [node.id, node]));
const facts = edges.filter(({ source }) => byId.get(source).status === "fact");
const drawn = facts
  .map((edge) => ({ edge, order: random() }))
  .sort((a, b) => a.order - b.order)
  .slice(0, EDGES);
for (const { edge } of drawn) {
  const [event, target] = [byId.get(edge.source), byId.get(edge.target)];
  console.log(`${event.label} → ${edge.meaning} → ${target.label}\n    ${event.text}`);
}
