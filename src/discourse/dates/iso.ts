import { dayNumber, type Period, partsOf, periodAt, periodOf } from "./periods.js";

const TIME = /[T ]\d\d(?::?\d\d){0,2}(?:[.,]\d+)? ?(?:Z|[+\-−]\d\d(?::?\d\d)?)?$/i;
const CALENDAR = /^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?$|^(\d{4})(\d\d)(\d\d)$/;
const WEEK = /^(\d{4})-?W(\d\d)(?:-?([1-7]))?$/;
const DAY_OF_YEAR = /^(\d{4})-?(\d{3})$/;

function weekPeriod(year: number, week: number, weekday?: number): Period | undefined {
  // A week belongs to the year that has its Thursday.
  const { first } = periodAt("week", dayNumber(year, 1, 4), week - 1);
  if (partsOf(first + 3).year !== year) return undefined;
  return weekday ? { unit: "day", first: first + weekday - 1 } : { unit: "week", first };
}

function numbersIn(pattern: RegExp, text: string): number[] | undefined {
  return pattern.exec(text)?.slice(1).filter(Boolean).map(Number);
}

/** What a date or a time in ISO 8601 names. A time's day is the one that is written, in the writer's own zone. */
export function periodOfIso(written: string): Period | undefined {
  const text = written.trim().replace(TIME, "");
  const calendar = numbersIn(CALENDAR, text);
  if (calendar) return periodOf(calendar[0], calendar[1], calendar[2]);
  const week = numbersIn(WEEK, text);
  if (week) return weekPeriod(week[0], week[1], week[2]);
  const ordinal = numbersIn(DAY_OF_YEAR, text);
  if (!ordinal) return undefined;
  const first = dayNumber(ordinal[0], 1, ordinal[1]);
  return partsOf(first).year === ordinal[0] ? { unit: "day", first } : undefined;
}
