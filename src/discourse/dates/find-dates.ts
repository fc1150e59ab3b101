import type { DateMention, Document } from "../../document/document.js";
import { joined, jointOf, NEAR_YEARS } from "./joints.js";
import { bearerAt, isLifeLong, nameEndBefore } from "./lifespans.js";
import { lastDay, partsOf } from "./periods.js";
import { resolve } from "./resolve.js";
import { type Found, scanSentence } from "./scan.js";
import { type DateMemory, Story } from "./story.js";
import { type Time, timeOf, valuesOf } from "./time.js";

/** A date, with its time if it has one. */
interface Timed extends Found {
  readonly time?: Time;
}

/** The most characters of a phrase that may stand before its date: "at the end of ". */
const LONGEST_LEAD = 16;

function isPhraseOfTime({ start, end, place }: Found): boolean {
  return place.frames.some((frame) =>
    frame.arguments.some(
      (phrase) => phrase.role === "ARGM-TMP" && phrase.end === end && start - (phrase.start ?? 0) < LONGEST_LEAD,
    ),
  );
}

/** A doubtful date as the model's roles and the story's last year settle it; nothing if it is none. */
function settled(found: Found, story: Story): Found | undefined {
  const { expression } = found;
  if (expression.kind !== "named" || !expression.doubtful) return found;
  const { year } = expression;
  const lastYear = story.last && partsOf(story.last.first).year;
  if (year === undefined || lastYear === undefined) return isPhraseOfTime(found) ? found : undefined;
  if (lastYear < 0 && Math.abs(lastYear + year) <= 10 * NEAR_YEARS && year < -lastYear + NEAR_YEARS)
    return { ...found, expression: { kind: "named", year: -year } };
  const isNear = Math.abs(lastYear - year) <= NEAR_YEARS && year % 50 !== 0;
  return isNear || (isPhraseOfTime(found) && (year >= 1000 || lastYear < 1500)) ? found : undefined;
}

/** The stretch from one date to another. A life's first and last dates stay two. */
function stretchOf(document: Document, sentence: number, first: Timed, second: Timed): Timed | undefined {
  if (!first.time || !second.time || first.time.yearless !== second.time.yearless) return undefined;
  const time = { ...first.time, to: second.time.to ?? second.time.from };
  if (!time.yearless && lastDay(time.to) <= time.from.first) return undefined;
  const { value, until } = valuesOf(time);
  const nameEnd = isLifeLong(value, until) ? nameEndBefore(document.text, first) : undefined;
  const isLife = nameEnd !== undefined && (!document.entities || bearerAt(document, sentence, nameEnd));
  return isLife ? undefined : { ...first, end: second.end, time };
}

function sentenceDates(document: Document, sentence: number, story: Story, corrected: readonly DateMention[]): Timed[] {
  const { text, sentences } = document;
  const dates: Timed[] = [];
  for (const candidate of joined(text, scanSentence(text, sentences[sentence]))) {
    const correction = corrected.find(({ start, end }) => start < candidate.end && candidate.start < end);
    if (correction) story.tell(candidate, timeOf(correction));
    const found = correction ? undefined : settled(candidate, story);
    if (!found) continue;
    const previous = dates.at(-1);
    const opening = previous && jointOf(text, previous, found) === "range" ? previous : undefined;
    const timed = { ...found, time: resolve(found.expression, story.anchorsFor(found, opening?.time)) };
    story.tell(found, timed.time);
    const stretch = opening && stretchOf(document, sentence, opening, timed);
    if (stretch) dates.pop();
    dates.push(stretch ?? timed);
  }
  return dates;
}

/**
 * The dates of a document, in the order of its text. Those that a person has corrected stand, and others count from them.
 * @param earlier - The memory of the piece before, in a long document.
 */
export function findDates(document: Document, earlier?: DateMemory): { dates: DateMention[]; memory: DateMemory } {
  const corrected = document.dates?.filter((date) => date.corrected) ?? [];
  const story = new Story(document, earlier);
  const found = document.sentences.flatMap((_, sentence) => {
    story.nextSentence();
    return sentenceDates(document, sentence, story, corrected).map(({ start, end, time }) => ({
      start,
      end,
      text: document.text.slice(start, end),
      ...(time && valuesOf(time)),
    }));
  });
  return { dates: [...found, ...corrected].sort((a, b) => a.start - b.start), memory: story.memory };
}
