import type { DateMention, Entity, Frame, Sentence, Warning } from "../../src/document/index.js";
import type { Entry } from "../../src/formats/index.js";
import { isSample } from "../samples.js";
import type { Options } from "./settings.js";

/** One text, or some files, as they were read. */
export interface Session {
  /** When it began, in milliseconds. */
  readonly id: number;
  readonly title: string;
  /** Shared by the versions of one text, as it is edited. The title when absent. */
  readonly family?: string;
  /** The session of the version before. */
  readonly parent?: number;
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
  /** Their offsets and sentences count in the whole entry, and an id holds through the entry's document. */
  readonly entities?: readonly Entity[];
  readonly dates?: readonly DateMention[];
  readonly model?: string;
  readonly warnings?: readonly Warning[];
  readonly error?: Entry["error"];
  /** On the first piece: all the roles that the model has. */
  readonly roles?: readonly string[];
  /** Set on the start of a long text, which is shown until the whole is labelled, and never stored. */
  readonly preview?: true;
  readonly next: Cursor;
}

/** A session with the model's results so far. */
export interface Work {
  readonly session: Session;
  readonly pieces: readonly Piece[];
}

/** The time, with a fraction that tells apart what two tabs do in one millisecond. */
export const newId = (): number => Date.now() + Math.random();

export const rowsOf = ({ pieces }: Work): Row[] => pieces.flatMap(({ rows }) => rows);

/** A sample of one sentence, as on the first screen, goes without what only a document needs. */
export const isPlain = (work: Work): boolean => isSample(work.session.text) && rowsOf(work).length === 1;

export const cursorAfter = (pieces: readonly Piece[]): Cursor => pieces.at(-1)?.next ?? { entry: 0, offset: 0 };

export const isFinished = ({ session, pieces }: Work): boolean => cursorAfter(pieces).entry >= session.entries.length;

export const hasOwnLabels = ({ annotated, document }: Entry): boolean =>
  annotated && document.sentences.some(({ frames }) => frames.length > 0);

export function warningsOf(parts: readonly Pick<Piece, "warnings">[]): Warning[] {
  return [...new Map(parts.flatMap(({ warnings = [] }) => warnings).map((own) => [own.message, own])).values()];
}

/** For each entry, the first of its document: under a corpus's `# newdoc`, each sentence is an entry. */
export function documentStarts(entries: readonly Entry[]): number[] {
  let start: number | undefined;
  return entries.map(({ startsDocument, given, file, document: { piece } }, at) => {
    const before = entries[at - 1];
    const goesOn = given === "tokens" && before?.given === "tokens" && before.file === file;
    if (startsDocument || piece?.number === 0) start = at;
    else if (!goesOn) start = undefined;
    return start ?? at;
  });
}

/** The roles to offer for a correction: the model's, and any others that the input has. */
export function rolesOf({ session, pieces }: Work): string[] {
  const frames = session.entries.flatMap(({ document }) => document.sentences.flatMap((sentence) => sentence.frames));
  const given = frames.flatMap((frame) => frame.arguments.map(({ role }) => role));
  return [...new Set([...pieces.flatMap(({ roles = [] }) => roles), ...given])];
}
