// What the page of release 1.1 stored. Its sessions and pieces are read as they are.
import type { Frame } from "../../src/document/index.js";
import { anchorsOf, type Correction, familyOf, loosened } from "./corrections.js";
import type { Work } from "./session.js";

/** Under the key `[session, "correction", row]`: all the frames of the session's sentence of that number. */
export type RowCorrection = readonly [row: number, frames: readonly Frame[]];

/** The same corrections, tied to their words. One whose sentence is not stored is left out. */
export function fromRowCorrections({ session, pieces }: Work, old: readonly RowCorrection[]): Map<number, Correction> {
  const rows = pieces.flatMap((piece) => piece.rows);
  const anchors = anchorsOf(rows);
  const origin = { session: session.id, family: familyOf(session), time: session.id };
  return new Map(
    old
      .filter(([row]) => row < rows.length)
      .map(([row, frames]) => {
        const value = frames.map((frame) => loosened(rows[row].sentence, frame));
        return [row, { ...anchors[row], kind: "sentence", at: 0, value, ...origin }];
      }),
  );
}

/** A tab's unlabelled texts, under the keys `draft ID` of its own storage. */
export function tabDrafts(): [key: string, text: string][] {
  return Object.entries(sessionStorage).filter(([key]) => /^draft (\d+|undefined)$/.test(key));
}
