// A session's documents with all corrections applied. Every view and every download is made from these.
import type { DateMention, Document, Frame } from "../../src/document/index.js";
import { type DocumentEvent, events, refresh } from "../../src/events/index.js";
import {
  anchorKey,
  anchorsOf,
  type Correction,
  correctedSentence,
  documentAnchor,
  inForce,
  ofKind,
} from "./corrections.js";
import { grouped } from "./groups.js";
import { type Linkable, linked, type Mention, type Who } from "./links.js";
import { documentStarts, type Piece, type Row, rowsOf, type Session, type Work, warningsOf } from "./session.js";
import type { Display } from "./settings.js";

interface Corrected extends Linkable {
  /** Its number in the session. */
  readonly index: number;
  readonly row: Row;
  /** The model's or the corpus's frames, whichever were not chosen. */
  readonly others?: readonly Frame[];
}

/** A sentence, with all that its document says of it. */
export interface Line extends Corrected {
  readonly events: readonly DocumentEvent[];
  readonly mentions: readonly Mention[];
  readonly dates: readonly DateMention[];
  /** Its document's people and things, by id. */
  readonly cast: ReadonlyMap<number, Who>;
}

export interface Reading {
  readonly lines: readonly Line[];
  /** By entry. */
  readonly documents: ReadonlyMap<number, Document>;
}

type ReadingOptions = Pick<Display, "step" | "labels">;

/** One entry's results and corrections. */
interface Part {
  readonly entry: number;
  readonly pieces: readonly Piece[];
  readonly lines: readonly Corrected[];
  readonly written?: string;
}

function correctedLine(line: Omit<Corrected, "whole">, { step, labels }: ReadingOptions): Corrected {
  const { row, text, changes } = line;
  const model = { frames: row.steps[Math.min(step, row.steps.length - 1)] };
  const [chosen, other] = row.own && labels === "corpus" ? [row.own, model] : [model, row.own];
  return { ...line, whole: correctedSentence({ ...row.sentence, ...chosen }, text, changes), others: other?.frames };
}

/** A corrected date takes the place of those that share words with it. */
function correctedDates(found: readonly DateMention[], lines: readonly Corrected[]): DateMention[] {
  const given = lines.flatMap(({ changes, whole: { tokens }, text }) =>
    ofKind(changes, "date").map(({ at, value: { last, ...value } }): DateMention => {
      const [{ start }, { end }] = [tokens[at], tokens[last]];
      return { text: text.slice(start, end), start, end, ...value, corrected: true };
    }),
  );
  const others = found.filter((date) => given.every(({ start, end }) => end <= date.start || date.end <= start));
  return [...others, ...given].sort((a, b) => a.start - b.start);
}

/** What an entry's labels are: its own, where it has them and they were chosen, and else the model's. */
function labelsOf({ entries }: Session, { entry, pieces }: Part, { labels }: ReadingOptions): Partial<Document> {
  const { annotated, document } = entries[entry];
  const joined = <Item>(lists: readonly (readonly Item[] | undefined)[]): Item[] | undefined =>
    lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : undefined;
  const [entities, dates] = [joined(pieces.map((own) => own.entities)), joined(pieces.map((own) => own.dates))];
  if (!annotated || labels !== "corpus") {
    return { model: pieces[0].model, entities, dates, warnings: warningsOf([document, ...pieces]) };
  }
  const { model, warnings } = document;
  return { model, entities: document.entities ?? entities, dates: document.dates ?? dates, warnings };
}

function readDocument(session: Session, parts: readonly Part[], options: ReadingOptions): Reading {
  const labels = parts.map((part) => labelsOf(session, part, options));
  const given = new Map(parts.flatMap(({ entry }, at) => (labels[at].entities ? [[entry, labels[at].entities]] : [])));
  const { cast, mentions, entities } = linked(
    parts.flatMap(({ lines }) => lines),
    given,
  );
  const reading = { lines: [] as Line[], documents: new Map<number, Document>() };
  let offset = 0;
  for (const [number, { entry, lines, written }] of parts.entries()) {
    const source = session.entries[entry];
    const { id, file = source.file, speaker, text } = source.document;
    const { model, dates, warnings } = labels[number];
    const corrected: Document = {
      ...{ id, file, date: written === undefined ? source.document.date : written || undefined, speaker },
      ...(parts.length > 1 && { piece: source.document.piece ?? { number, offset } }),
      ...{ model, text, sentences: lines.map(({ whole }) => whole), entities: entities.get(entry) },
      ...{ dates: correctedDates(dates ?? [], lines), warnings: warnings?.length ? warnings : undefined },
    };
    const isStale = !dates || written !== undefined || lines.some(({ changes }) => changes.length > 0);
    const document = isStale ? refresh(corrected) : corrected;
    const bySentence = grouped(events(document, entry), ({ sentence }) => sentence);
    for (const line of lines) {
      const [start, end] = [line.whole.tokens[0]?.start, line.whole.tokens.at(-1)?.end ?? 0];
      const own = document.dates?.filter((date) => start <= date.start && date.start < end) ?? [];
      const found = { events: bySentence.get(line.place) ?? [], mentions: mentions.get(line) ?? [], dates: own };
      reading.lines.push({ ...line, ...found, cast });
    }
    reading.documents.set(entry, document);
    offset += text.length + 1;
  }
  return reading;
}

/** A document is read again only when its last piece, the options or its corrections have changed. */
const known = new WeakMap<Piece, { readonly signature: string; readonly reading: Reading }>();

export function readingOf(work: Work, corrections: readonly Correction[], options: ReadingOptions): Reading {
  const { session } = work;
  const [rows, starts, said] = [rowsOf(work), documentStarts(session.entries), inForce(corrections, session)];
  const anchors = anchorsOf(rows);
  const saidOf = (anchor: Linkable["anchor"]): Correction[] => (said.size > 0 && said.get(anchorKey(anchor))) || [];
  const rowsByEntry = grouped(rows.keys(), (index) => rows[index].entry);
  const partOf = ([entry, pieces]: [number, Piece[]], written?: string): Part => {
    const { text } = session.entries[entry].document;
    const lines = (rowsByEntry.get(entry) ?? []).map((index, place) => {
      const [row, anchor] = [rows[index], anchors[index]];
      return correctedLine({ index, entry, place, row, text, anchor, changes: saidOf(anchor) }, options);
    });
    return { entry, pieces, lines, written };
  };
  const readings = [...grouped(work.pieces, ({ entry }) => starts[entry])].map(([start, pieces]) => {
    const byEntry = [...grouped(pieces, ({ entry }) => entry)];
    const written = ofKind(saidOf(documentAnchor(session, start)), "written").at(0)?.value;
    const changes = byEntry.flatMap(([entry]) => rowsByEntry.get(entry) ?? []).flatMap((row) => saidOf(anchors[row]));
    const signature = [options.step, options.labels, written ?? "?", changes.map(({ time }) => time)].join();
    const last = pieces[pieces.length - 1];
    const before = known.get(last);
    if (before?.signature === signature) return before.reading;
    const parts = byEntry.map((own) => partOf(own, written));
    const reading = readDocument(session, parts, options);
    known.set(last, { signature, reading });
    return reading;
  });
  return {
    lines: readings.flatMap(({ lines }) => lines),
    documents: new Map(readings.flatMap(({ documents }) => [...documents])),
  };
}
