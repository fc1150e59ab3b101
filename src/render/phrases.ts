import type { Argument, Document, Frame, Sentence } from "../document/document.js";
import { tokenRange } from "../document/heads.js";
import { asWritten } from "../document/multiword.js";
import type { Entry } from "../formats/entry.js";
import { idText } from "../formats/json/ids.js";
import { roleMeaning, rolesetMeaning } from "../lexicon/meanings.js";
import { type Hue, roleHue, type Theme } from "./palette.js";

/** How a picture shows a frame: as coloured phrases, or as arcs from the predicate to each head. */
export type View = "phrases" | "arcs";

export interface PictureOptions {
  /** `phrases` when absent. */
  readonly view?: View;
  /** `auto` when absent. */
  readonly theme?: Theme;
  /** Whether to draw each sentence's dependency tree too. */
  readonly tree?: boolean;
  /** Whether to draw the frames of auxiliaries that have no arguments. */
  readonly showAuxiliaries?: boolean;
  /** The pixels at which a sentence wraps; 880 when absent. */
  readonly pictureWidth?: number;
}

export const PICTURE_WIDTH = 880;

/** What a run of words is in a frame. */
export interface Mark {
  readonly label: string;
  readonly hue: Hue;
  readonly confidence?: number;
  /** The label in words. */
  readonly meaning?: string;
  readonly corrected?: boolean;
  /** The argument's place among the frame's; absent for the predicate. */
  readonly argument?: number;
}

/** Tokens `first` to `last`, which all bear the same marks: none, one or, in a corpus, several. */
export interface Run {
  readonly first: number;
  last: number;
  readonly marks: readonly Mark[];
}

/** Past this many words a frame is shown over its own stretch only, so that a picture grows linearly. */
const WHOLE_SENTENCE = 80;
const CONTEXT = 6;

export function pictured(frames: readonly Frame[], showAuxiliaries = false): Frame[] {
  return frames.filter((frame) => showAuxiliaries || frame.kind !== "auxiliary" || frame.arguments.length > 0);
}

export function percent(confidence: number | undefined): string {
  return confidence === undefined ? "" : `${Math.round(confidence * 100)}%`;
}

/** What a mark rests on: a person's correction, or the model's confidence. */
export function standing({ corrected, confidence }: Mark): string {
  return corrected ? "corrected" : percent(confidence);
}

export function caption(mark: Mark): string {
  return `${mark.label} ${standing(mark)}`.trim();
}

export function predicateMark({ roleset, unknown, confidence, description, corrected }: Frame): Mark {
  const label = `${roleset || "predicate"}${unknown ? " (unknown)" : ""}`;
  return { label, hue: "predicate", confidence, corrected, meaning: description ?? rolesetMeaning(roleset) };
}

export function argumentMark(frame: Frame, argument: number): Mark {
  const { role, confidence, description, corrected } = frame.arguments[argument];
  const meaning = description ?? roleMeaning(frame.roleset, role);
  return { label: role, hue: roleHue(role), confidence, corrected, meaning, argument };
}

export function headsOf({ head, otherHeads = [] }: Argument): number[] {
  return [head, ...otherHeads];
}

/** The stretch of the sentence that a picture of the frame shows, cut where the marks change. */
export function frameRuns(sentence: Sentence, frame: Frame): Run[] {
  const spans: [Mark, number, number][] = [[predicateMark(frame), frame.predicate, frame.predicate]];
  for (const [at, argument] of frame.arguments.entries()) {
    const [mark, range] = [argumentMark(frame, at), tokenRange(sentence, argument)];
    if (range) spans.push([mark, range[0], range[1]]);
    for (const head of headsOf(argument)) {
      if (!range || head < range[0] || head > range[1]) spans.push([mark, head, head]);
    }
  }
  const count = sentence.tokens.length;
  const context = count > WHOLE_SENTENCE ? CONTEXT : count;
  const from = Math.max(0, Math.min(...spans.map(([, first]) => first)) - context);
  const to = Math.min(count - 1, Math.max(...spans.map(([, , last]) => last)) + context);
  const runs: Run[] = [];
  for (let index = from; index <= to; index++) {
    const marks = spans.filter(([, first, last]) => first <= index && index <= last).map(([mark]) => mark);
    const open = runs.at(-1);
    if (open?.marks.length === marks.length && open.marks.every((mark, at) => mark === marks[at])) open.last = index;
    else runs.push({ first: index, last: index, marks });
  }
  return runs;
}

/** A single run over the whole sentence, for one that has no frame to show. */
export function plainRuns({ tokens }: Sentence): Run[] {
  return tokens.length ? [{ first: 0, last: tokens.length - 1, marks: [] }] : [];
}

/** A run's words, each with the space that follows it in the text, and an ellipsis where the sentence goes on unseen. */
export function runWords({ tokens }: Sentence, runs: readonly Run[], run: Run): string[] {
  const words = tokens.slice(run.first, run.last + 1).map(({ start, end }, at) => {
    const text = asWritten(tokens, run.first + at);
    const next = tokens[run.first + at + 1];
    return next && (next.start !== end || start === end) ? `${text} ` : text;
  });
  if (run === runs[0] && run.first > 0) words.unshift("… ");
  if (run === runs.at(-1) && run.last < tokens.length - 1) words.push("…");
  return words;
}

/** An argument's phrase or, where a corpus gives none, its head words. */
export function phraseOf({ tokens }: Sentence, argument: Argument): string {
  const heads = headsOf(argument).sort((a, b) => a - b);
  return argument.text ?? heads.map((index) => tokens[index].text).join(" … ");
}

/** The frame in words, for those who cannot see its picture. */
export function describeFrame(sentence: Sentence, frame: Frame): string {
  const roles = frame.arguments.map(
    (argument, at) => `${argumentMark(frame, at).meaning}, ${argument.role}: ${phraseOf(sentence, argument)}`,
  );
  return [predicateMark(frame).label, ...roles].join("; ");
}

export function idTitle({ id }: Document): string | undefined {
  return id === undefined || typeof id === "string" ? id : JSON.stringify(id);
}

/** Where an entry came from: its file and its exact id, as far as it has them. */
export function entryTitle(entry: Entry): string {
  const { id, file = entry.file } = entry.document;
  return [file ?? [], id === undefined ? [] : idText(id, entry)]
    .flat()
    .map((part) => `· ${part}`)
    .join(" ");
}

export function documentTitle(document: Document): string | undefined {
  const parts = [document.file ?? [], idTitle(document) ?? []].flat();
  return parts.length ? parts.join(": ") : undefined;
}
