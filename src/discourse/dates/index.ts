import type { DateMention, Document } from "../../document/document.js";
import type { Period } from "./periods.js";

/** What the next piece of a document needs to know of those before it. Plain data. */
export interface DateMemory {
  /** When the story last stood. */
  readonly story?: Period;
}

/** The dates of a document, in the order of its text. Those that a person has corrected stand. */
export function findDates(document: Document, earlier: DateMemory = {}): { dates: DateMention[]; memory: DateMemory } {
  return { dates: document.dates?.filter(({ corrected }) => corrected) ?? [], memory: earlier };
}

/** The value of the date that one of a predicate's phrases of time gives it. */
export function dateOfEvent(
  document: Document,
  _sentence: number,
  _predicate: number,
  when: readonly { readonly start: number; readonly end: number }[],
): { date: string; until?: string } | undefined {
  const date = document.dates?.find((date) =>
    when.some(({ start, end }) => start <= date.start && date.end <= end),
  )?.value;
  return date === undefined ? undefined : { date };
}
