import { tokenRange } from "../../src/document/index.js";
import type { Line } from "./reading.js";
import { overlaps, type Span } from "./search.js";

/** A year, a month, a day, or a day without its year. */
const VALUE = /^(?<year>\d{4}|-)(?:-(?<month>\d\d)(?:-(?<day>\d\d))?)?$/;
/** Stands in for a missing year, so that 29 February exists. */
const LEAP_YEAR = "2000";

function parse(value: string): { date: Date; parts: Intl.DateTimeFormatOptions } | undefined {
  const { year, month, day } = VALUE.exec(value)?.groups ?? {};
  if (!year || (year === "-" && !day)) return undefined;
  const iso = `${year === "-" ? LEAP_YEAR : year}-${month ?? "01"}-${day ?? "01"}`;
  const date = new Date(iso);
  if (!date.toJSON()?.startsWith(iso)) return undefined;
  const parts = { year: year === "-" ? undefined : "numeric", month: month && "long", day: day && "numeric" };
  return { date, parts: parts as Intl.DateTimeFormatOptions };
}

export const isDateValue = (value: string): boolean => parse(value) !== undefined;

/** "9 March 2026" for `2026-03-09`, and "2019 to 2021" for a stretch. */
export function dateInWords(value: string, until?: string): string {
  if (until) return `${dateInWords(value)} to ${dateInWords(until)}`;
  const parsed = parse(value);
  return parsed?.date.toLocaleDateString("en-GB", { ...parsed.parts, timeZone: "UTC" }) ?? value;
}

/** Earlier first, and those without a year last. */
export const compareDates = (a: string, b: string): number =>
  Number(a.startsWith("-")) - Number(b.startsWith("-")) || (a < b ? -1 : Number(a > b));

/** Words that are, or could be, a date. */
export interface DatePlace extends Span {
  readonly first: number;
  readonly last: number;
  readonly text: string;
  readonly value?: string;
  readonly until?: string;
}

/** A sentence's dates, and each "when" that holds none. */
export function datePlaces({ whole, dates, text }: Line): DatePlace[] {
  const places: (Span & Partial<DatePlace>)[] = [...dates];
  for (const { role, start, end } of whole.frames.flatMap((frame) => frame.arguments)) {
    if (!role.endsWith("-TMP") || start === undefined || end === undefined) continue;
    if (places.every((place) => !overlaps(place, { start, end }))) places.push({ start, end });
  }
  return places
    .sort((a, b) => a.start - b.start)
    .flatMap((place) => {
      const range = tokenRange(whole, place);
      return range ? { ...place, first: range[0], last: range[1], text: text.slice(place.start, place.end) } : [];
    });
}
