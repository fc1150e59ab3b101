import type { Document } from "../../src/document/document.js";
import { recordLines } from "../../src/events/lines.js";
import { type Entry, isTableFormat } from "../../src/formats/entry.js";
import { createOutput, type OutputFormat } from "../../src/render/output.js";
import { type Piece, type Work, warningsOf } from "./session.js";
import type { Display } from "./settings.js";
import { eventsOf, isFiltered, type Shown } from "./shown.js";

/** Each download's name in the menu, and its file's. */
export const EXPORTS = {
  jsonl: ["JSON lines", "frames.jsonl"],
  training: ["Training corpus", "corpus.jsonl"],
  tsv: ["Roles, TSV", "frames.tsv"],
  events: ["Events, JSON lines", "events.jsonl"],
  "triples-tsv": ["Triples, TSV", "triples.tsv"],
  conllu: ["CoNLL-U", "frames.conllu"],
  conll09: ["CoNLL-2009", "frames.conll09"],
  conll08: ["CoNLL-2008", "frames.conll08"],
  conll12: ["CoNLL-2012", "frames.conll12"],
  svg: ["SVG", "frames.svg"],
  html: ["HTML", "frames.html"],
} as const satisfies Partial<Record<OutputFormat | "training", readonly [string, string]>>;

export type Export = keyof typeof EXPORTS;

function byEntry<Item>(items: readonly Item[], entryOf: (item: Item) => number): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) groups.get(entryOf(item))?.push(item) ?? groups.set(entryOf(item), [item]);
  return groups;
}

function documentOf(
  entry: Entry,
  pieces: readonly Piece[],
  sentences: Document["sentences"],
  display: Display,
): Document {
  const { id, text, file = entry.file } = entry.document;
  const isOwn = entry.annotated && display.labels === "corpus";
  const warnings = isOwn ? (entry.document.warnings ?? []) : warningsOf(pieces);
  const model = isOwn ? entry.document.model : pieces[0].model;
  return { id, file, model, text, sentences, ...(warnings.length > 0 && { warnings }) };
}

/**
 * What the page shows, on all its pages. A training corpus has every frame of those sentences, since a model would
 * learn that a hidden one is no predicate.
 */
export function exportText(format: Export, work: Work, shown: readonly Shown[], display: Display): string {
  const writer = createOutput({
    format: format === "training" ? "jsonl" : format,
    view: display.view === "arcs" ? "arcs" : "phrases",
    tree: display.tree && display.view !== "events",
    showAuxiliaries: true,
  });
  const shownByEntry = byEntry(shown, ({ row }) => row.entry);
  const isUntouched = ({ row, index, frames, whole }: Shown): boolean =>
    row.own !== undefined &&
    display.labels === "corpus" &&
    !work.corrections.has(index) &&
    frames.length === whole.frames.length;
  let output = "";
  for (const [number, pieces] of byEntry(work.pieces, ({ entry }) => entry)) {
    const entry = work.session.entries[number];
    const own = shownByEntry.get(number) ?? [];
    if (own.length === 0 && (format === "training" || isFiltered(display))) continue;
    const sentences = own.map(({ whole, frames }) => (format === "training" ? whole : { ...whole, frames }));
    const document = documentOf(entry, pieces, sentences, display);
    if (format === "events") {
      const origin = { document: document.id === undefined ? number : document.id, file: document.file };
      output += recordLines(
        own.flatMap(eventsOf).map((event) => ({ ...event, ...origin })),
        entry,
      );
    } else if (format === entry.format && own.length === 1 && isTableFormat(format) && isUntouched(own[0])) {
      output += writer.write(entry);
    } else {
      const annotated = entry.annotated || sentences.some(({ corrected }) => corrected);
      output += writer.write({ ...entry, annotated, error: own.length ? undefined : pieces[0].error }, document);
    }
  }
  return output + writer.end();
}
