// Calendar arithmetic in whole numbers, so that neither the clock nor the machine's time zone has a say.

export type Unit = "day" | "week" | "month" | "quarter" | "year" | "decade" | "century";

/** One day, week, month or longer unit of the Gregorian calendar. */
export interface Period {
  readonly unit: Unit;
  /** Its first day, counted from 1 January 1970. A week starts on Monday. */
  readonly first: number;
}

const DAY = 86_400_000;
const MONTHS_IN = { month: 1, quarter: 3, year: 12, decade: 120, century: 1200 } as const;

/** The number of a day. Months and days past their end run on into the next. */
export function dayNumber(year: number, month: number, day: number): number {
  return new Date(0).setUTCFullYear(year, month - 1, day) / DAY;
}

export function partsOf(day: number): { year: number; month: number; day: number } {
  const date = new Date(day * DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

const modulo = (number: number, base: number): number => ((number % base) + base) % base;

/** From 0, Monday, to 6. */
export const weekdayOf = (day: number): number => modulo(day + 3, 7);

/** The period of a unit that holds a day, or that lies so many units after it. */
export function periodAt(unit: Unit, day: number, shift: number = 0): Period {
  if (unit === "day") return { unit, first: day + shift };
  if (unit === "week") return { unit, first: day - weekdayOf(day) + 7 * shift };
  const { year, month } = partsOf(day);
  const months = (Math.floor((year * 12 + month - 1) / MONTHS_IN[unit]) + shift) * MONTHS_IN[unit];
  return { unit, first: dayNumber(0, months + 1, 1) };
}

export const lastDay = ({ unit, first }: Period): number => periodAt(unit, first, 1).first - 1;

/** A year, a month or a day, if the calendar has it. */
export function periodOf(year: number, month?: number, day?: number): Period | undefined {
  const first = dayNumber(year, month ?? 1, day ?? 1);
  const found = partsOf(first);
  if (found.month !== (month ?? 1) || found.day !== (day ?? 1)) return undefined;
  return { unit: day !== undefined ? "day" : month !== undefined ? "month" : "year", first };
}
