import type { Document, Sentence } from "../../src/document/index.js";
import type { Entry } from "../../src/formats/index.js";
import { createOutput, type OutputOptions } from "../../src/render/index.js";
import type { Export } from "./downloads.js";
import { grouped } from "./groups.js";
import type { Reading } from "./reading.js";
import { overlaps, type Span } from "./search.js";
import type { Work } from "./session.js";
import { type Display, showsFrames } from "./settings.js";
import { isFiltered, type Shown } from "./shown.js";

/** What the page holds and shows. */
export interface Page {
  readonly work: Work;
  readonly reading: Reading;
  readonly shown: readonly Shown[];
  readonly display: Display;
}

/** These are made from the whole document, since a hidden frame can decide a status, and are filtered afterwards. */
const OF_EVENTS: readonly Export[] = ["events", "events-csv", "triples-tsv", "graph", "graphml"];
const EMPTY: Sentence = { tokens: [], frames: [] };

/** The document with only the shown sentences. With `inPlace` the others stay as empty ones, so that all keep their numbers. */
function narrowed(document: Document, shown: readonly Shown[], format: Export, inPlace: boolean): Document {
  const numbers = new Map(shown.map(({ place }, at) => [place, inPlace ? place : at]));
  const sentences = inPlace ? document.sentences.map(() => EMPTY) : [];
  for (const { place, whole, frames } of shown)
    sentences[numbers.get(place) as number] = format === "training" ? whole : { ...whole, frames };
  const entities = document.entities?.flatMap((entity) => {
    const kept = entity.mentions.filter(({ sentence }) => numbers.has(sentence));
    const mentions = kept.map((mention) => ({ ...mention, sentence: numbers.get(mention.sentence) as number }));
    return kept.length > 0
      ? { ...entity, main: Math.max(0, kept.indexOf(entity.mentions[entity.main])), mentions }
      : [];
  });
  const dates = shown.flatMap((line) => line.dates);
  return { ...document, sentences, entities, dates: document.dates && dates };
}

function isUntouched({ row, changes, frames, whole }: Shown, { labels }: Display): boolean {
  return row.own !== undefined && labels === "corpus" && changes.length === 0 && frames.length === whole.frames.length;
}

/**
 * What the page shows, on all its pages. A training corpus has every frame of those sentences, since a model would
 * learn that a hidden one is no predicate.
 */
export function exportText(
  format: Export,
  { work, reading, shown, display }: Page,
  options: OutputOptions = {},
): string {
  if (shown.length === 0)
    throw new Error("Nothing is shown, so there is nothing to save. Press Show all, or change the search.");
  const byEntry = grouped(shown, ({ entry }) => entry);
  const eventsBySentence = new Map(shown.map(({ whole, events }) => [whole, events]));
  const only = (document: Document, sentence: number, words: Span): boolean =>
    eventsBySentence.get(document.sentences[sentence])?.some((event) => overlaps(event, words)) ?? false;
  const writer = createOutput({
    format: format === "training" ? "jsonl" : format,
    view: display.view === "arcs" ? "arcs" : "phrases",
    tree: display.tree && showsFrames(display),
    showAuxiliaries: true,
    ...options,
    ...(isFiltered(display) && { only }),
  });
  const isTable = format.startsWith("conll");
  const errors = new Map(work.pieces.map(({ entry, error }) => [entry, error]));
  // A corpus without chains gets none of the model's in its rows, unless a person has worked on them.
  const keepsCorpus =
    isTable &&
    display.labels === "corpus" &&
    shown.every(({ changes }) => changes.every(({ kind }) => kind !== "link"));
  const written = (entry: Entry, number: number, whole: Document): string => {
    const own = byEntry.get(number) ?? [];
    const error = whole.sentences.length > 0 ? undefined : errors.get(number);
    if (OF_EVENTS.includes(format)) return writer.write({ ...entry, error }, whole);
    if (own.length === 0 && format !== "tsv" && (format === "training" || isFiltered(display))) return "";
    if (isTable && format === entry.format && own.length === 1 && isUntouched(own[0], display))
      return writer.write(entry);
    const labels = keepsCorpus && entry.annotated ? { ...whole, entities: entry.document.entities } : whole;
    const document = narrowed(labels, own, format, isTable || format === "tsv");
    const annotated = entry.annotated || document.sentences.some(({ corrected }) => corrected);
    return writer.write({ ...entry, annotated, error }, document);
  };
  const parts = [...reading.documents].map(([number, whole]) => written(work.session.entries[number], number, whole));
  const text = parts.join("") + writer.end();
  if (text === "") throw new Error("What is shown has no events, so there is nothing to save.");
  return text;
}
