import type { OutputFormat } from "../../src/render/index.js";

/** Each download's name in the menu, and its file's. */
export const EXPORTS = {
  jsonl: ["JSON lines", "frames.jsonl"],
  training: ["Training corpus", "corpus.jsonl"],
  tsv: ["Roles, TSV", "frames.tsv"],
  "events-csv": ["Events, CSV", "events.csv"],
  events: ["Events, JSON lines", "events.jsonl"],
  "triples-tsv": ["Triples, TSV", "triples.tsv"],
  graphml: ["Graph, GraphML", "graph.graphml"],
  graph: ["Graph, JSON", "graph.json"],
  conllu: ["CoNLL-U", "frames.conllu"],
  conll09: ["CoNLL-2009", "frames.conll09"],
  conll08: ["CoNLL-2008", "frames.conll08"],
  conll12: ["CoNLL-2012", "frames.conll12"],
  svg: ["SVG", "frames.svg"],
  html: ["HTML", "frames.html"],
} as const satisfies Partial<Record<OutputFormat | "training", readonly [string, string]>>;

export type Export = keyof typeof EXPORTS;
