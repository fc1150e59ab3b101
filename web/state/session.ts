import type { Frame, Sentence, Warning } from "../../src/document/document.js";
import type { Entry } from "../../src/formats/entry.js";
import { idText } from "../../src/formats/json/ids.js";
import type { Options } from "./settings.js";

/** One text, or some files, as they were read. */
export interface Session {
  /** When it began, in milliseconds. */
  readonly id: number;
  readonly title: string;
  /** What was typed; empty for files. */
  readonly text: string;
  readonly options: Options;
  readonly entries: readonly Entry[];
}

/** One labelled sentence. */
export interface Row {
  /** Its entry's index in the session. */
  readonly entry: number;
  /** As the model left it. */
  readonly sentence: Sentence;
  /** Its frames after each refinement step. */
  readonly steps: readonly (readonly Frame[])[];
  /** The labels that it came with. */
  readonly own?: Pick<Sentence, "frames" | "corrected">;
}

/** A place in the entries. The offset counts characters, or sentences where the entry has them. */
export interface Cursor {
  readonly entry: number;
  readonly offset: number;
}

/** What one request gave, for all or a part of one entry. */
export interface Piece {
  readonly entry: number;
  readonly rows: readonly Row[];
  readonly model?: string;
  readonly warnings?: readonly Warning[];
  readonly error?: Entry["error"];
  /** On the first piece: all the roles that the model has. */
  readonly roles?: readonly string[];
  readonly next: Cursor;
}

/** A sentence's frames as a person left them, by the index of its row. */
export type Corrections = ReadonlyMap<number, readonly Frame[]>;

/** A session with all that has been done in it. */
export interface Work {
  readonly session: Session;
  readonly pieces: readonly Piece[];
  readonly corrections: Corrections;
}

export const cursorAfter = (pieces: readonly Piece[]): Cursor => pieces.at(-1)?.next ?? { entry: 0, offset: 0 };

export const isFinished = ({ session, pieces }: Work): boolean => cursorAfter(pieces).entry >= session.entries.length;

export const hasOwnLabels = ({ annotated, document }: Entry): boolean =>
  annotated && document.sentences.some(({ frames }) => frames.length > 0);

export function warningsOf(pieces: readonly Piece[]): Warning[] {
  return [...new Map(pieces.flatMap(({ warnings = [] }) => warnings).map((own) => [own.message, own])).values()];
}

/** Where an entry came from: its file and its id, as far as it has them. */
export function entryTitle(entry: Entry): string {
  const { id, file = entry.file } = entry.document;
  return [file ?? [], id === undefined ? [] : idText(id, entry)]
    .flat()
    .map((part) => `· ${part}`)
    .join(" ");
}

/** The roles to offer for a correction: the model's, and any others that the input has. */
export function rolesOf({ session, pieces }: Work): string[] {
  const frames = session.entries.flatMap(({ document }) => document.sentences.flatMap((sentence) => sentence.frames));
  const given = frames.flatMap((frame) => frame.arguments.map(({ role }) => role));
  return [...new Set([...pieces.flatMap(({ roles = [] }) => roles), ...given])];
}
