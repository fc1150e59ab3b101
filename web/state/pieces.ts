import type { Document, Entity, Sentence } from "../../src/document/index.js";
import type { Entry } from "../../src/formats/index.js";
import type { Request } from "../backend/backend.js";
import { type Cursor, cursorAfter, documentStarts, type Piece, type Row, type Session, type Work } from "./session.js";

export type Ask = (request: Request) => Promise<Document[]>;

/** The part of a request that comes from one entry. */
interface Share {
  readonly entry: number;
  /** What to add to the request's offsets, and to its sentences' numbers, to get the entry's. */
  readonly shift: number;
  readonly renumber: number;
  /** Its sentences in the request. */
  readonly first: number;
  readonly count: number;
  readonly next: Cursor;
}

interface Plan {
  readonly input: Request["input"];
  readonly shares: readonly Share[];
}

/** A request that is refused for its size is halved, down to this many characters. It is also a preview's length. */
const SMALLEST_REQUEST = 1500;
/** A text of this many characters takes long enough to be worth a preview. */
const LONG_TEXT = 12_000;
/** The refusals that concern one entry, and not the next. */
const OWN_FAULTS: readonly unknown[] = ["invalid-input", "limit-exceeded"];
/** Where a text may be cut, the best first: after a paragraph, a likely sentence, a line or a word. */
const BREAKS = [/\n\s*\n/g, /\p{L}{3}[.!?]["”’]?\s+(?=["“]?\p{Lu})/gu, /[.!?]\s|[\n。]/g, /\s/g];

function moved<Placed extends { start?: number; end?: number }>(placed: Placed, by: number): Placed {
  const { start, end } = placed;
  return start === undefined || end === undefined ? placed : { ...placed, start: start + by, end: end + by };
}

function shifted(sentence: Sentence, by: number): Sentence {
  if (by === 0) return sentence;
  const tokens = sentence.tokens.map((token) => moved(token, by));
  const frames = sentence.frames.map((frame) => ({
    ...frame,
    arguments: frame.arguments.map((own) => moved(own, by)),
  }));
  return { ...moved(sentence, by), tokens, frames };
}

function upToBreak(text: string, room: number): string {
  if (text.length <= room) return text;
  const start = text.slice(0, room);
  const last = BREAKS.map((pattern) => [...start.matchAll(pattern)].at(-1)).find((own) => own && own.index > room / 4);
  return last ? start.slice(0, last.index + last[0].length) : start;
}

function planText({ session, pieces }: Work, { entry, offset }: Cursor, room: number): Plan {
  const { document, given } = session.entries[entry];
  const text = given === "text" ? upToBreak(document.text.slice(offset), room) : document.text;
  const rest = offset + text.length;
  const next = rest < document.text.length ? { entry, offset: rest } : { entry: entry + 1, offset: 0 };
  const renumber = offset && pieces.reduce((sum, own) => sum + (own.entry === entry ? own.rows.length : 0), 0);
  const share = { entry, shift: offset, renumber, first: 0, count: Number.POSITIVE_INFINITY, next };
  return { input: { text, ...(given === "sentence" && { oneSentence: true }) }, shares: [share] };
}

/** The sentences from the cursor to the end of its document, which may lie in many entries, joined in one text. */
function planSentences({ entries }: Session, cursor: Cursor, room: number, starts: readonly number[]): Plan {
  const [sentences, shares] = [[] as Sentence[], [] as Share[]];
  const { predicatesGiven } = entries[cursor.entry];
  const goesOn = (at: number): boolean =>
    starts[at] === starts[cursor.entry] && entries[at].predicatesGiven === predicatesGiven;
  let text = "";
  for (let { entry, offset } = cursor; goesOn(entry) && text.length < room; entry++, offset = 0) {
    const { document } = entries[entry];
    const from = offset && (document.sentences[offset].tokens[0]?.start ?? 0);
    const over = document.sentences.findIndex(({ tokens }, at) => at > offset && tokens[0]?.start - from > room);
    const own = document.sentences.slice(offset, over < 0 ? undefined : over);
    const next = over < 0 ? { entry: entry + 1, offset: 0 } : { entry, offset: over };
    text += shares.length > 0 ? " " : "";
    const [shift, first] = [from - text.length, sentences.length];
    shares.push({ entry, shift, renumber: offset - first, first, count: own.length, next });
    for (const sentence of own) sentences.push(shifted(sentence, -shift));
    text += document.text.slice(from, document.sentences[over]?.tokens[0].start);
  }
  return { input: { text, sentences, predicatesGiven }, shares };
}

function pieceOf(entry: Entry, steps: readonly Document[], share: Share, firstId: number): Piece {
  const { shift, renumber, first, count, next } = share;
  const { model, warnings, sentences, entities, dates = [] } = steps[steps.length - 1];
  const own = sentences.slice(first, first + count);
  const rows = own.map((_, at): Row => {
    const stages = steps.map((step) => shifted(step.sentences[first + at], shift));
    const given = entry.annotated ? entry.document.sentences[first + at + renumber] : undefined;
    return {
      entry: share.entry,
      sentence: stages[stages.length - 1],
      steps: stages.map(({ frames }) => frames),
      own: given && { frames: given.frames, corrected: given.corrected },
    };
  });
  const shareOf = (entity: Entity): Entity[] => {
    const mentions = entity.mentions.filter(({ sentence }) => first <= sentence && sentence < first + count);
    const main = Math.max(0, mentions.indexOf(entity.mentions[entity.main]));
    const placed = mentions.map((mention) => ({ ...moved(mention, shift), sentence: mention.sentence + renumber }));
    return mentions.length > 0 ? [{ ...entity, id: entity.id + firstId, main, mentions: placed }] : [];
  };
  const inEntry = dates.map((date) => moved(date, shift));
  return {
    ...{ entry: share.entry, rows, model, warnings, next },
    entities: entities?.flatMap(shareOf),
    dates: inEntry.filter(({ start, end }) => start >= 0 && end <= entry.document.text.length),
  };
}

const knownStarts = new WeakMap<Session, number[]>();

/**
 * Labels the next document whole, as entities and dates need it, or else its first `room` characters. An entry that
 * cannot be read or labelled gives a piece with an error.
 */
export async function labelNext(work: Work, ask: Ask, room = Number.POSITIVE_INFINITY): Promise<Piece[]> {
  const { session, pieces } = work;
  const cursor = cursorAfter(pieces);
  const entry = session.entries[cursor.entry];
  const failed = { entry: cursor.entry, rows: [], next: { entry: cursor.entry + 1, offset: 0 } };
  if (entry.error) return [{ ...failed, error: entry.error }];
  const starts = knownStarts.get(session) ?? documentStarts(session.entries);
  knownStarts.set(session, starts);
  const { input, shares } =
    entry.given === "tokens" ? planSentences(session, cursor, room, starts) : planText(work, cursor, room);
  const options = {
    lineBreaks: session.options.lineBreaks || undefined,
    uniqueCoreRoles: session.options.uniqueCoreRoles || undefined,
    predicates: session.options.detectPredicates ? ("detect" as const) : undefined,
  };
  try {
    const steps = await ask({
      input: { ...input, date: entry.document.date, speaker: entry.document.speaker },
      options,
    });
    const earlier = pieces.slice(pieces.findLastIndex((own) => own.entry < starts[cursor.entry]) + 1);
    const firstId = earlier
      .flatMap(({ entities = [] }) => entities)
      .reduce((most, { id }) => Math.max(most, id + 1), 0);
    return shares.map((share) => pieceOf(session.entries[share.entry], steps, share, firstId));
  } catch (error) {
    const { code, message } = error as NonNullable<Entry["error"]>;
    const half = Math.min(room, input.text.length) / 2;
    if (code === "limit-exceeded" && half >= SMALLEST_REQUEST) return labelNext(work, ask, half);
    if (!OWN_FAULTS.includes(code)) throw error;
    const place = `${entry.file ? `${entry.file}:` : "line "}${entry.line}`;
    return [{ ...failed, error: { code, message: `${place}: ${message}` } }];
  }
}

/** The first sentences of a session that starts with a long text, to read while the whole is labelled. */
export async function previewOf(work: Work, ask: Ask): Promise<Piece[]> {
  const [{ given, document }] = work.session.entries;
  if (work.pieces.length > 0 || given !== "text" || document.text.length < LONG_TEXT) return [];
  const pieces = await labelNext(work, ask, SMALLEST_REQUEST);
  return pieces.map((piece) => ({ ...piece, preview: true, next: cursorAfter([]) }));
}

/** How much of the entries lies before the cursor, from 0 to 1, when `part` of the rest of its own entry is done. */
export function shareDone(entries: readonly Entry[], cursor: Cursor, part: number): number {
  let [done, total] = [0, 0];
  for (const [at, { document, given }] of entries.entries()) {
    const { text, sentences } = document;
    const before = cursor.offset * (given === "tokens" ? text.length / (sentences.length || 1) : 1);
    total += text.length;
    if (at < cursor.entry) done += text.length;
    else if (at === cursor.entry) done += before + part * (text.length - before);
  }
  return total && done / total;
}
