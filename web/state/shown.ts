import type { Argument, Frame, Sentence, Token } from "../../src/document/document.js";
import { headRoles, tokenRange } from "../../src/document/heads.js";
import { readRole } from "../../src/document/roles.js";
import { type DocumentEvent, events } from "../../src/events/index.js";
import { argumentMark, pictured, predicateMark } from "../../src/render/phrases.js";
import type { Row, Work } from "./session.js";
import type { Display } from "./settings.js";

/** A sentence that passes the filter. The page and every download are made from a list of these. */
export interface Shown {
  /** The row's index, in the session and in its own document. */
  readonly index: number;
  readonly place: number;
  readonly row: Row;
  /** Its document's text. */
  readonly text: string;
  /** With all the frames in force: the corrected ones, else the corpus's or the model's. */
  readonly whole: Sentence;
  /** Those of them that pass the filter. */
  readonly frames: readonly Frame[];
  /** The model's or the corpus's frames, whichever were not chosen. */
  readonly others?: readonly Frame[];
}

const folded = (text: string): string => text.trim().toLowerCase();

export const filtersFrames = ({ roleset, role, confidence }: Display): boolean =>
  [roleset, role, confidence].some(folded);
export const isFiltered = (display: Display): boolean =>
  filtersFrames(display) || [display.word, display.only].some(folded);

/** A frame's labels, the same for `A0` and `ARG0`. */
function labelsOf(frame: Frame): string {
  const roles = headRoles(frame).map(({ role, head }) => {
    const { group, number, modifier, base } = readRole(role);
    return `${head} ${group} ${number ?? modifier ?? base}`;
  });
  return [frame.predicate, frame.roleset, ...roles.sort()].join();
}

export const sameLabels = (a: readonly Frame[], b: readonly Frame[]): boolean =>
  a.length === b.length && a.every((frame, at) => labelsOf(frame) === labelsOf(b[at]));

/** Whether some words hold what is sought, in their text or as a lemma. */
function holds(tokens: readonly Token[], text: string, word: string): boolean {
  const stretch = text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
  return (
    folded(stretch).replace(/\s+/g, " ").includes(word) || tokens.some(({ lemma }) => lemma?.toLowerCase() === word)
  );
}

/** A label is sought by its start, and its meaning by any word's start. */
const names = (sought: string, labels: readonly string[], meaning = ""): boolean =>
  labels.some((label) => label.toLowerCase().startsWith(sought)) || ` ${meaning.toLowerCase()}`.includes(` ${sought}`);

/** With a role, the word and the confidence are that role's. Else the confidence is the frame's lowest. */
function frameTest(display: Display): (frame: Frame, sentence: Sentence, text: string) => boolean {
  const [word, roleset, role] = [display.word, display.roleset, display.role].map(folded);
  const limit = Number.parseFloat(display.confidence);
  const isInBound = (...confidences: (number | undefined)[]): boolean => {
    const known = confidences.filter((own) => own !== undefined);
    return (
      Number.isNaN(limit) ||
      (known.length > 0 && Math.round(Math.min(...known) * 100) < limit === (display.bound === "under"))
    );
  };
  const phrase = (sentence: Sentence, argument: Argument): readonly Token[] => {
    const [first, last] = tokenRange(sentence, argument) ?? [argument.head, argument.head];
    return sentence.tokens.slice(first, last + 1);
  };
  return (frame, sentence, text) => {
    if (roleset && !names(roleset, [frame.roleset], roleset.includes(".") ? "" : predicateMark(frame).meaning))
      return false;
    if (!role) return isInBound(frame.confidence, ...frame.arguments.map(({ confidence }) => confidence));
    return frame.arguments.some(
      (argument, at) =>
        names(role, [argument.role, readRole(argument.role).base], argumentMark(frame, at).meaning) &&
        isInBound(argument.confidence) &&
        (!word || holds(phrase(sentence, argument), text, word)),
    );
  };
}

export function shownOf({ session, pieces, corrections }: Work, display: Display): Shown[] {
  const [word, byFrame, passes] = [folded(display.word), filtersFrames(display), frameTest(display)];
  const shown: Shown[] = [];
  const rows = pieces.flatMap((piece) => piece.rows);
  let place = 0;
  for (const [index, row] of rows.entries()) {
    place = rows[index - 1]?.entry === row.entry ? place + 1 : 0;
    const { text } = session.entries[row.entry].document;
    if (word && !holds(row.sentence.tokens, text, word)) continue;
    const model = { frames: row.steps[Math.min(display.step, row.steps.length - 1)] };
    const [chosen, other] = row.own && display.labels === "corpus" ? [row.own, model] : [model, row.own];
    const corrected = corrections.get(index);
    const whole: Sentence = { ...row.sentence, ...(corrected ? { frames: corrected, corrected: true } : chosen) };
    if (display.only === "corrected" && !whole.corrected) continue;
    if (display.only === "uncorrected" && whole.corrected) continue;
    if (display.only === "differing" && (!other || sameLabels(whole.frames, other.frames))) continue;
    const frames = pictured(whole.frames, display.auxiliaries).filter(
      (frame) => !byFrame || passes(frame, whole, text),
    );
    if (byFrame && frames.length === 0) continue;
    shown.push({ index, place, row, text, whole, frames, others: other?.frames });
  }
  return shown;
}

/** The events of the frames that are shown. Hidden frames still lend them their roles, as a light verb does. */
export function eventsOf({ text, whole, frames, place }: Shown): DocumentEvent[] {
  const starts = new Set(frames.map(({ predicate }) => whole.tokens[predicate].start));
  return events({ text, sentences: [whole] })
    .filter(({ start }) => starts.has(start))
    .map((event) => ({ ...event, sentence: place }));
}
