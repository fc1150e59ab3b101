import { type Argument, type Frame, type Sentence, tokenRange } from "../../src/document/index.js";
import type { Status } from "../../src/events/index.js";
import type { Row, Session } from "./session.js";

/** A sentence by its words, wherever it stands. `repeat` counts the same sentences before it. */
export interface Anchor {
  readonly words: string;
  readonly repeat: number;
}

/** A frame with no offsets into a text: a phrase is its first and last word. */
export interface LooseFrame extends Omit<Frame, "arguments"> {
  readonly arguments: readonly (Argument & { readonly range?: readonly [first: number, last: number] })[];
}

/** An entity by one of its mentions or, should that sentence change, by its name. */
export interface Target extends Anchor {
  readonly head: number;
  readonly name: string;
}

/** What each kind of correction says of the word `at`. */
export interface Values {
  /** All the frames, as they stood when the sentence was first corrected or accepted. */
  sentence: readonly LooseFrame[];
  /** This predicate's frame, or that it has none. */
  frame: LooseFrame | null;
  status: Status;
  /** Who this mention is, or that it is none of the others. */
  link: Target | null;
  /** The date that ends at the word `last`. Without a value it is unknown. */
  date: { readonly last: number; readonly value?: string; readonly until?: string };
  /** When the document was written. Its anchor is the document's. */
  written: string;
}

/** One thing that a person has said. Without a `value` it takes that back. */
export type Change = {
  [Kind in keyof Values]: Anchor & { readonly kind: Kind; readonly at: number; readonly value?: Values[Kind] };
}[keyof Values];

/** A change as it is stored: by itself, with where and when it was made. */
export type Correction = Change & { readonly session: number; readonly family: string; readonly time: number };

export const anchorKey = ({ words, repeat }: Anchor): string => `${repeat} ${words}`;
export const changeKey = (change: Change): string => `${change.kind} ${change.at} ${anchorKey(change)}`;
export const wordsAt = ({ words }: Anchor): string[] => JSON.parse(words);
export const familyOf = ({ family, title }: Pick<Session, "family" | "title">): string => family ?? title;

/** A document of a session, by its id or else its place. */
export function documentAnchor({ entries }: Session, entry: number): Anchor {
  const { id, file = entries[entry].file } = entries[entry].document;
  return { words: JSON.stringify({ file, id }), repeat: id === undefined ? entry : 0 };
}

const knownWords = new WeakMap<Row, string>();

export function anchorsOf(rows: readonly Row[]): Anchor[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const words = knownWords.get(row) ?? JSON.stringify(row.sentence.tokens.map(({ text }) => text));
    const repeat = seen.get(words) ?? 0;
    knownWords.set(row, words);
    seen.set(words, repeat + 1);
    return { words, repeat };
  });
}

/**
 * The corrections that hold in a session, by their anchor's key: its own, and else the latest from elsewhere. Frames depend
 * on their sentence alone, so they hold in any text but a corpus with labels of its own. The rest holds within a family.
 */
export function inForce(all: readonly Correction[], session: Session): Map<string, Correction[]> {
  const isCorpus = session.entries.some(({ annotated }) => annotated);
  const holds = ({ kind, family }: Correction): boolean =>
    family === familyOf(session) || (!isCorpus && (kind === "sentence" || kind === "frame"));
  const isOwn = (correction: Correction): number => Number(correction.session === session.id);
  const ranked = all.filter(holds).sort((a, b) => isOwn(a) - isOwn(b) || a.time - b.time);
  const byAnchor = new Map<string, Correction[]>();
  for (const correction of new Map(ranked.map((own) => [changeKey(own), own])).values()) {
    const key = anchorKey(correction);
    if (correction.value !== undefined) byAnchor.set(key, [...(byAnchor.get(key) ?? []), correction]);
  }
  return byAnchor;
}

/** The changes of one kind, each with its value. */
export function ofKind<Kind extends keyof Values, Own extends Change>(
  changes: readonly Own[],
  kind: Kind,
): (Omit<Own, "value"> & { readonly value: Values[Kind] })[] {
  return changes.filter((own) => own.kind === kind && own.value !== undefined) as never;
}

/** How many sentences the corrections that were made in a session concern. */
export function correctedIn(all: readonly Correction[], session?: number): number {
  const own = all.filter((one) => one.value !== undefined && (session === undefined || one.session === session));
  return new Set(own.map(anchorKey)).size;
}

/** A status is a correction of its own, so the frame goes without it. */
export function loosened(sentence: Sentence, { status, ...frame }: Frame): LooseFrame {
  const loose = frame.arguments.map((argument) => {
    const [{ start, end, text, ...rest }, range] = [argument, tokenRange(sentence, argument)];
    return range ? { ...rest, range } : argument;
  });
  return { ...frame, arguments: loose };
}

function placed({ tokens }: Sentence, text: string, frame: LooseFrame): Frame {
  const phrases = frame.arguments.map(({ range, ...argument }) => {
    if (!range) return argument;
    const [{ start }, { end }] = [tokens[range[0]], tokens[range[1]]];
    return { ...argument, text: text.slice(start, end), start, end };
  });
  return { ...frame, arguments: phrases.sort((a, b) => a.head - b.head) };
}

/** A sentence with the frames and statuses that a person gave it. */
export function correctedSentence(sentence: Sentence, text: string, changes: readonly Change[]): Sentence {
  if (changes.length === 0) return sentence;
  const [[accepted], edits] = [ofKind(changes, "sentence"), ofKind(changes, "frame")];
  const before = accepted?.value.map((frame) => placed(sentence, text, frame)) ?? sentence.frames;
  const statuses = new Map([
    ...sentence.frames.map(({ predicate, status }) => [predicate, status] as const),
    ...ofKind(changes, "status").map(({ at, value }) => [at, value] as const),
  ]);
  const frames = before
    .filter(({ predicate }) => edits.every(({ at }) => at !== predicate))
    .concat(edits.flatMap(({ value }) => (value ? placed(sentence, text, value) : [])))
    .sort((a, b) => a.predicate - b.predicate)
    .map((frame) => (statuses.get(frame.predicate) ? { ...frame, status: statuses.get(frame.predicate) } : frame));
  return { ...sentence, frames, ...((accepted || edits.length > 0) && { corrected: true }) };
}

/** A sentence as it stands, with what has been said of it. */
export interface Correctable {
  readonly anchor: Anchor;
  readonly whole: Sentence;
  readonly changes: readonly Change[];
}

/** What marks a sentence's frames as right, unless they are so marked. */
export function accepting({ anchor, whole, changes }: Correctable): Change[] {
  if (ofKind(changes, "sentence").length > 0) return [];
  return [{ ...anchor, kind: "sentence", at: 0, value: whole.frames.map((frame) => loosened(whole, frame)) }];
}

/** What takes away the frame at `predicate`, and puts `frame` at its own word. */
export function replacing(line: Correctable, predicate: number | undefined, frame?: Frame): Change[] {
  const changes = accepting(line);
  if (predicate !== undefined && predicate !== frame?.predicate)
    changes.push({ ...line.anchor, kind: "frame", at: predicate, value: null });
  if (frame) changes.push({ ...line.anchor, kind: "frame", at: frame.predicate, value: loosened(line.whole, frame) });
  return changes;
}

export const resetting = ({ changes }: Correctable): Change[] => changes.map((own) => ({ ...own, value: undefined }));
