import type { Document } from "../../document/document.js";
import { type Turn, turnsOf } from "../../text/turns.js";
import { type Quotation, quotationsOf } from "../speakers/quotations.js";

/** Who says a word. */
export interface Voice {
  readonly turn?: Turn;
  /** The turn before, of someone else. */
  readonly answers?: Turn;
  readonly quotation?: Quotation;
}

/** Gives the voice at offsets that never go back. */
export function voicesOf(document: Document): { turns: readonly Turn[]; at(offset: number): Voice } {
  const [turns, quotations] = [turnsOf(document.text), quotationsOf(document)];
  let [begun, closed] = [0, 0];
  let answers: Turn | undefined;
  return {
    turns,
    at(offset) {
      for (; begun < turns.length && turns[begun].start <= offset; begun++)
        if (begun > 0 && turns[begun - 1].speaker.text !== turns[begun].speaker.text) answers = turns[begun - 1];
      while (closed < quotations.length && quotations[closed].end <= offset) closed++;
      const quotation = quotations[closed]?.start <= offset ? quotations[closed] : undefined;
      return { turn: turns[begun - 1], answers, quotation };
    },
  };
}
