import { type Argument, type Frame, headRoles, readRole, type Sentence, tokenRange } from "../../src/document/index.js";
import type { DocumentEvent } from "../../src/events/index.js";
import { argumentMark, pictured, predicateMark } from "../../src/render/parts/index.js";
import { involved } from "./people.js";
import type { Line } from "./reading.js";
import { bestEvents, hitsOf, overlaps, parseQuery, type Span } from "./search.js";
import { type Display, showsFrames } from "./settings.js";

/** A sentence that passes the filter, with those of its frames and events that do. */
export interface Shown extends Line {
  readonly frames: readonly Frame[];
  /** What the search found. */
  readonly found: readonly Span[];
}

const folded = (text: string): string => text.trim().toLowerCase();

export const filtersFrames = ({ roleset, role, confidence, status }: Display): boolean =>
  [roleset, role, confidence, status].some(folded);
export const isFiltered = (display: Display): boolean =>
  filtersFrames(display) || [display.word, display.only, display.who].some(folded);

export const eventAt = ({ events, whole }: Line, predicate: number): DocumentEvent | undefined =>
  events.find(({ start }) => start === whole.tokens[predicate].start);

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

/** A label is sought by its start, and its meaning by any word's start. */
const names = (sought: string, labels: readonly string[], meaning = ""): boolean =>
  labels.some((label) => label.toLowerCase().startsWith(sought)) || ` ${meaning.toLowerCase()}`.includes(` ${sought}`);

/** With a role, what is found and the confidence are that role's. Else the confidence is the frame's lowest. */
function frameTest(display: Display): (frame: Frame, sentence: Sentence, found: readonly Span[]) => boolean {
  const [roleset, role] = [display.roleset, display.role].map(folded);
  const limit = Number.parseFloat(display.confidence);
  const isInBound = (...confidences: (number | undefined)[]): boolean => {
    const known = confidences.filter((own) => own !== undefined);
    return (
      Number.isNaN(limit) ||
      (known.length > 0 && Math.round(Math.min(...known) * 100) < limit === (display.bound === "under"))
    );
  };
  const phrase = (sentence: Sentence, argument: Argument): Span => {
    const [first, last] = tokenRange(sentence, argument) ?? [argument.head, argument.head];
    return { start: sentence.tokens[first].start, end: sentence.tokens[last].end };
  };
  return (frame, sentence, found) => {
    if (roleset && !names(roleset, [frame.roleset], roleset.includes(".") ? "" : predicateMark(frame).meaning))
      return false;
    if (!role) return isInBound(frame.confidence, ...frame.arguments.map(({ confidence }) => confidence));
    return frame.arguments.some(
      (argument, at) =>
        names(role, [argument.role, readRole(argument.role).base], argumentMark(frame, at).meaning) &&
        isInBound(argument.confidence) &&
        (found.length === 0 || found.some((span) => overlaps(span, phrase(sentence, argument)))),
    );
  };
}

function isOfKind({ whole, others }: Line, only: Display["only"]): boolean {
  if (only === "differing") return others !== undefined && !sameLabels(whole.frames, others);
  return only === "" || Boolean(whole.corrected) === (only === "corrected");
}

const hasStatus = (event: DocumentEvent | undefined, status: string): boolean =>
  event !== undefined && (status === "other" ? event.status !== "fact" : event.status === status);

/** The views of frames show all of a sentence that is found. Those of events show only the events that are meant. */
export function shownOf(lines: readonly Line[], display: Display): Shown[] {
  const { who, status } = display;
  const [query, passes] = [parseQuery(display.word, lines), frameTest(display)];
  const byFrame = filtersFrames(display);
  const byEvent = !showsFrames(display) && (query.length > 0 || who !== "");
  return lines.flatMap((line): Shown | [] => {
    const { whole } = line;
    if (!isOfKind(line, display.only) || (who && !line.mentions.some((own) => own.who.key === who) && !byEvent))
      return [];
    const hits = hitsOf(query, line);
    if (query.length > 0 && hits.length === 0) return [];
    const found = hits.flat(2);
    let frames = pictured(whole.frames, display.auxiliaries).filter(
      (frame) =>
        !byFrame || (passes(frame, whole, found) && (!status || hasStatus(eventAt(line, frame.predicate), status))),
    );
    let events = frames.flatMap(({ predicate }) => eventAt(line, predicate) ?? []);
    if (byEvent) {
      if (who) events = events.filter((event) => involved(line, event).some(({ key }) => key === who));
      if (who && events.length === 0 && !line.mentions.some((own) => own.who.key === who)) return [];
      if (query.length > 0) events = bestEvents(events, hits);
      frames = frames.filter(({ predicate }) => eventAt({ ...line, events }, predicate));
    }
    return byFrame && frames.length === 0 ? [] : { ...line, frames, events, found };
  });
}
