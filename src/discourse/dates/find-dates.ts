import type { DateMention, Document } from "../../document/document.js";
import type { Named } from "./expression.js";
import { isLifeLong, nameEndBefore } from "./lifespans.js";
import { lastDay, partsOf } from "./periods.js";
import { resolve } from "./resolve.js";
import { type Found, scanSentence } from "./scan.js";
import { type DateMemory, Story } from "./story.js";
import { type Time, timeOf, valuesOf } from "./time.js";

type Joint = "range" | "list";

/** A number that may be a count is a year within so many years of a sure one. */
const NEAR_YEARS = 120;

/** What stands between two dates, if it joins them. */
function jointOf(text: string, one: Found, other?: Found): Joint | undefined {
  const between =
    other &&
    text
      .slice(one.end, other.start)
      .trim()
      .toLowerCase()
      .replace(/\s*\bca?\.$/, "");
  if (between === undefined) return undefined;
  if (/^(?:[-‐-―−]|through|thru|until|till)$/.test(between)) return "range";
  if (between === "to")
    return /\b(?:mov|chang|postpon|push|shift|reschedul|brought|delay)\w*\b.*\bfrom\s+$/s.test(one.place.before)
      ? "list"
      : "range";
  if (between === "and" && /\bbetween\s+(?:\w+\s+)?$/.test(one.place.before)) return "range";
  return /^(?:,|,?\s*(?:and|or))$/.test(between) ? "list" : undefined;
}

/** In "from March to May 2011", and in "on 3 and 5 May", the first date has the last one's year. */
function withYearOf(own: Named, next: Named): Named {
  if (own.month === undefined || own.year !== undefined || own.pointer || own.within || next.month === undefined)
    return own;
  const year = next.year === undefined ? undefined : next.year - (own.month > next.month ? 1 : 0);
  return { ...own, year, within: own.month > next.month ? undefined : next.within };
}

/** The dates of a sentence once each has learnt from those that it is joined to. */
function shared(text: string, found: readonly Found[]): Found[] {
  const all = [...found];
  for (let at = all.length - 2; at >= 0; at--) {
    const [own, next] = [all[at].expression, all[at + 1].expression];
    if (own.kind !== "named" || next.kind !== "named" || !jointOf(text, all[at], all[at + 1])) continue;
    const isAlike =
      (own.month === undefined) === (next.month === undefined) &&
      Math.abs((own.year ?? 0) - (next.year ?? 0)) <= NEAR_YEARS;
    const areMonths = own.month !== undefined && next.month !== undefined;
    const doubtful = !areMonths && own.doubtful && next.doubtful;
    all[at] = { ...all[at], expression: { ...withYearOf(own, next), ...((isAlike || areMonths) && { doubtful }) } };
    if (isAlike || areMonths) all[at + 1] = { ...all[at + 1], expression: { ...next, doubtful } };
  }
  return all;
}

/** A doubtful date as the story and the model's roles settle it; nothing if it is none. */
function settled(found: Found, document: Document, sentence: number, story: Story): Found | undefined {
  const { expression, start, end } = found;
  if (expression.kind !== "named" || !expression.doubtful) return found;
  const isWhen = document.sentences[sentence].frames.some((frame) =>
    frame.arguments.some(
      (phrase) => phrase.role === "ARGM-TMP" && (phrase.end ?? 0) === end && start - (phrase.start ?? 0) < 16,
    ),
  );
  const { year } = expression;
  if (year === undefined) return isWhen ? found : undefined;
  const last = story.last && partsOf(story.last.first).year;
  if (last !== undefined && last < 0 && year < 1000) return { ...found, expression: { kind: "named", year: -year } };
  const isNear = last !== undefined && Math.abs(last - year) <= NEAR_YEARS;
  if (year < 1000) return (isWhen && (last ?? 0) < 1500) || (isNear && year % 50 !== 0) ? found : undefined;
  return isWhen || (isNear && year % 50 !== 0) ? found : undefined;
}

function stretchOf(first?: Time, second?: Time): Time | undefined {
  if (!first || !second || first.yearless !== second.yearless) return undefined;
  const to = second.to ?? second.from;
  return first.yearless || lastDay(to) > first.from.first ? { ...first, to } : undefined;
}

/** Whether an odd number of quotation marks stand before an offset in its paragraph. */
function isQuoted(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 2000), offset);
  const marks = before.slice(before.lastIndexOf("\n\n") + 1).match(/["“”]/g) ?? [];
  return marks.at(-1) === "“" || (marks.at(-1) === '"' && marks.length % 2 === 1);
}

/**
 * The dates of a document, in the order of its text. Those that a person has corrected stand, and others count from them.
 * @param earlier - The memory of the piece before, in a long document.
 */
export function findDates(document: Document, earlier?: DateMemory): { dates: DateMention[]; memory: DateMemory } {
  const { text } = document;
  const corrected = document.dates?.filter((date) => date.corrected) ?? [];
  const story = new Story(document, earlier);
  const dates: DateMention[] = [];
  const add = (start: number, end: number, time?: Time): number =>
    dates.push({ start, end, text: text.slice(start, end), ...(time && valuesOf(time)) });
  for (const [number, sentence] of document.sentences.entries()) {
    story.nextSentence();
    let open: { found: Found; time?: Time } | undefined;
    for (const candidate of shared(text, scanSentence(text, sentence))) {
      const correction = corrected.find(({ start, end }) => start < candidate.end && candidate.start < end);
      const found = correction ? candidate : settled(candidate, document, number, story);
      if (!found) continue;
      if (correction) {
        story.tell(found, timeOf(correction));
        open = undefined;
        continue;
      }
      const anchors = story.anchorsFor(found, () => isQuoted(text, found.start));
      const isRange = open !== undefined && jointOf(text, open.found, found) === "range";
      const from = isRange && !open?.time?.yearless ? open?.time?.from : undefined;
      // The end of a range is the first such date after its start.
      const time = resolve(
        found.expression,
        from ? { ...anchors, story: from, frame: "story", tense: "future" } : anchors,
      );
      story.tell(found, time);
      const stretch = isRange ? stretchOf(open?.time, time) : undefined;
      const { value, until } = stretch ? valuesOf(stretch) : ({} as DateMention);
      if (open && stretch && !(isLifeLong(value, until) && nameEndBefore(text, open.found) !== undefined)) {
        dates.pop();
        add(open.found.start, found.end, stretch);
        open = undefined;
      } else {
        add(found.start, found.end, time);
        open = { found, time };
      }
    }
  }
  return { dates: [...dates, ...corrected].sort((a, b) => a.start - b.start), memory: story.memory };
}
